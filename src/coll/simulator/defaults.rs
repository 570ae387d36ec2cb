//! The algorithms that the default chooses from, and those of inter-communicators and topologies.

use super::machine::{self, Process, Value};
use super::{Case, check_everyone_is_heard, filled, layouts, messages};
use crate::coll::algorithm::Algorithm::{self, *};
use crate::coll::algorithm::Participant;
use crate::coll::algorithm::rabenseifner::LONG_VECTOR;
use crate::coll::fabric::Step;
use crate::coll::layout::Layout;
use crate::coll::outline::{Data, Kind, Neighbours, Outline, Root};
use crate::coll::schedule::Schedule;
use crate::coll::select::choose;
use crate::coll::span::ends;
use crate::coll::team::WIDTH;
use crate::coll::tuning::Degrees;
use crate::transport::Place;

const FLAT: [(Kind, &[Algorithm]); 13] = [
    (Kind::Bcast, &[ScatterAllgather]),
    (Kind::Gather, &[Direct, Binomial]),
    (Kind::Gatherv, &[Direct]),
    (Kind::Scatter, &[Direct, Binomial]),
    (Kind::Scatterv, &[Direct]),
    (Kind::Allgather, &[Direct, Bruck, Ring]),
    (Kind::Allgatherv, &[Direct, Bruck, Ring]),
    (Kind::Alltoall, &[Direct, Bruck]),
    (Kind::Alltoallv, &[Direct]),
    (Kind::Reduce, &[Binomial, Rabenseifner]),
    (Kind::ReduceScatter, &[Direct, Binomial]),
    (Kind::Scan, &[RecursiveDoubling]),
    (Kind::Exscan, &[RecursiveDoubling]),
];

fn run_default(case: Case, layout: &Layout) -> Vec<Process> {
    let size = layout.size();
    let choice = |rank| {
        choose(0, &Participant::new(layout, rank, case.degrees), &case.outline(rank, size))
            .algorithm
    };
    assert!([case.root, size - 1].into_iter().all(|rank| choice(rank) == choice(0)), "{case:?}");
    case.run(choice(0), layout)
}

#[test]
fn every_flat_algorithm_is_right_on_1_to_64_ranks() {
    let mut random = fastrand::Rng::with_seed(4);
    for p in 1..=64 {
        let layout = filled(p, 1, 1);
        let steps = p.next_power_of_two().ilog2() as usize;
        for (kind, algorithms) in FLAT {
            for &algorithm in algorithms {
                let cuts = matches!(algorithm, ScatterAllgather | Rabenseifner);
                let case = Case::random(kind, p, if cuts { 2 * p } else { 1 }, &mut random);
                let sent = messages(&case.run(algorithm, &layout));
                let formula = match (kind, algorithm) {
                    (Kind::Alltoallv, _) | (_, ScatterAllgather | Rabenseifner) => continue,
                    _ if kind.is_rooted() => p - 1,
                    (_, Bruck) => p * steps,
                    (_, Binomial) => 2 * (p - 1),
                    (_, RecursiveDoubling) => p * steps - ((1 << steps) - 1),
                    _ => p * (p - 1),
                };
                assert_eq!(sent, formula, "{algorithm} {case:?}");
            }
        }
    }
}

#[test]
fn the_default_is_right_on_every_layout() {
    use Kind::*;
    let mut random = fastrand::Rng::with_seed(5);
    for size in (1..=64).chain([1000, 4096]) {
        let kinds =
            [Barrier, Bcast, Reduce, Allreduce, Allgather, Allgatherv, Alltoall, ReduceScatter];
        for layout in layouts(size, &mut random) {
            for kind in kinds.into_iter().take(if size > 64 { 4 } else { kinds.len() }) {
                run_default(Case::random(kind, size, 1, &mut random), &layout);
            }
        }
    }
}

#[test]
fn the_default_is_right_for_long_vectors_across_nodes() {
    let layout = filled(7, 1, 2);
    for kind in [Kind::Reduce, Kind::Allreduce] {
        let root = if kind.is_rooted() { 3 } else { 0 };
        run_default(Case { root, commutes: false, ..Case::new(kind, LONG_VECTOR) }, &layout);
    }
    run_default(Case::new(Kind::Allgather, 3 * LONG_VECTOR), &filled(3, 1, 2));
    run_default(Case { root: 3, ..Case::new(Kind::Bcast, 10 * LONG_VECTOR) }, &filled(9, 1, 2));
}

