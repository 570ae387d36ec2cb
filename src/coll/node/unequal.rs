//! Calls that failed on a board because ranks have more room than is sent, which other MPIs accept.
//!
//! Such a call has not gone beyond its first round. Each function takes its error, and returns
//! that if the cause was another or the program wants errors.

use super::board::Board;
use super::signature::Signature;
use crate::coll::algorithm::{Algorithm, compose};
use crate::coll::runner::Runner;
use crate::coll::state::{Form, State};
use crate::coll::{Call, Kind};
use crate::datatype::Buffer;
use crate::object::Comm;
use crate::{Error, Result};

/// Takes what the member `root` has put in its slot. With more than that, it may wait for others.
#[cold]
pub fn bcast(error: Error, comm: &Comm, board: &Board, root: usize, data: Buffer) -> Result<()> {
    if board.me == root {
        return Err(error);
    }
    let (ours, (theirs, sent)) =
        (Signature::new(Kind::Bcast, root, data.len()), board.latest_post(root));
    match sent.filter(|sent| ours.is_same_call(theirs) && sent.len() < data.len()) {
        Some(sent) => comm.errhandler.borrow().tolerate(error).map(|()| data.unpack(0, sent)),
        None => Err(error),
    }
}

/// An allgather or alltoall. If the blocks differ in length, all members see that, and all repeat
/// the call by direct messages, where no length needs to be equal.
#[cold]
pub fn blocks(
    error: Error,
    comm: &Comm,
    board: &Board,
    call: &Call,
    ours: Signature,
) -> Result<()> {
    let theirs = || board.others().map(|member| board.latest_post(member).0);
    if !theirs().all(|it| it.is_same_call(ours)) || theirs().all(|it| it == ours) {
        return Err(error);
    }
    let state = State::of(comm);
    let schedule = compose(Algorithm::Direct, &state.seat(comm), &call.outline());
    let outcome = Runner::new(schedule, state.next_tag(Form::Blocking))?.run(call, comm);
    comm.errhandler.borrow().tolerate(error).and(outcome)
}
