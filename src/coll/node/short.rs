//! A short cut for the commonest calls on one node, without the cost of describing a whole `Call`.
//!
//! Each posts exactly what the general path would, so every rank may choose its path alone. Calls
//! that are not inlined get copies of the buffers, which lets the originals stay in registers.

use super::board::{Board, LANES, Swap};
use super::moves::{self, Blocks};
use super::reduce::{Reducing, SMALLEST_HALVED};
use super::signature::Signature;
use super::stages::FLAT_MEMBERS;
use super::unequal;
use crate::Result;
use crate::base::settings;
use crate::coll::state::{Form, State};
use crate::coll::{Call, Data, Kind, Reduction, tuning};
use crate::datatype::{Buffer, Kernel};
use crate::object::Comm;
use crate::tools::{check, profile};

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
        let (board, signature) = (self.board, self.sign(Kind::Barrier, 0));
        if board.size() != 2 {
            return moves::barrier(board, signature);
        }
        let swap = Swap::begin(board, signature, 0);
        swap.post(0, |_| ());
        swap.finish(0).map(drop)
    }

    /// `root` is a rank of the communicator. Like the next two, it gives `None` if it did nothing.
    #[inline(always)]
    pub fn bcast(self, comm: &Comm, data: &Buffer, root: usize) -> Option<Result<()>> {
        let done = self.equal_bcast(comm, data, root)?;
        Some(done.or_else(|error| unequal::bcast(error, comm, self.board, root, data.clone())))
    }

    #[inline(always)]
    fn equal_bcast(self, comm: &Comm, data: &Buffer, root: usize) -> Option<Result<()>> {
        let (board, len) = (self.board, data.len());
        let signature = Signature::new(Kind::Bcast, root, len);
        if moves::is_by_message(board, len) {
            let address = (root, self.next_tag());
            return Some(moves::bcast_by_message(board, signature, comm, address, data));
        }
        board.has_room(len).then(|| self.next_tag())?;
        if board.size() != 2 {
            return Some(moves::bcast(board, signature, root, data).map(drop));
        }
        let swap = Swap::begin(board, signature, len);
        if board.me == root {
            swap.post(
                len,
                #[inline(always)]
                |out| data.pack(0, out),
            );
            return Some(Ok(()));
        }
        swap.post(0, |_| ());
        Some(swap.finish(len).map(|theirs| data.unpack(0, theirs)))
    }

    /// The buffers are contiguous arrays of the kernel's elements, and the same or apart.
    #[inline(always)]
    pub fn allreduce(self, input: &Buffer, output: &Buffer, kernel: Kernel) -> Option<Result<()>> {
        let (board, len) = (self.board, input.len());
        let signature = board.has_room(len).then(|| self.sign(Kind::Allreduce, len))?;
        if board.size() != 2 || len >= SMALLEST_HALVED {
            let (reduction, input, output) =
                (&Reduction::Op(kernel.into()), &input.clone(), &output.clone());
            return Some(Reducing { board, signature, reduction, input, output }.reduce(None));
        }
        let swap = Swap::begin(board, signature, len);
        swap.post(
            len,
            #[inline(always)]
            |out| input.pack(0, out),
        );
        Some(swap.finish(len).map(|theirs| {
            let (own, theirs) = (input.base().cast_const(), theirs.as_ptr());
            let (left, right) = if board.me == 0 { (own, theirs) } else { (theirs, own) };
            // SAFETY: all three hold `len` bytes of whole items, and the output is `own` or apart.
            unsafe { kernel.apply(output.base(), left, right, len) }
        }))
    }

    /// Both buffers have `block` bytes for each rank, and lie apart.
    #[inline(always)]
    pub fn alltoall(
        self,
        comm: &Comm,
        input: &Buffer,
        output: &Buffer,
        block: usize,
    ) -> Option<Result<()>> {
        Some(self.equal_alltoall(input, output, block)?.or_else(|error| {
            let (send, receive) = (Data::Whole(input.clone()), Data::Whole(output.clone()));
            let call = Call { send, receive, ..Call::new(Kind::Alltoall) };
            unequal::blocks(error, comm, self.board, &call, Signature::new(call.kind, 0, block))
        }))
    }

    #[inline(always)]
    fn equal_alltoall(self, input: &Buffer, output: &Buffer, block: usize) -> Option<Result<()>> {
        let board = self.board;
        let signature =
            board.has_room(block * (board.size() - 1)).then(|| self.sign(Kind::Alltoall, block))?;
        if board.size() != 2 || block > LANES {
            let output = Blocks { buffer: &output.clone(), stride: block };
            return Some(moves::alltoall(
                board,
                signature,
                &input.clone(),
                |member| member * block,
                block,
                output,
            ));
        }
        let (own, other) = (board.me * block, (1 - board.me) * block);
        let swap = Swap::begin(board, signature, block);
        swap.post(
            block,
            #[inline(always)]
            |out| input.pack(other, out),
        );
        output.copy_range(own, input, own, block);
        Some(swap.finish(block).map(|theirs| output.unpack(other, theirs)))
    }
}
