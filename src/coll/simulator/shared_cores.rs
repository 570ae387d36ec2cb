//! Schedules of ranks that take turns on their node's cores.

use super::defaults::{cluster, run_default};
use super::{Case, filled, messages};
use crate::coll::algorithm::rabenseifner::LONG_VECTOR;
use crate::coll::algorithm::{self, Algorithm, Participant};
use crate::coll::fabric::{Fabric, Rest, Step, run_to_end};
use crate::coll::outline::{Kind, Outline};
use crate::coll::schedule::Schedule;
use crate::coll::span::Span;

struct SharedCores {
    schedule: Schedule,
    element: usize,
}

impl Fabric for SharedCores {
    fn element(&self) -> usize {
        self.element
    }

    fn shares_cores(&self) -> bool {
        true
    }

    fn scratch(&mut self, len: usize) -> Span {
        self.schedule.scratch(len)
    }

    fn scratch_mark(&mut self) -> &mut usize {
        self.schedule.scratch_mark()
    }

    fn perform(&mut self, step: Step) {
        self.schedule.perform(step);
    }

    fn wait(&mut self) -> Rest<'_> {
        self.schedule.wait()
    }
}

pub fn schedule(algorithm: Algorithm, participant: &Participant, call: &Outline) -> Schedule {
    let mut fabric = SharedCores { schedule: Schedule::default(), element: call.element };
    run_to_end(algorithm::run(&mut fabric, algorithm, participant, call));
    fabric.schedule
}

#[test]
fn one_member_combines_a_short_vector() {
    for size in [3, 8, 32] {
        for (kind, root, trips) in [(Kind::Reduce, size - 1, 1), (Kind::Allreduce, 0, 2)] {
            let case = Case { root, shares_cores: true, ..Case::new(kind, LONG_VECTOR) };
            let processes = run_default(case, &cluster(size, None));
            assert_eq!(messages(&processes), trips * (size - 1), "{case:?}");
        }
    }
}

#[test]
fn reductions_are_right_on_every_level() {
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
fn an_allreduce_in_place_keeps_the_order_of_its_operands() {
    let case = Case::new(Kind::Allreduce, LONG_VECTOR / 2);
    let case = Case { in_place: true, commutes: false, shares_cores: true, ..case };
    run_default(case, &cluster(7, None));
}
