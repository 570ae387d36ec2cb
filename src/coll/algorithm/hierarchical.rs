//! The default across nodes. It wins wherever nodes hold several ranks, since a byte crosses the
//! network once per node and not once per rank.
//!
//! Cost, with u nodes of m ranks: at most 2 ⌈log₂ m⌉ steps inside a node, plus that of the flat
//! algorithm for this size on u leaders. An alltoall has (m − 1) + (u − 1) messages per rank.

use super::{
    Seat, bruck, direct, knomial, rabenseifner, recursive_doubling, ring, scatter_allgather,
};
use crate::coll::outline::{Kind, Outline};
use crate::coll::schedule::{SLOT_HEADER, Schedule, Span};
use crate::coll::select;
use crate::coll::team::Team;

/// The degree of broadcast trees for short messages: a send costs about a quarter of a latency.
const SHORT_DEGREE: usize = 4;

fn fan_out(s: &mut Schedule, team: Team, data: Span) {
    knomial::fan_out(s, team, if data.len < select::LONG_VECTOR { SHORT_DEGREE } else { 2 }, data);
}

/// A barrier, broadcast, reduce or allreduce: up to the leaders, between them, and down again.
pub fn all_stages(s: &mut Schedule, seat: &Seat, call: &Outline, output: Span) {
    let (nodes, root) = (&seat.layout.nodes, call.root_rank());
    let (node, leader) = (nodes.around(seat.rank), nodes.leader_index(root, seat.rank));
    let mut partial = call.input();
    if call.kind != Kind::Bcast {
        partial = recursive_doubling::reduce(s, node, leader, partial, output);
    }
    between_nodes(s, seat, call, partial, output);
    if call.kind != Kind::Reduce {
        fan_out(s, node.starting_at(leader), output);
    }
}

/// The leaders' stage, which is the same whether a node does the others by messages or not.
pub fn between_nodes(s: &mut Schedule, seat: &Seat, call: &Outline, input: Span, output: Span) {
    let nodes = &seat.layout.nodes;
    let Some(leaders) = nodes.leaders_with(call.root_rank(), seat.rank) else { return };
    let root = nodes.unit_of(call.root_rank());
    let halves = select::halving_pays(input.len, s.element, leaders.size);
    match call.kind {
        Kind::Bcast if select::scattering_pays(output.len, leaders.size) => {
            scatter_allgather::bcast(s, leaders.starting_at(root), output);
        }
        Kind::Bcast => fan_out(s, leaders.starting_at(root), output),
        Kind::Reduce if halves => rabenseifner::reduce(s, leaders, Some(root), input, output),
        Kind::Reduce => {
            let result = recursive_doubling::reduce(s, leaders, root, input, output);
            if leaders.me == root {
                s.copy(result, output);
            }
        }
        _ if halves => rabenseifner::reduce(s, leaders, None, input, output),
        _ => recursive_doubling::allreduce(s, leaders, input, output),
    }
}

/// Nodes must be consecutive and `blocks` adjacent. Each rank starts with its own in place.
pub fn allgather(s: &mut Schedule, seat: &Seat, blocks: &[Span]) {
    let nodes = &seat.layout.nodes;
    let (node, all) = (nodes.around(seat.rank), blocks[0].through(blocks[blocks.len() - 1]));
    direct::gather(s, node, 0, Some(blocks[seat.rank]), &blocks[node.rank(0)..][..node.size]);
    s.wait();
    if let Some(leaders) = nodes.leaders(seat.rank) {
        let of_node = |ranks: &Vec<usize>| blocks[ranks[0]].through(blocks[ranks[ranks.len() - 1]]);
        let blocks: Vec<Span> = nodes.members().iter().map(of_node).collect();
        if all.len <= select::SHORT_ALLGATHER {
            bruck::allgather(s, leaders, &blocks);
        } else {
            ring::allgather(s, leaders, &blocks);
        }
    }
    fan_out(s, node, all);
}

/// Nodes must be equal and consecutive. Each rank first collects its node's blocks for all ranks
/// of its own local index, then trades with those.
pub fn alltoall(s: &mut Schedule, seat: &Seat, inputs: &[Span], outputs: &[Span]) {
    let (node, nodes) = (seat.layout.nodes.around(seat.rank), seat.layout.nodes.count());
    let size = outputs.len();
    let [sorted, collected] = [(); 2].map(|()| s.scratch((SLOT_HEADER + outputs[0].len) * size));
    let [sorted_slots, collected_slots] = [sorted, collected].map(|all| all.shares(size, 1));
    for (block, &slot) in transposed(inputs, node.size).zip(&sorted_slots) {
        s.frame(Some(block), slot);
    }
    direct::alltoall(s, node, &sorted.shares(node.size, 1), &collected.shares(node.size, 1), false);
    for (block, &slot) in transposed(&collected_slots, nodes).zip(&sorted_slots) {
        s.copy(block, slot);
    }
    let ranks: Vec<usize> = (0..nodes).map(|index| index * node.size + node.me).collect();
    let across = Team::of(&ranks, seat.rank / node.size);
    direct::alltoall(s, across, &sorted.shares(nodes, 1), &collected.shares(nodes, 1), false);
    for (rank, &output) in outputs.iter().enumerate() {
        s.unframe(collected_slots[rank], output, rank);
    }
}

/// A matrix of blocks with this many columns, column after column.
fn transposed(blocks: &[Span], columns: usize) -> impl Iterator<Item = Span> {
    let rows = blocks.len() / columns;
    (0..blocks.len()).map(move |index| blocks[index % rows * columns + index / rows])
}
