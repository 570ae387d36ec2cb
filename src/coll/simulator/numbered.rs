//! The algorithms that `UCX_BUILTIN_*` selects.

use super::machine::Process;
use super::{Case, filled, layouts, messages};
use crate::coll::algorithm::Algorithm;
use crate::coll::fallback::resolve;
use crate::coll::layout::Layout;
use crate::coll::outline::Kind;
use crate::coll::tuning::{BARRIER_AS_ALLREDUCE, Degrees};

const ALLREDUCES: [usize; 11] = [1, 2, 3, 4, 5, 6, 7, 8, 12, 13, 14];

fn doubling_messages(ranks: usize, passes: usize) -> usize {
    let steps = ranks.ilog2() as usize;
    passes * (steps << steps) + 2 * (ranks - (1 << steps))
}

fn allreduce_messages(number: usize, layout: &Layout, commutes: bool) -> usize {
    let (p, nodes, sockets) = (layout.size(), layout.nodes.count(), layout.sockets.count());
    let across_nodes = p / nodes * doubling_messages(nodes, 1);
    match number {
        1 => doubling_messages(p, 1),
        2 | 5 => 2 * (p - nodes) + doubling_messages(nodes, 1),
        3 | 6 => 2 * (p - sockets) + doubling_messages(sockets, 1),
        4 if commutes => 2 * p * (p - 1),
        4 => 2 * p * (p - 1) + (p - 1) * p.saturating_sub(2) / 2,
        7 | 8 => 2 * (p - 1),
        12 => doubling_messages(p, 2),
        13 => 2 * p * (p / nodes - 1) + across_nodes,
        _ => {
            let (per_socket, per_node) = (p / sockets, sockets / nodes);
            let across_sockets = nodes * per_socket * doubling_messages(per_node, 1);
            2 * p * (per_socket - 1) + across_sockets + across_nodes
        }
    }
}

/// The index with its lowest non-zero digit cleared.
fn parent(index: usize, degree: usize) -> usize {
    if index.is_multiple_of(degree) {
        degree * parent(index / degree, degree)
    } else {
        index / degree * degree
    }
}

/// The messages of a k-nomial tree over `members`, as (parent, child). Also checks that no parent
/// has more than K − 1 children per level.
fn tree(members: &[usize], degree: usize) -> Vec<(usize, usize)> {
    let edges: Vec<_> =
        (1..members.len()).map(|index| (members[parent(index, degree)], members[index])).collect();
    let levels = if edges.is_empty() { 0 } else { edges.len().ilog(degree) as usize + 1 };
    assert!(edges.iter().filter(|edge| edge.0 == members[0]).count() <= (degree - 1) * levels);
    edges
}

/// The sender and receiver of every message that `keep` accepts, sorted.
fn sent(processes: &[Process], keep: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    let mut pairs = Vec::new();
    for (from, process) in processes.iter().enumerate() {
        pairs.extend(
            process.schedule.sends().map(|(to, _)| (from, to)).filter(|&(from, to)| keep(from, to)),
        );
    }
    pairs.sort();
    pairs
}

/// The messages outside recursive doubling are exactly those of the trees with the user's K.
fn check_allreduce_trees(number: usize, layout: &Layout, degrees: Degrees, processes: &[Process]) {
    let degrees = if number <= 3 { Degrees::BINOMIAL } else { degrees };
    let units = if matches!(number, 3 | 6 | 8) { &layout.sockets } else { &layout.nodes };
    let mut expected = Vec::new();
    let mut up_and_down = |members: &[usize], up, down| {
        expected.extend(tree(members, up).into_iter().map(|(parent, child)| (child, parent)));
        expected.extend(tree(members, down));
    };
    for members in units.members() {
        up_and_down(members, degrees.intra_fanin, degrees.intra_fanout);
    }
    for node in (0..layout.nodes.count()).filter(|_| number == 8) {
        up_and_down(
            &layout.socket_leaders.members()[node],
            degrees.intra_fanin,
            degrees.intra_fanout,
        );
    }
    if number >= 7 {
        let leaders: Vec<usize> = layout.nodes.members().iter().map(|ranks| ranks[0]).collect();
        up_and_down(&leaders, degrees.inter_fanin, degrees.inter_fanout);
    }
    expected.sort();
    let in_a_tree = |from, to| number >= 7 || units.unit_of(from) == units.unit_of(to);
    assert_eq!(sent(processes, in_a_tree), expected, "allreduce {number} with {degrees:?}");
}

