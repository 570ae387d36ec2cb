//! Allreduce 13 and 14 win for long vectors on many ranks per node: every rank, not only a
//! leader, reduces a slice and drives the network. Units must be equal and consecutive.
//!
//! Cost, with u units of m ranks: 2 (m − 1) (α + n β / m) + n γ + log₂ u (α + n (β + γ) / m).

use super::participant::Participant;
use super::{recursive_doubling, ring};
use crate::coll::fabric::Fabric;
use crate::coll::span::Span;
use crate::coll::team::Team;

pub async fn allreduce(
    f: &mut impl Fabric,
    participant: &Participant<'_>,
    by_socket: bool,
    input: Span,
    output: Span,
) {
    let (layout, rank) = (participant.layout, participant.rank);
    let node = layout.nodes.around(rank);
    let unit = if by_socket { layout.sockets.around(rank) } else { node };
    let blocks = output.shares(unit.size, f.element());
    let slice = blocks(unit.me);
    ring::reduce_scatter(f, unit, true, input, slice).await;
    // Equal local indexes: first on the sockets of this node, then on all nodes.
    let across_sockets = (node.rank(unit.me), unit.size, node.size / unit.size, true);
    let across_nodes = (node.me, node.size, layout.nodes.count(), false);
    for (first, stride, count, is_on_node) in [across_sockets, across_nodes] {
        let ranks: Vec<usize> = (0..count).map(|index| first + index * stride).collect();
        let team = Team::of(&ranks, (rank - first) / stride, is_on_node);
        recursive_doubling::allreduce(f, team.later(2 * unit.size), slice, slice).await;
        f.wait().await;
    }
    ring::allgather(f, unit.later(2 * unit.size + node.size), blocks).await
}
