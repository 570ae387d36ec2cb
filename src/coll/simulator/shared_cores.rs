//! Schedules of ranks that take turns on their node's cores.

use crate::coll::algorithm::{self, Algorithm, Participant};
use crate::coll::fabric::{Fabric, Rest, Step, run_to_end};
use crate::coll::outline::Outline;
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
