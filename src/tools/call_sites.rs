//! A profile's time by the place in the program that made the call.

use super::callers::{Callers, Finder};
use super::stack::Location;
use crate::base::Map;
use std::time::Duration;
use stride_common::profile::{CallSites, Cost, SiteCost};
use stride_common::site::CodeAddress;

/// Finding the callers may take microseconds, so of the calls shorter than this only a sample pays:
/// the shorter they are, the smaller.
const LONG_CALL: Duration = Duration::from_millis(1);
const FEWEST_ONE_IN: u64 = 128;
/// A sample of fewer calls would mislead, so the first ones all count.
const UNSAMPLED: u64 = 2000;
const MOST_KEPT: usize = 10_000;
const MOST_HANDED_OVER: usize = 200;

#[derive(Default)]
pub struct Sites {
    /// By the address of the function's name.
    costs: Map<(*const str, Callers), (&'static str, Cost)>,
    finder: Finder,
    /// Each with its build id.
    files: Vec<(String, Vec<u8>)>,
    /// An index into those and an offset. Finding them takes a search through all loaded files.
    located: Map<usize, (usize, usize)>,
    calls: u64,
    random: u64,
}

impl Sites {
    /// For a call that is about to return: how many calls it stands for, if it is in the sample.
    pub fn sample(&mut self, total: Duration) -> Option<u64> {
        self.calls += 1;
        if self.calls <= UNSAMPLED {
            return Some(1);
        } else if self.calls == UNSAMPLED + 1 {
            self.random = crate::base::random_u64();
        }
        // A fixed stride could fall in step with the program's loop.
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let times_shorter = LONG_CALL.as_nanos() as u64 / (total.as_nanos() as u64).max(1);
        let weight = times_shorter.clamp(1, FEWEST_ONE_IN);
        (self.random >> 40).is_multiple_of(weight).then_some(weight)
    }

    pub fn cost_of(&mut self, call: &'static str, mut callers: Callers) -> &mut Cost {
        if self.costs.len() >= MOST_KEPT && !self.costs.contains_key(&(call as _, callers)) {
            callers = Callers::default();
        }
        &mut self.costs.entry((call, callers)).or_insert((call, Cost::default())).1
    }

    pub fn callers(&mut self) -> Callers {
        self.finder.callers()
    }

    /// The costliest, among them the calls that have not returned.
    pub fn list(
        &mut self,
        open: impl Iterator<Item = ((&'static str, Callers), Cost)>,
    ) -> CallSites {
        let mut all = Vec::from_iter(
            self.costs
                .iter()
                .map(|(&(_, callers), &(call, cost))| ((call, callers), cost))
                .chain(open),
        );
        all.sort_by_key(|(_, cost)| std::cmp::Reverse(cost.total_ns));
        let costs = all.into_iter().take(MOST_HANDED_OVER).map(|((call, callers), cost)| {
            let callers = callers.into_iter().take_while(|&at| at != 0).map(|at| self.locate(at));
            SiteCost { call: call.into(), callers: callers.collect(), cost }
        });
        CallSites { costs: costs.collect(), files: self.files.clone() }
    }

    fn locate(&mut self, address: usize) -> (usize, usize) {
        *self.located.entry(address).or_insert_with(|| {
            let CodeAddress { file, build_id, offset } = Location::of(address).to_owned();
            let file = (file, build_id);
            let known = self.files.iter().position(|it| *it == file);
            self.files.extend(known.is_none().then_some(file));
            (known.unwrap_or(self.files.len() - 1), offset)
        })
    }
}
