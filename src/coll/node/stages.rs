//! The stages that each collective has on a board: on one node, and around a leader's messages.

use super::board::{Board, INLINE};
use super::moves::{self, Blocks};
use super::reduce::{Edges, Reducing};
use super::signature::Signature;
use super::unequal;
use crate::coll::algorithm::hierarchical;
use crate::coll::runner::{Runner, mismatch};
use crate::coll::schedule::Schedule;
use crate::coll::state::State;
use crate::coll::temporary::{Packed, Temporary};
use crate::coll::{Call, Data, Kind};
use crate::datatype::Buffer;
use crate::object::Comm;
use crate::{Error, Result};

/// Up to this many members each reads all the others' flags. More report to a leader.
pub const FLAT_MEMBERS: usize = 32;

/// A call, with its board. Its methods that give a `bool` say whether they did the call.
pub struct OnBoard<'a> {
    pub call: &'a Call,
    pub board: &'a Board,
    /// In place it is the very same reference as the output.
    pub input: &'a Buffer,
    pub output: &'a Buffer,
}

impl OnBoard<'_> {
    #[inline(always)]
    pub fn on_one_node(&self, comm: &Comm, root: usize, tag: i32) -> Result<bool> {
        let OnBoard { call, board, input, output } = *self;
        let (size, signature) = (board.size(), Signature::new(call.kind, root, input.len()));
        match call.kind {
            Kind::Barrier | Kind::Allreduce if size > FLAT_MEMBERS => self.by_leader(),
            Kind::Barrier => moves::barrier(board, signature).map(|()| true),
            Kind::Allgather | Kind::Alltoall => self.move_blocks(),
            Kind::ReduceScatter => {
                self.reduce_scatter(Signature::of_shares(&call.shares, input.len()))
            }
            Kind::Bcast if moves::is_by_message(board, input.len()) => {
                moves::bcast_by_message(board, signature, comm, (root, tag), output).map(|()| true)
            }
            _ if !board.reserve(signature, input.len())? => Ok(false),
            Kind::Bcast => moves::bcast(board, signature, root, output).map(|_| true),
            kind => self
                .reduce(signature, (kind == Kind::Reduce).then_some(root), output)
                .map(|()| true),
        }
    }

    /// To the member `root`, or with none to all.
    #[inline(never)]
    fn reduce(&self, signature: Signature, root: Option<usize>, output: &Buffer) -> Result<()> {
        let (board, input) = (self.board, self.input);
        let collects = root.is_none_or(|root| root == board.me);
        let Some(reduction) = &self.call.reduction else {
            let round = board.begin(signature, 0);
            round.post();
            return if collects { round.await_all() } else { Ok(()) };
        };
        if input.contiguous().is_some() && output.contiguous().is_some() {
            return Reducing { board, signature, reduction, input, output }.reduce(root);
        }
        let len = if collects { input.len() } else { 0 };
        with_packed(input, output, len, |input, output| {
            Reducing { board, signature, reduction, input, output }.reduce(root)
        })
    }

    #[inline(never)]
    fn reduce_scatter(&self, signature: Signature) -> Result<bool> {
        let OnBoard { call, board, input, output } = *self;
        let longest = call.shares.iter().copied().max().unwrap_or(0);
        if !board.reserve(signature, longest * (board.size() - 1))? {
            return Ok(false);
        }
        let mut edges: Edges = smallvec::smallvec![0];
        for (index, share) in call.shares.iter().enumerate() {
            edges.push(edges[index] + share);
        }
        // In place, the result would overlap its own operand.
        let copy =
            call.send.is_absent().then(|| Temporary::copy_of(input, 0, input.len())).transpose()?;
        let reduction = call.reduction.as_ref().expect("a reduce-scatter has an operation");
        with_packed(
            copy.as_ref().map_or(input, Temporary::buffer),
            output,
            call.shares[board.me],
            |input, output| {
                Reducing { board, signature, reduction, input, output }.sliced(&edges, None)
            },
        )?;
        Ok(true)
    }

    /// `root` is a member.
    #[cold]
    pub fn after_error(&self, error: Error, comm: &Comm, root: usize) -> Result<()> {
        let OnBoard { call, board, output, .. } = *self;
        match call.kind {
            Kind::Bcast => unequal::bcast(error, comm, board, root, output.clone()),
            Kind::Allgather | Kind::Alltoall => unequal::blocks(
                error,
                comm,
                board,
                call,
                Signature::new(call.kind, 0, self.sent_block()),
            ),
            _ => Err(error),
        }
    }

    /// The bytes that an allgather or alltoall sends to each member.
    #[inline(always)]
    fn sent_block(&self) -> usize {
        let is_one_block = self.call.kind == Kind::Allgather && !self.call.send.is_absent();
        if is_one_block { self.input.len() } else { self.input.len() / self.board.size() }
    }

    #[inline(never)]
    fn move_blocks(&self) -> Result<bool> {
        let OnBoard { call, board, input, output } = *self;
        let (gathers, in_place) = (call.kind == Kind::Allgather, call.send.is_absent());
        let output = Blocks { buffer: output, stride: output.len() / board.size() };
        let block = self.sent_block();
        let signature = Signature::new(call.kind, 0, block);
        if !board.reserve(signature, if gathers { block } else { block * (board.size() - 1) })? {
            return Ok(false);
        }
        let own = if in_place { board.me * block } else { 0 };
        if gathers && board.size() > 2 {
            moves::allgather(board, signature, (input, own), block, output)?;
        } else {
            let start = |member| if gathers { own } else { member * block };
            moves::alltoall(board, signature, input, start, block, output)?;
        }
        if block > output.stride { Err(mismatch(board.me, block, output.stride)) } else { Ok(true) }
    }

    /// A barrier or allreduce on many members: a short one goes up to member 0 and down again.
    #[inline(never)]
    fn by_leader(&self) -> Result<bool> {
        let signature = Signature::new(self.call.kind, 0, self.input.len());
        if self.input.len() <= INLINE {
            return self.up_and_down(0, self.output, || Ok(()));
        }
        match self.board.reserve(signature, self.input.len()) {
            Ok(false) => Ok(false),
            reserved => {
                let reduced = reserved.and_then(|_| self.reduce(signature, None, self.output));
                reduced.map(|()| true).inspect_err(|_| self.call_off())
            }
        }
    }

    /// After an error on the way up, stands in for the round in which others await the result.
    #[cold]
    fn call_off(&self) {
        self.board.begin(Signature::CALLED_OFF, 0).post();
    }

    /// Reduces into the leader's `result`, lets the leader do its part, and broadcasts: as far as
    /// the call has each of these stages.
    fn up_and_down(
        &self,
        leader: usize,
        result: &Buffer,
        lead: impl FnOnce() -> Result<()>,
    ) -> Result<bool> {
        let (board, kind) = (self.board, self.call.kind);
        let signature = Signature::new(kind, leader, self.input.len());
        let (rises, falls) = (kind != Kind::Bcast, kind != Kind::Reduce);
        let risen = match board.reserve(signature, self.input.len()) {
            Ok(false) => return Ok(false),
            Ok(true) if rises => self.reduce(signature, Some(leader), result),
            reserved => reserved.map(drop),
        };
        let led = if board.me == leader { lead() } else { Ok(()) };
        if risen.is_err() && rises && falls {
            self.call_off();
        }
        risen?;
        if falls {
            let round = moves::bcast(board, signature, leader, result)?;
            if rises {
                round.note_all_arrived();
            }
        }
        led.map(|()| true)
    }

    #[inline(never)]
    pub fn across_nodes(&self, comm: &Comm, state: &State, root: usize, tag: i32) -> Result<bool> {
        let leader = state.layout.nodes.leader_index(root, comm.rank());
        let needs_room =
            self.call.kind == Kind::Reduce && self.board.me == leader && comm.rank() != root;
        let room = needs_room.then(|| Temporary::new(self.input.len())).transpose()?;
        let result = room.as_ref().map_or(self.output, Temporary::buffer);
        self.up_and_down(leader, result, || {
            let stage = Call {
                root: self.call.root,
                receive: Data::Whole(result.clone()),
                reduction: self.call.reduction.clone(),
                ..Call::new(self.call.kind)
            };
            let outline = stage.outline();
            let (mut schedule, data) = (Schedule::new(outline.element), outline.output());
            hierarchical::between_nodes(&mut schedule, &state.seat(comm), &outline, data, data);
            Runner::new(schedule, tag)?.run(&stage, comm)
        })
    }
}

/// Gives `reduce` all of `input` and the first `len` bytes of `output` as contiguous buffers.
#[inline(never)]
fn with_packed(
    input: &Buffer,
    output: &Buffer,
    len: usize,
    reduce: impl FnOnce(&Buffer, &Buffer) -> Result<()>,
) -> Result<()> {
    let (input, output) =
        (Packed::reading(input, 0, input.len())?, Packed::writing(output, 0, len)?);
    reduce(input.buffer(), output.buffer())?;
    output.write_back(len);
    Ok(())
}
