//! The numbered algorithms that follow nodes and sockets: Allreduce 2, 3 and 5 to 8, the barriers
//! that mirror them, and Bcast 2 to 4. They win for short vectors on many ranks per node, since
//! only leaders use the network.
//!
//! Cost, with u units of m ranks: 2 ⌈log_K m⌉ steps inside a unit, in 2 (p − u) messages, and
//! between leaders that of recursive doubling or of two k-nomial trees.

use super::{Seat, knomial, recursive_doubling};
use crate::coll::schedule::{Schedule, Span};
use crate::coll::tuning::Degrees;

/// `number` is the Allreduce algorithm's.
pub fn allreduce(s: &mut Schedule, seat: &Seat, number: usize, input: Span, output: Span) {
    let (layout, rank) = (seat.layout, seat.rank);
    let degrees = if number <= 3 { Degrees::BINOMIAL } else { seat.degrees };
    let units = if matches!(number, 3 | 6 | 8) { &layout.sockets } else { &layout.nodes };
    let mut tiers = vec![(units.around(rank), degrees.intra_fanin, degrees.intra_fanout)];
    if number == 8 {
        let sockets = layout.socket_leaders_around(rank);
        tiers.extend(sockets.map(|team| (team, degrees.intra_fanin, degrees.intra_fanout)));
    }
    if number >= 7 {
        let nodes = layout.nodes.leaders(rank);
        tiers.extend(nodes.map(|team| (team, degrees.inter_fanin, degrees.inter_fanout)));
    }
    let mut partial = input;
    for &(team, degree, _) in &tiers {
        partial = knomial::fan_in(s, team, degree, partial, output);
    }
    match units.leaders(rank) {
        Some(leaders) if number < 7 => recursive_doubling::allreduce(s, leaders, partial, output),
        Some(_) if rank == 0 => s.copy(partial, output),
        _ => {}
    }
    for &(team, _, degree) in tiers.iter().rev() {
        knomial::fan_out(s, team, degree, output);
    }
}

/// `number` is the Bcast algorithm's.
pub fn bcast(s: &mut Schedule, seat: &Seat, number: usize, root: usize, data: Span) {
    let nodes = &seat.layout.nodes;
    if let Some(leaders) = nodes.leaders_with(root, seat.rank) {
        let degree = if number >= 3 { seat.degrees.inter_fanout } else { 2 };
        knomial::fan_out(s, leaders.starting_at(nodes.unit_of(root)), degree, data);
    }
    let degree = if number == 4 { seat.degrees.intra_fanout } else { 2 };
    let node = nodes.around(seat.rank).starting_at(nodes.leader_index(root, seat.rank));
    knomial::fan_out(s, node, degree, data);
}