/// Hosts of 128 cores in two sockets, with so many ranks to an L3 cache, or with none unbound.
fn cluster(size: usize, per_cache: Option<usize>) -> Layout {
    let place = |rank: usize| Place {
        node: rank as u64 / 128,
        socket: per_cache.map(|_| rank as u32 % 128 / 64),
        domain: per_cache.map(|ranks| (rank % 128 / ranks) as u32),
    };
    Layout::new(&(0..size).map(place).collect::<Vec<_>>())
}

fn widest_read(processes: &[Process]) -> usize {
    let steps = processes.iter().flat_map(|process| &process.schedule.steps);
    steps
        .map(|step| if let Step::Round { reads: true, peers, .. } = step { *peers } else { 0 })
        .max()
        .unwrap()
}

#[test]
fn levels_follow_caches_then_sockets_while_a_team_is_too_large() {
    let shape = |size, per_cache| {
        Vec::from_iter(cluster(size, per_cache).levels.iter().map(|it| it.members()[0].len()))
    };
    assert_eq!(shape(32, Some(8)), [32]);
    assert_eq!(shape(256, Some(8)), [8, 16]);
    assert_eq!(shape(128, Some(32)), [32, 4]);
    assert_eq!(shape(128, Some(2)), [2, 32, 2]);
    assert_eq!(shape(128, Some(1)), [32, 4]);
    assert_eq!(shape(100, None), [25, 4]);
}

#[test]
fn every_collective_is_right_on_one_node() {
    let mut random = fastrand::Rng::with_seed(6);
    for size in [2, 3, 4, 7, 8, 9, 32, 33, 34, 66, 128] {
        let layout = cluster(size, random.choice([None, Some(2), Some(8)]).unwrap());
        for &kind in Kind::ALL.iter().filter(|kind| !kind.is_neighbourly()) {
            run_default(Case::random(kind, size, 2, &mut random), &layout);
        }
    }
}

#[test]
fn long_vectors_pass_shared_memory_in_segments() {
    let mut random = fastrand::Rng::with_seed(7);
    for (layout, bytes) in [
        (cluster(2, None), 300_002),
        (cluster(3, None), 420_000),
        (cluster(34, None), 20_002),
        (filled(3, 1, 2), 600_000),
    ] {
        for kind in [Kind::Bcast, Kind::Reduce, Kind::Allreduce, Kind::Exscan] {
            run_default(
                Case { bytes, ..Case::random(kind, layout.size(), 1, &mut random) },
                &layout,
            );
        }
    }
    run_default(Case::new(Kind::ReduceScatter, 70_000), &cluster(2, None));
}

#[test]
fn on_shared_cores_one_member_combines_a_short_vector() {
    for size in [3, 8, 32] {
        for (kind, root, trips) in [(Kind::Reduce, size - 1, 1), (Kind::Allreduce, 0, 2)] {
            let case = Case { root, shares_cores: true, ..Case::new(kind, LONG_VECTOR) };
            let processes = run_default(case, &cluster(size, None));
            assert_eq!(messages(&processes), trips * (size - 1), "{case:?}");
        }
    }
}

#[test]
fn on_shared_cores_reductions_are_right_on_every_level() {
    let mut random = fastrand::Rng::with_seed(15);
    for layout in [cluster(2, None), cluster(5, None), cluster(40, Some(4)), filled(11, 1, 4)] {
        for kind in [Kind::Reduce, Kind::Allreduce] {
            for bytes in [LONG_VECTOR / 8, LONG_VECTOR / 2, 2 * LONG_VECTOR, 2 * LONG_VECTOR + 2] {
                let case = Case::random(kind, layout.size(), 1, &mut random);
                run_default(Case { bytes, shares_cores: true, ..case }, &layout);
            }
        }
    }
}

#[test]
fn on_shared_cores_an_allreduce_in_place_keeps_its_order() {
    let case = Case::new(Kind::Allreduce, LONG_VECTOR / 2);
    let case = Case { in_place: true, commutes: false, shares_cores: true, ..case };
    run_default(case, &cluster(7, None));
}

