//! The default path of blocking calls: within a node, ranks meet on a board in shared memory, and
//! only their leader sends messages. A node that gets no board does its part by messages instead.

mod board;
mod lanes;
mod moves;
mod pool;
mod reduce;
mod short;
mod signature;
mod stages;
mod unequal;

use super::algorithm::{Algorithm, bruck};
use super::call::Call;
use super::layout::Layout;
use super::outline::{Data, Kind, Root};
use super::reduction::Reduction;
use super::runner::Runner;
use super::schedule::Schedule;
use super::state::State;
use crate::Result;
use crate::base::settings;
use crate::datatype::Buffer;
use crate::object::{Channel, Comm};
use crate::tools::profile;
use board::Board;
use reduce::Reducing;
pub use short::Short;
use stages::OnBoard;
use std::cell::{Cell, OnceCell};

/// The name of this path in the trace, on one node.
const SHARED_MEMORY: &str = "shared-memory";
/// A user's first call asks for a board. The engine's own, which often are a communicator's only
/// ones, ask at this call.
const INTERNAL_CALLS: u32 = 8;
/// After finding a pool empty, a communicator asks again this many calls later.
const RETRY_CALLS: u32 = 1024;

/// A communicator's board on this node, once it has one.
#[derive(Default)]
pub struct Meeting {
    board: OnceCell<Box<Board>>,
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
        Ok(Some(self.board.get_or_init(|| Box::new(board))))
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
        Some(board) => Some(&**board),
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
        on_board.on_one_node(comm, root, tag)
    } else {
        on_board.across_nodes(comm, state, root, tag)
    };
    let done = done.or_else(|error| {
        on_board
            .after_error(error, comm, layout.nodes.leader_index(root, comm.rank()))
            .map(|()| true)
    })?;
    if (settings::COLL_TRACE.is_on() | profile::is_on()) && done && !call.internal {
        let ran = if layout.is_one_node() {
            SHARED_MEMORY.into()
        } else {
            Algorithm::Hierarchical.to_string()
        };
        if profile::is_on() {
            super::profiled::note(call, comm, &ran, "default");
        }
        if settings::COLL_TRACE.is_on() && comm.rank() == 0 {
            state.trace(call.kind, 0, ran, "default");
        }
    }
    Ok(done)
}
