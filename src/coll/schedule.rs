//! The fabric that records one rank's steps, for the simulator and `stride-info plan`.

use super::algorithm::{self, Algorithm, Participant};
use super::fabric::{Fabric, Rest, Step, run_to_end};
use super::outline::Outline;
use super::span::{Area, Span};

#[derive(Debug, Default)]
pub struct Schedule {
    pub steps: Vec<Step>,
    /// The most that was in use at once.
    pub scratch_len: usize,
    scratch_in_use: usize,
    element: usize,
}

impl Schedule {
    /// The algorithm is one that `select::choose` may give for this call.
    pub fn of(algorithm: Algorithm, participant: &Participant, call: &Outline) -> Schedule {
        let mut schedule = Schedule { element: call.element, ..Schedule::default() };
        run_to_end(algorithm::run(&mut schedule, algorithm, participant, call));
        schedule
    }

    /// The destination and size of each message that this rank sends.
    pub fn sends(&self) -> impl Iterator<Item = (usize, usize)> {
        self.steps.iter().filter_map(|step| match step {
            Step::Send { to, data } => Some((*to, data.len)),
            _ => None,
        })
    }
}

impl Fabric for Schedule {
    fn element(&self) -> usize {
        self.element
    }

    fn scratch(&mut self, len: usize) -> Span {
        self.scratch_in_use += len;
        self.scratch_len = self.scratch_len.max(self.scratch_in_use);
        Span { area: Area::Scratch, offset: self.scratch_in_use - len, len }
    }

    fn scratch_mark(&mut self) -> &mut usize {
        &mut self.scratch_in_use
    }

    fn perform(&mut self, step: Step) {
        self.steps.push(step);
    }

    fn wait(&mut self) -> Rest<'_> {
        if !matches!(self.steps.last(), None | Some(Step::Wait)) {
            self.steps.push(Step::Wait);
        }
        Rest::NOTHING
    }
}