#[test]
fn the_default_takes_few_steps_and_narrow_reads_on_16384_ranks() {
    let (layout, mut random) = (cluster(16_384, Some(8)), fastrand::Rng::with_seed(8));
    for kind in [Kind::Barrier, Kind::Bcast, Kind::Reduce, Kind::Allreduce] {
        let processes = run_default(Case::random(kind, 16_384, 1, &mut random), &layout);
        assert!((1..=WIDTH).contains(&widest_read(&processes)), "{kind:?}");
    }
    // These hold a block per rank at every rank, so one rank's schedule must do.
    for kind in [Kind::Allgather, Kind::Allgatherv, Kind::Gather, Kind::Alltoall, Kind::Scan] {
        let (participant, call) = (
            Participant::new(&layout, 0, Degrees::BINOMIAL),
            Case::new(kind, 16).outline(0, 16_384),
        );
        let steps =
            Schedule::of(choose(0, &participant, &call).algorithm, &participant, &call).steps;
        let waits = steps.iter().filter(|&&step| step == Step::Wait).count();
        assert!(waits <= 14, "{kind:?} waits {waits} times");
    }
    for kind in [Kind::Allgather, Kind::Allgatherv] {
        let processes = run_default(Case::new(kind, 1), &cluster(640, Some(8)));
        assert!((1..=WIDTH).contains(&widest_read(&processes)), "{kind:?}");
    }
}

#[test]
fn consistent_reductions_have_the_same_bits_everywhere() {
    let mut random = fastrand::Rng::with_seed(9);
    for size in [2, 3, 6, 7, 8, 13, 40] {
        let expected = |kind| {
            Case::new(kind, 1).run(
                if kind == Kind::Allreduce { Numbered(1) } else { RecursiveDoubling },
                &filled(size, 1, 1),
            )
        };
        for layout in layouts(size, &mut random).into_iter().chain([cluster(size, Some(4))]) {
            let participant = Participant {
                is_consistent: true,
                ..Participant::new(&layout, 0, Degrees::BINOMIAL)
            };
            for (kind, requested, bytes) in [
                (Kind::Allreduce, 0, 1),
                (Kind::Allreduce, 0, LONG_VECTOR),
                (Kind::Allreduce, 7, 1),
                (Kind::Reduce, 0, 1),
                (Kind::ReduceScatter, 0, 1),
                (Kind::Scan, 0, 1),
                (Kind::Exscan, 0, 1),
            ] {
                let (case, is_scan) =
                    (Case::new(kind, bytes), matches!(kind, Kind::Scan | Kind::Exscan));
                let got = case.run(
                    choose(requested, &participant, &case.outline(0, size)).algorithm,
                    &layout,
                );
                let (rank, like) = if is_scan { (size - 1, kind) } else { (0, Kind::Allreduce) };
                assert_eq!(
                    got[rank].output()[0],
                    expected(like)[rank].output()[0],
                    "{case:?} on {size}"
                );
            }
        }
    }
}

#[test]
fn a_tree_forwards_short_blocks_and_sends_long_ones_apart() {
    for kind in [Kind::Gather, Kind::Scatter] {
        for (bytes, sent) in [(0, 18), (64, 18), (65, 36)] {
            let case = Case { root: 5, ..Case::new(kind, bytes) };
            assert_eq!(messages(&run_default(case, &filled(19, 1, 1))), sent);
        }
    }
}

#[test]
fn flat_reductions_share_their_bits() {
    for size in 1..=20 {
        let layout = filled(size, 1, 1);
        let result = |kind, algorithm, root| {
            Case { root, ..Case::new(kind, size) }.run(algorithm, &layout)[root].output()[0]
        };
        let expected = result(Kind::Allreduce, Numbered(1), 0);
        assert_eq!(result(Kind::Allreduce, Numbered(12), 0), expected);
        assert_eq!(result(Kind::ReduceScatter, Direct, 0), expected);
        assert_eq!(result(Kind::Reduce, Binomial, size / 2), expected);
        assert_eq!(result(Kind::Reduce, Rabenseifner, size / 2), expected);
    }
}

