//! Calls on one node whose payload fits a slot, without the cost of describing a whole `Call`.
//!
//! Each posts exactly what the general path would, so every rank may choose its path alone.

use super::board::{Board, INLINE, Round};
use super::lanes::Lanes;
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
    /// The longest buffer that any of its calls takes.
    pub const LONGEST: usize = INLINE;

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
    fn sign(self, kind: Kind, root: usize, len: usize) -> Signature {
        self.state.next_tag(Form::Blocking);
        Signature::new(kind, root, len)
    }

    #[inline(always)]
    fn begin(self, kind: Kind, root: usize, len: usize) -> Round<'a> {
        self.board.begin(self.sign(kind, root, len), 0)
    }

    #[inline(always)]
    pub fn barrier(self) -> Result<()> {
        let round = self.begin(Kind::Barrier, 0, 0);
        round.post();
        round.await_all()
    }

    /// `root` is a rank of the communicator.
    #[inline(always)]
    pub fn bcast(self, data: &Buffer, root: usize) -> Result<()> {
        let round = self.begin(Kind::Bcast, root, data.len());
        if self.board.me == root {
            data.pack(0, round.payload_mut(0, data.len()));
            round.post();
        } else {
            round.post();
            round.await_pieces(root, 1)?;
            data.unpack(0, round.payload(root, 0, data.len()));
        }
        Ok(())
    }

    /// The buffers are contiguous arrays of the kernel's elements, and the same or apart.
    #[inline(always)]
    pub fn allreduce(self, input: &Buffer, output: &Buffer, kernel: Kernel) -> Result<()> {
        let (board, len) = (self.board, input.len());
        let signature = self.sign(Kind::Allreduce, 0, len);
        let round = board.begin(signature, 0);
        input.pack(0, round.payload_mut(0, len));
        round.post();
        round.await_all()?;
        let reduction = &Reduction::Op(kernel.into());
        Reducing { board, signature, reduction, input, output }.combine(
            output.slice(0, len).base(),
            0,
            len,
            #[inline(always)]
            |member| round.payload(member, 0, len),
        )
    }

    /// Both buffers have `block` bytes for each rank, and lie apart.
    #[inline(always)]
    pub fn alltoall(self, input: &Buffer, output: &Buffer, block: usize) -> Result<()> {
        let (board, own) = (self.board, self.board.me * block);
        let lanes = Lanes::begin(board, self.sign(Kind::Alltoall, 0, block), block);
        for member in board.others() {
            input.pack(member * block, lanes.outgoing(member, block));
        }
        lanes.exchange(|| output.copy_range(own, input, own, block))?;
        for member in board.others() {
            output.unpack(member * block, lanes.incoming(member, block));
        }
        Ok(())
    }
}
