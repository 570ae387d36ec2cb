//! A short cut for the commonest calls on one node, without the cost of describing a whole `Call`.
//!
//! Each posts exactly what the general path would, so every rank may choose its path alone.

use super::board::{Board, INLINE};
use super::moves::{self, Blocks};
use super::reduce::Reducing;
use super::signature::Signature;
use super::stages::FLAT_MEMBERS;
use crate::Result;
use crate::coll::state::{Form, State};
use crate::coll::{Kind, Reduction, tuning};
use crate::datatype::{Buffer, Kernel};
use crate::object::Comm;
use crate::runtime::{check, profile, settings};

#[derive(Clone, Copy)]
pub struct Short<'a> {
    state: &'a State,
    board: &'a Board,
}

impl<'a> Short<'a> {
    /// `None` until the communicator has a board, and whenever a setting or a tool wants a say.
    #[inline(always)]
    pub fn on(comm: &'a Comm, kind: Kind) -> Option<Short<'a>> {
        let state = State::of(comm);
        let board = state.meeting.board.get()?;
        let is_watched = check::is_on() | profile::is_on() | settings::COLL_TRACE.is_on();
        let is_flat = board.size() == comm.size() && board.size() <= FLAT_MEMBERS;
        (is_flat && !is_watched && tuning::requested(kind) == 0).then_some(Short { state, board })
    }

    #[inline(always)]
    fn next_tag(self) -> i32 {
        self.state.next_tag(Form::Blocking)
    }

    #[inline(always)]
    fn sign(self, kind: Kind, len: usize) -> Signature {
        self.next_tag();
        Signature::new(kind, 0, len)
    }

    #[inline(always)]
    pub fn barrier(self) -> Result<()> {
        let round = self.board.begin(self.sign(Kind::Barrier, 0), 0);
        round.post();
        round.await_all()
    }

    /// `root` is a rank of the communicator. Like the next two, it gives `None` if it did nothing.
    #[inline(always)]
    pub fn bcast(self, comm: &Comm, data: &Buffer, root: usize) -> Option<Result<()>> {
        let (board, len) = (self.board, data.len());
        let signature = Signature::new(Kind::Bcast, root, len);
        if moves::is_by_message(board, len) {
            return Some(moves::bcast_by_message(
                board,
                signature,
                comm,
                (root, self.next_tag()),
                data,
            ));
        }
        board.has_room(len).then(|| self.next_tag())?;
        if len > INLINE {
            return Some(moves::bcast(board, signature, root, data).map(drop));
        }
        let round = board.begin(signature, 0);
        if board.me == root {
            data.pack(0, round.payload_mut(0, len));
            round.post();
            return Some(Ok(()));
        }
        round.post();
        Some(round.await_pieces(root, 1).map(|()| data.unpack(0, round.payload(root, 0, len))))
    }

    /// The buffers are contiguous arrays of the kernel's elements, and the same or apart.
    #[inline(always)]
    pub fn allreduce(self, input: &Buffer, output: &Buffer, kernel: Kernel) -> Option<Result<()>> {
        let (board, len) = (self.board, input.len());
        let signature = board.has_room(len).then(|| self.sign(Kind::Allreduce, len))?;
        let reduction = &Reduction::Op(kernel.into());
        let reducing = Reducing { board, signature, reduction, input, output };
        Some(if len <= INLINE { reducing.whole(None) } else { reducing.reduce(None) })
    }

    /// Both buffers have `block` bytes for each rank, and lie apart.
    #[inline(always)]
    pub fn alltoall(self, input: &Buffer, output: &Buffer, block: usize) -> Option<Result<()>> {
        let board = self.board;
        let signature =
            board.has_room(block * (board.size() - 1)).then(|| self.sign(Kind::Alltoall, block))?;
        let output = Blocks { buffer: output, stride: block };
        Some(moves::alltoall(board, signature, input, |member| member * block, block, output))
    }
}