fn check_bcast_trees(number: usize, layout: &Layout, case: &Case, processes: &[Process]) {
    let from_root = |ranks: &[usize]| {
        let mut ranks = ranks.to_vec();
        let first = ranks.iter().position(|&rank| rank == case.root).unwrap_or(0);
        ranks.rotate_left(first);
        ranks
    };
    let mut expected = tree(&from_root(&(0..layout.size()).collect::<Vec<_>>()), 2);
    if number > 1 {
        let nodes: Vec<_> = layout.nodes.members().iter().map(|ranks| from_root(ranks)).collect();
        let leaders: Vec<usize> = nodes.iter().map(|ranks| ranks[0]).collect();
        let inside = if number == 4 { case.degrees.intra_fanout } else { 2 };
        expected =
            tree(&from_root(&leaders), if number > 2 { case.degrees.inter_fanout } else { 2 });
        expected.extend(nodes.iter().flat_map(|ranks| tree(ranks, inside)));
    }
    expected.sort();
    assert_eq!(sent(processes, |_, _| true), expected, "bcast {number}: {case:?}");
}

/// Runs what `requested` comes to on this layout, unless that is another number's turn.
fn check(requested: usize, case: Case, layout: &Layout) {
    if resolve(requested, layout, &case.outline(0, layout.size())).0 != requested {
        return;
    }
    let processes = case.run(Algorithm::Numbered(requested), layout);
    if case.kind == Kind::Bcast {
        return check_bcast_trees(requested, layout, &case, &processes);
    }
    let number =
        if case.kind == Kind::Barrier { BARRIER_AS_ALLREDUCE[requested] } else { requested };
    assert_eq!(messages(&processes), allreduce_messages(number, layout, case.commutes), "{number}");
    if matches!(number, 2 | 3 | 5..=8) {
        check_allreduce_trees(number, layout, case.degrees, &processes);
    }
}

/// The ring sends p² messages, so it runs only where `with_ring` says so.
fn check_all(layout: &Layout, with_ring: bool, random: &mut fastrand::Rng) {
    let size = layout.size();
    for number in ALLREDUCES.into_iter().filter(|&number| with_ring || number != 4) {
        let cuts = matches!(number, 4 | 12..);
        let case =
            Case::random(Kind::Allreduce, size, if cuts { 2 * size.min(64) } else { 2 }, random);
        check(number, Case { commutes: true, ..case }, layout);
        check(number, Case { commutes: false, ..case }, layout);
    }
    for (kind, numbers) in [(Kind::Barrier, 1..=7), (Kind::Bcast, 1..=4)] {
        for number in numbers {
            check(number, Case::random(kind, size, 2, random), layout);
        }
    }
}

#[test]
fn every_number_is_right_on_1_to_64_ranks() {
    let mut random = fastrand::Rng::with_seed(1);
    for size in 1..=64 {
        for (index, layout) in layouts(size, &mut random).iter().enumerate() {
            check_all(layout, index == 0, &mut random);
        }
    }
}

#[test]
fn every_number_is_right_on_large_shapes() {
    let mut random = fastrand::Rng::with_seed(2);
    check_all(&filled(4096, 2, 4), false, &mut random);
    for layout in layouts(777, &mut random) {
        check_all(&layout, false, &mut random);
    }
    check_all(&filled(200, 4, 5), true, &mut random);
}

#[test]
#[ignore = "minutes, and gigabytes for the ring: make soak"]
fn every_number_is_right_on_many_large_shapes() {
    let mut random = fastrand::Rng::with_seed(3);
    for size in [96, 255, 513, 1024, 2000, 3001, 4095, 4096] {
        for (index, layout) in layouts(size, &mut random).iter().enumerate() {
            check_all(layout, index == 0 && size <= 1024, &mut random);
        }
    }
}