/// Groups of `sizes` ranks, whose processes are numbered one group after the other. Any root is
/// the last rank of the first group. Vectors and blocks have one byte.
fn run_between(kind: Kind, sizes: [usize; 2]) -> Vec<Process> {
    let mut processes = Vec::new();
    for (side, (size, remote_size)) in
        [(sizes[0], sizes[1]), (sizes[1], sizes[0])].into_iter().enumerate()
    {
        let layout = filled(size, 1, 1);
        for rank in 0..size {
            let is_root = side == 0 && rank + 1 == size;
            let mut call = Outline::regular(kind, 1, usize::from(!is_root), 0, remote_size);
            call.root = match side {
                0 if is_root => Root::Caller,
                0 if kind.is_rooted() => Root::Elsewhere,
                _ => Root::Rank(remote_size - 1),
            };
            if kind == Kind::ReduceScatter {
                (call.send, call.receive) =
                    (Data::Whole(size * remote_size), Data::Whole(remote_size));
                call.share_ends = ends(std::iter::repeat_n(remote_size, size)).into();
            }
            let participant =
                Participant { remote_size, ..Participant::new(&layout, rank, Degrees::BINOMIAL) };
            let schedule = Schedule::of(BetweenGroups, &participant, &call);
            processes.push(Process::new(processes.len(), call, schedule, false));
        }
    }
    let total = processes.len();
    machine::run(
        &mut processes,
        |me, peer| if me < sizes[0] { peer } else { (peer + sizes[0]) % total },
    );
    processes
}

#[test]
fn inter_communicators_get_the_other_groups_data() {
    use Kind::*;
    for sizes in [[1, 1], [1, 4], [3, 1], [5, 8], [7, 3]] {
        check_everyone_is_heard(&run_between(Barrier, sizes));
        for kind in [Bcast, Gather, Scatter, Allgather, Alltoall, Reduce, Allreduce, ReduceScatter]
        {
            for (me, process) in run_between(kind, sizes).iter().enumerate() {
                let (first, root) = (me < sizes[0], sizes[0] - 1);
                let (rank, remote) = if first {
                    (me, sizes[0]..sizes[0] + sizes[1])
                } else {
                    (me - sizes[0], 0..sizes[0])
                };
                let each = |position| remote.clone().map(move |from| Value::of(from, position));
                let total = |position| each(position).reduce(Value::then).unwrap();
                let expected: Vec<Value> = match kind {
                    Bcast | Scatter if first => continue,
                    Gather | Reduce if me != root => continue,
                    Bcast => vec![Value::of(root, 0)],
                    Scatter => vec![Value::of(root, rank)],
                    Gather | Allgather => each(0).collect(),
                    Alltoall => each(rank).collect(),
                    ReduceScatter => {
                        (0..remote.len()).map(|at| total(rank * remote.len() + at)).collect()
                    }
                    _ => vec![total(0)],
                };
                let got: Vec<_> =
                    process.output().iter().map(|value| value.unwrap().order).collect();
                assert_eq!(
                    got,
                    expected.iter().map(|value| value.order).collect::<Vec<_>>(),
                    "{kind:?}"
                );
            }
        }
    }
}

#[test]
fn a_periodic_grid_delivers_each_block_from_the_opposite_side() {
    for size in 1..=4 {
        let layout = filled(size, 1, 1);
        let around = |rank: usize| [(rank + size - 1) % size, (rank + 1) % size];
        let process = |rank| {
            let ranks = [around(rank).map(Some), [None; 2]].concat();
            let grid = Neighbours { sources: ranks.clone(), destinations: ranks, cartesian: true };
            let participant = Participant::new(&layout, rank, Degrees::BINOMIAL);
            let mut call = Outline::regular(Kind::NeighbourAlltoall, 1, 0, rank, 4);
            call.neighbours = Some(grid.into());
            let schedule = Schedule::of(Direct, &participant, &call);
            Process::new(rank, call, schedule, false)
        };
        let mut processes: Vec<Process> = (0..size).map(process).collect();
        machine::run(&mut processes, |_, peer| peer);
        for (rank, process) in processes.iter().enumerate() {
            let [below, above] = around(rank);
            assert_eq!(
                process.output(),
                [Some(Value::of(below, 1)), Some(Value::of(above, 0)), None, None]
            );
        }
    }
}
