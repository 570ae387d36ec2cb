//! Allreduce 13 and 14 win for long vectors on many ranks per node: every rank, not only a
//! leader, reduces a slice and drives the network. Units must be equal and consecutive.
//!
//! Cost, with u units of m ranks: 2 (m − 1) (α + n β / m) + n γ + log₂ u (α + n (β + γ) / m).

use super::{recursive_doubling, ring};
use crate::coll::layout::Layout;
use crate::coll::schedule::{Schedule, Span};
use crate::coll::team::Team;

pub fn allreduce(
    s: &mut Schedule,
    layout: &Layout,
    rank: usize,
    by_socket: bool,
    input: Span,
    output: Span,
) {
    let node = layout.nodes.around(rank);
    let unit = if by_socket { layout.sockets.around(rank) } else { node };
    let blocks = output.shares(unit.size, s.element);
    let slice = blocks[unit.me];
    ring::reduce_scatter(s, unit, true, input, slice);
    // Equal local indexes: first on the sockets of this node, then on all nodes.
    let across_sockets = (node.rank(unit.me), unit.size, node.size / unit.size);
    for (first, stride, count) in [across_sockets, (node.me, node.size, layout.nodes.count())] {
        let ranks: Vec<usize> = (0..count).map(|index| first + index * stride).collect();
        recursive_doubling::allreduce(s, Team::of(&ranks, (rank - first) / stride), slice, slice);
        s.wait();
    }
    ring::allgather(s, unit, &blocks);
}
