//! The default on large nodes and across nodes: level by level up to each node's leader, between
//! the leaders, and down again. A byte crosses the network once per node and not once per rank.
//!
//! Cost, with u nodes: a direct step for each level and direction, plus that of the flat algorithm
//! for this size on u leaders. An alltoall on nodes of m ranks has (m − 1) + (u − 1) messages per rank.

use super::direct_reduce::{self, most_rounds};
use super::participant::Participant;
use super::rabenseifner::{self, LONG_VECTOR};
use super::{bruck, direct, knomial, recursive_doubling, ring, scatter_allgather};
use crate::coll::fabric::{FRAME_HEADER, Fabric, Step};
use crate::coll::outline::Kind;
use crate::coll::span::{Blocks, Span, cut};
use crate::coll::team::Team;

/// The degree of broadcast trees for short messages: a send costs about a quarter of a latency.
const SHORT_DEGREE: usize = 4;
/// A long vector passes the levels in segments of at least this size, so that they work at once.
const SEGMENT: usize = 512 << 10;

/// The caller's teams from the lowest up, each with its leader's index, and whether it leads them all.
fn teams<'a>(
    participant: &Participant<'a>,
    root: usize,
) -> (smallvec::SmallVec<[(Team<'a>, usize); 3]>, bool) {
    let mut teams = smallvec::SmallVec::new();
    for level in &participant.layout.levels {
        let (team, leader) = level.around_with(root, participant.rank);
        teams.push((team, leader));
        if team.me != leader {
            return (teams, false);
        }
    }
    (teams, true)
}

/// A barrier, broadcast, reduce or allreduce. Only the root of a reduce needs an `output`.
pub async fn vector(
    f: &mut impl Fabric,
    participant: &Participant<'_>,
    (kind, root): (Kind, usize),
    input: Span,
    output: Span,
) {
    let (nodes, levels) = (&participant.layout.nodes, participant.layout.levels.len());
    let (teams, leads_node) = teams(participant, root);
    let longest = SEGMENT.max(2 * scatter_allgather::SHORTEST_PIECE * nodes.count());
    let (len, segments) = cut(input.len, longest, f.element());
    let keeps_partial =
        kind == Kind::Reduce && participant.rank != root && (teams.len() > 1 || leads_node);
    let room = f.scratch(if keeps_partial { len } else { 0 });
    // On one node the highest team needs no leader to give all its members the result.
    let turns_at = if nodes.count() == 1 && !kind.is_rooted() { levels - 1 } else { levels };
    for index in 0..segments {
        let in_stage = |stage: usize| (2 * levels * index + stage) * most_rounds(longest);
        let mut partial = input.pieces(len)(index);
        let result =
            if keeps_partial { room.part(0, partial.len) } else { output.pieces(len)(index) };
        for (level, &(team, leader)) in teams.iter().enumerate().filter(|_| kind != Kind::Bcast) {
            let leader = (level < turns_at).then_some(leader);
            direct_reduce::reduce(f, team.later(in_stage(level)), leader, partial, result).await;
            partial = result;
        }
        if kind == Kind::Allreduce {
            f.wait().await;
        }
        if let Some(leaders) =
            nodes.leaders_with(root, participant.rank).filter(|team| team.size > 1)
        {
            between_nodes(f, leaders, (kind, nodes.unit_of(root)), partial, result).await;
        }
        for (level, &(team, leader)) in teams.iter().enumerate().take(turns_at).rev() {
            if kind != Kind::Reduce {
                direct::bcast(f, team.later(in_stage(2 * levels - 1 - level)), leader, result)
                    .await;
            }
        }
    }
}

async fn between_nodes(
    f: &mut impl Fabric,
    leaders: Team<'_>,
    (kind, root): (Kind, usize),
    input: Span,
    output: Span,
) {
    match kind {
        Kind::Bcast if scatter_allgather::pays(output.len, leaders.size) => {
            scatter_allgather::bcast(f, leaders.starting_at(root), output).await
        }
        Kind::Bcast => {
            let degree = if output.len < LONG_VECTOR { SHORT_DEGREE } else { 2 };
            knomial::fan_out(f, leaders.starting_at(root), degree, output).await
        }
        _ if rabenseifner::pays(input.len, f.element(), leaders.size) => {
            rabenseifner::reduce(f, leaders, kind.is_rooted().then_some(root), input, output).await
        }
        Kind::Reduce => recursive_doubling::reduce(f, leaders, root, input, output).await,
        _ => recursive_doubling::allreduce(f, leaders, input, output).await,
    }
}

/// Levels must be consecutive and `blocks` adjacent. Each rank starts with its own in place.
pub async fn allgather(f: &mut impl Fabric, participant: &Participant<'_>, blocks: impl Blocks) {
    let (nodes, levels, (teams, _)) =
        (&participant.layout.nodes, &participant.layout.levels, teams(participant, 0));
    // The blocks of the ranks that a member stands for, in a team that ends with the rank `last`.
    let of_member = |team: Team, last: usize, member: usize| {
        let last = if member + 1 < team.size { team.rank(member + 1) - 1 } else { last };
        blocks(team.rank(member)).through(blocks(last))
    };
    for (level, &(team, _)) in teams.iter().enumerate() {
        let last = levels[level].last_of(levels[level].unit_of(participant.rank));
        let parts = |member| of_member(team, last, member);
        direct::gather(f, team.later(level), 0, parts(team.me), parts).await;
    }
    f.wait().await;
    let last = participant.layout.size() - 1;
    let all = blocks(0).through(blocks(last));
    if let Some(leaders) = nodes.leaders_with(0, participant.rank).filter(|team| team.size > 1) {
        let parts = |member| of_member(leaders, last, member);
        match bruck::pays(all.len, leaders.size) {
            true => bruck::allgather(f, leaders, parts).await,
            false => ring::allgather(f, leaders, parts).await,
        }
    }
    for (level, &(team, _)) in teams.iter().enumerate().rev() {
        let round = levels.len() + (levels.len() - 1 - level) * most_rounds(all.len);
        direct::bcast(f, team.later(round), 0, all).await;
    }
}

/// Nodes must be equal and consecutive. Each rank first collects its node's blocks for all ranks
/// of its own local index, then trades with those.
pub async fn alltoall(
    f: &mut impl Fabric,
    participant: &Participant<'_>,
    inputs: impl Blocks,
    outputs: impl Blocks,
) {
    let (node, nodes) =
        (participant.layout.nodes.around(participant.rank), participant.layout.nodes.count());
    let (size, frame_len) = (participant.layout.size(), FRAME_HEADER + outputs(0).len);
    let [sorted, collected] = [(); 2].map(|()| f.scratch(frame_len * size));
    let frames = |all: Span, count: usize| all.pieces(count * frame_len);
    for rank in 0..size {
        let frame = frames(sorted, 1)(rank % node.size * nodes + rank / node.size);
        f.perform(Step::Frame { block: Some(inputs(rank)), frame });
    }
    direct::alltoall(f, node, frames(sorted, nodes), frames(collected, nodes), false).await;
    for index in 0..size {
        f.copy(
            frames(collected, 1)(index),
            frames(sorted, 1)(index % nodes * node.size + index / nodes),
        );
    }
    let ranks: Vec<usize> = (0..nodes).map(|index| index * node.size + node.me).collect();
    let across = Team::of(&ranks, participant.rank / node.size, false);
    direct::alltoall(f, across, frames(sorted, node.size), frames(collected, node.size), false)
        .await;
    for sender in 0..size {
        f.perform(Step::Unframe {
            frame: frames(collected, 1)(sender),
            to: outputs(sender),
            sender,
        });
    }
}
