//! The default path of blocking calls: within a node, ranks meet on a board in shared memory, and
//! only their leader sends messages. A node that gets no board does its part by messages instead.

mod board;
mod lanes;
mod moves;
mod pool;
mod reduce;
mod signature;

use super::algorithm::{Algorithm, bruck, hierarchical};
use super::call::Call;
use super::layout::Layout;
use super::outline::{Data, Kind, Root};
use super::reduction::Reduction;
use super::runner::{Runner, mismatch};
use super::schedule::Schedule;
use super::state::State;
use super::temporary::{Packed, Temporary};
use crate::Result;
use crate::datatype::Buffer;
use crate::object::{Channel, Comm};
use crate::p2p::Envelope;
use crate::runtime::settings;
use board::{Board, INLINE};
use moves::Blocks;
use reduce::Reducing;
use signature::Signature;
use std::cell::{Cell, OnceCell};

/// The name of this path in the trace, on one node.
pub const SHARED_MEMORY: &str = "shared-memory";
/// Up to this many members each reads all the others' flags. More report to a leader.
const FLAT_MEMBERS: usize = 32;
/// A user's first call asks for a board. The engine's own, which often are a communicator's only
/// ones, ask at this call.
const INTERNAL_CALLS: u32 = 8;
/// After finding a pool empty, a communicator asks again this many calls later.
const RETRY_CALLS: u32 = 1024;

/// A communicator's board on this node, once it has one.
#[derive(Default)]
pub struct Meeting {
    board: OnceCell<Board>,
    calls: Cell<u32>,
}

/// Whether a default blocking call takes this path, where there is a board.
#[inline(always)]
pub fn serves(layout: &Layout, kind: Kind, commutes: bool) -> bool {
    match kind {
        Kind::Barrier | Kind::Bcast | Kind::Reduce | Kind::Allreduce if layout.has_two_levels() => {
            commutes || layout.nodes.consecutive
        }
        Kind::Barrier | Kind::Bcast | Kind::Reduce | Kind::Allreduce => layout.is_one_node(),
        Kind::ReduceScatter | Kind::Allgather | Kind::Alltoall => layout.is_one_node(),
        _ => false,
    }
}

impl Meeting {
    #[cold]
    fn ask_for_board(
        &self,
        call: &Call,
        comm: &Comm,
        layout: &Layout,
        tag: i32,
    ) -> Result<Option<&Board>> {
        let node = layout.nodes.around(comm.rank());
        let calls = if call.internal {
            self.calls.get() + 1
        } else {
            INTERNAL_CALLS.max(self.calls.get() + 1)
        };
        self.calls.set(calls % (INTERNAL_CALLS + RETRY_CALLS));
        if calls != INTERNAL_CALLS || !(2..=signature::MOST_MEMBERS).contains(&node.size) {
            return Ok(None);
        }
        let own = pool::BOARDS.lend();
        let mut offsets = vec![board::offer(own.as_ref()); node.size];
        // SAFETY: the exchange ends before `offsets` is next used.
        let buffer =
            unsafe { Buffer::bytes(offsets.as_mut_ptr().cast(), size_of_val(&offsets[..])) };
        let exchange = Call { receive: Data::Whole(buffer), ..Call::new(Kind::Allgather) };
        let mut schedule = Schedule::new(1);
        bruck::allgather(&mut schedule, node, &exchange.outline().output_blocks(node.size));
        Runner::new(schedule, tag)?.run(&exchange, comm)?;
        let Some(own) = own.filter(|_| !offsets.contains(&board::NOTHING)) else { return Ok(None) };
        let peers = comm.group().members();
        let members =
            (0..node.size).map(|index| (peers[node.rank(index)], node.rank(index), offsets[index]));
        let board = Board::new(comm.context().on(Channel::Collective), own, node.me, members)?;
        Ok(Some(self.board.get_or_init(|| board)))
    }
}

