//! What each number becomes on the layouts and calls that do not suit it.

use super::{Case, filled, layout};
use crate::coll::algorithm::rabenseifner::LONG_VECTOR;
use crate::coll::fallback::{Cause, resolve};
use crate::coll::layout::Layout;
use crate::coll::outline::Kind;
use crate::transport::Place;

/// What runs for each number that the collective has, in order.
fn outcomes(case: Case, layout: &Layout) -> Vec<usize> {
    let numbers: Vec<usize> = match case.kind {
        Kind::Allreduce => (1..=8).chain(12..=14).collect(),
        Kind::Barrier => (1..=7).collect(),
        _ => (1..=4).collect(),
    };
    let call = case.outline(0, layout.size());
    numbers.into_iter().map(|number| resolve(number, layout, &call).0).collect()
}

fn check(layout: &Layout, allreduce: [usize; 11], barrier: [usize; 7], bcast: [usize; 4]) {
    assert_eq!(outcomes(Case::new(Kind::Allreduce, 8), layout), allreduce);
    assert_eq!(outcomes(Case::new(Kind::Barrier, 0), layout), barrier);
    assert_eq!(outcomes(Case::new(Kind::Bcast, 8), layout), bcast);
}

#[test]
fn a_regular_layout_runs_what_was_asked_for() {
    check(
        &filled(18, 3, 2),
        [1, 2, 3, 4, 5, 6, 7, 8, 12, 13, 14],
        [1, 2, 3, 4, 5, 6, 7],
        [1, 2, 3, 4],
    );
}

#[test]
fn unequal_or_split_nodes_run_the_plain_algorithm() {
    for layout in [filled(7, 2, 2), layout(8, |rank| (rank % 2, rank / 4))] {
        check(&layout, [1, 2, 2, 4, 2, 2, 2, 2, 12, 12, 12], [1, 2, 2, 2, 2, 2, 2], [1, 2, 2, 2]);
        let long = Case::new(Kind::Allreduce, LONG_VECTOR);
        assert_eq!(outcomes(long, &layout), [1, 2, 4, 4, 4, 4, 4, 4, 12, 12, 12]);
    }
}

#[test]
fn only_socket_aware_algorithms_mind_the_sockets() {
    let bcasts = [1, 2, 3, 4];
    let split = layout(8, |rank| (rank / 4, rank % 2));
    check(&split, [1, 2, 2, 4, 5, 2, 7, 2, 12, 13, 12], [1, 2, 2, 4, 2, 6, 2], bcasts);
    let unequal = layout(6, |rank| (rank / 3, rank % 3 / 2));
    check(&unequal, [1, 2, 2, 4, 5, 5, 7, 7, 12, 13, 12], [1, 2, 2, 4, 4, 6, 6], bcasts);
    let unbound: Vec<Place> = (0..8).map(|rank| Place::on(rank / 4)).collect();
    check(
        &Layout::new(&unbound),
        [1, 2, 2, 4, 5, 5, 7, 7, 12, 13, 13],
        [1, 2, 2, 4, 4, 6, 6],
        bcasts,
    );
    check(&filled(16, 2, 1), [1, 2, 3, 4, 5, 6, 7, 7, 12, 13, 14], [1, 2, 3, 4, 5, 6, 6], bcasts);
}

#[test]
fn ordered_operations_and_large_elements_run_1_or_4_by_size() {
    let layout = filled(8, 2, 2);
    for (bytes, number) in [(LONG_VECTOR - 1, 1), (LONG_VECTOR, 4)] {
        let (case, mut expected) = (Case::new(Kind::Allreduce, bytes), [number; 11]);
        (expected[0], expected[3]) = (1, 4);
        assert_eq!(outcomes(Case { commutes: false, ..case }, &layout), expected);
        assert_eq!(outcomes(Case { element: 33, ..case }, &layout), expected);
        assert_eq!(outcomes(Case { element: 32, ..case }, &layout)[7], 8);
    }
}

#[test]
fn each_fallback_sees_the_result_of_the_one_before() {
    let call =
        Case { commutes: false, element: 64, ..Case::new(Kind::Allreduce, 64) }.outline(0, 7);
    assert_eq!(
        resolve(8, &filled(7, 2, 2), &call),
        (1, vec![Cause::UnequalNodes, Cause::NonCommutative])
    );
}
