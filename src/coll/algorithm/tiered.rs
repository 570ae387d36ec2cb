//! The numbered algorithms that follow nodes and sockets: Allreduce 2, 3 and 5 to 8, the barriers
//! that mirror them, and Bcast 2 to 4. They win for short vectors on many ranks per node, since
//! only leaders use the network.
//!
//! Cost, with u units of m ranks: 2 ⌈log_K m⌉ steps inside a unit, in 2 (p − u) messages, and
//! between leaders that of recursive doubling or of two k-nomial trees.

use super::participant::Participant;
use super::{knomial, recursive_doubling};
use crate::coll::fabric::Fabric;
use crate::coll::span::Span;
use crate::coll::tuning::Degrees;

/// `number` is the Allreduce algorithm's.
pub async fn allreduce(
    f: &mut impl Fabric,
    participant: &Participant<'_>,
    number: usize,
    input: Span,
    output: Span,
) {
    let (layout, rank) = (participant.layout, participant.rank);
    let degrees = if number <= 3 { Degrees::BINOMIAL } else { participant.degrees };
    let (intra, inter) =
        ((degrees.intra_fanin, degrees.intra_fanout), (degrees.inter_fanin, degrees.inter_fanout));
    let units = if matches!(number, 3 | 6 | 8) { &layout.sockets } else { &layout.nodes };
    let leaders = units.leaders_with(0, rank);
    let tiers = [
        Some((units.around(rank), intra)),
        (number == 8 && leaders.is_some()).then(|| (layout.socket_leaders.around(rank), intra)),
        layout.nodes.leaders_with(0, rank).filter(|_| number >= 7).map(|team| (team, inter)),
    ];
    let tiers = tiers.iter().enumerate().filter_map(|(level, tier)| Some((level, tier.as_ref()?)));
    let rounds = layout.nodes.around(rank).size;
    let mut partial = input;
    for (level, &(team, (degree, _))) in tiers.clone() {
        partial = knomial::fan_in(f, team.later(level * rounds), degree, partial, output).await;
    }
    match leaders {
        Some(team) if number < 7 => recursive_doubling::allreduce(f, team, partial, output).await,
        Some(_) if rank == 0 => f.copy(partial, output),
        _ => {}
    }
    for (level, &(team, (_, degree))) in tiers.rev() {
        knomial::fan_out(f, team.later((4 - level) * rounds), degree, output).await;
    }
}

/// `number` is the Bcast algorithm's.
pub async fn bcast(
    f: &mut impl Fabric,
    participant: &Participant<'_>,
    number: usize,
    root: usize,
    data: Span,
) {
    let nodes = &participant.layout.nodes;
    if let Some(leaders) = nodes.leaders_with(root, participant.rank) {
        let degree = if number >= 3 { participant.degrees.inter_fanout } else { 2 };
        knomial::fan_out(f, leaders.starting_at(nodes.unit_of(root)), degree, data).await;
    }
    let degree = if number == 4 { participant.degrees.intra_fanout } else { 2 };
    let (node, leader) = nodes.around_with(root, participant.rank);
    knomial::fan_out(f, node.starting_at(leader), degree, data).await
}