/// Says whether it did the call. All ranks of a node get the same answer.
#[inline(always)]
pub(super) fn run(call: &Call, comm: &Comm, state: &State, tag: i32) -> Result<bool> {
    let layout = &state.layout;
    let commutes = call.reduction.as_ref().is_none_or(Reduction::commutes);
    if comm.is_inter() || !serves(layout, call.kind, commutes) {
        return Ok(false);
    }
    let board = match state.meeting.board.get() {
        Some(board) => Some(board),
        None => state.meeting.ask_for_board(call, comm, layout, tag)?,
    };
    let (Some(board), Root::Rank(root)) = (board, call.root) else { return Ok(false) };
    let empty = Buffer::empty();
    let output = call.receive.single().unwrap_or(&empty);
    let input = call.send.single().unwrap_or(output);
    let on_board = OnBoard { call, board, input, output };
    if call
        .reduction
        .as_ref()
        .is_some_and(|reduction| !Reducing::is_possible(board.size(), reduction.element()))
    {
        return Ok(false);
    }
    let done = if layout.is_one_node() {
        on_board.on_one_node(comm, root, tag)?
    } else {
        on_board.across_nodes(comm, state, root, tag)?
    };
    if settings::COLL_TRACE.is_on() && done && comm.rank() == 0 && !call.internal {
        let ran = if layout.is_one_node() {
            SHARED_MEMORY.into()
        } else {
            Algorithm::Hierarchical.to_string()
        };
        state.trace(call.kind, 0, ran, "default");
    }
    Ok(done)
}

struct OnBoard<'a> {
    call: &'a Call,
    board: &'a Board,
    /// In place it is the very same reference as the output.
    input: &'a Buffer,
    output: &'a Buffer,
}

impl OnBoard<'_> {
    #[inline(always)]
    fn on_one_node(&self, comm: &Comm, root: usize, tag: i32) -> Result<bool> {
        let OnBoard { call, board, input, output } = *self;
        let (size, signature) = (board.size(), Signature::new(call.kind, root, input.len()));
        match call.kind {
            Kind::Barrier | Kind::Allreduce if size > FLAT_MEMBERS => self.by_leader(),
            Kind::Barrier => self.arrive(signature, true).map(|()| true),
            Kind::Allgather | Kind::Alltoall => self.move_blocks(),
            Kind::ReduceScatter => self.reduce_scatter(signature),
            Kind::Bcast if size == 2 && input.len() > INLINE => {
                let envelope = Envelope {
                    context: comm.context().on(Channel::Collective),
                    source: root as i32,
                    tag,
                };
                moves::bcast_by_message(board, signature, comm, envelope, output).map(|()| true)
            }
            _ if !board.reserve(signature, input.len())? => Ok(false),
            Kind::Bcast => moves::bcast(board, signature, root, output).map(|_| true),
            kind => self
                .reduce(signature, (kind == Kind::Reduce).then_some(root), output)
                .map(|()| true),
        }
    }

    #[inline(always)]
    fn arrive(&self, signature: Signature, waits: bool) -> Result<()> {
        let round = self.board.begin(signature, 0);
        round.post();
        if waits { round.await_all() } else { Ok(()) }
    }

    /// To the member `root`, or with none to all.
    #[inline(never)]
    fn reduce(&self, signature: Signature, root: Option<usize>, output: &Buffer) -> Result<()> {
        let (board, input) = (self.board, self.input);
        let collects = root.is_none_or(|root| root == board.me);
        let Some(reduction) = &self.call.reduction else { return self.arrive(signature, collects) };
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
        let mut edges: reduce::Edges = smallvec::smallvec![0];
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

    #[inline(never)]
    fn move_blocks(&self) -> Result<bool> {
        let OnBoard { call, board, input, output } = *self;
        let (gathers, in_place) = (call.kind == Kind::Allgather, call.send.is_absent());
        let output = Blocks { buffer: output, stride: output.len() / board.size() };
        let block = if gathers && !in_place { input.len() } else { input.len() / board.size() };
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
    fn across_nodes(&self, comm: &Comm, state: &State, root: usize, tag: i32) -> Result<bool> {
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
