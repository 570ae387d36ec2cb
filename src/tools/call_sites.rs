//! A profile's time by the place in the program that made the call.

use super::stack::{self, Location};
use crate::base::Map;
use std::time::Duration;
use stride_common::profile::{CallSites, Cost, SiteCost};

/// Enough to see past a program's own wrappers of MPI.
const DEPTH: usize = 6;
/// Finding the callers takes microseconds, so of the calls shorter than this only a sample pays.
const LONG_CALL: Duration = Duration::from_micros(100);
const ONE_IN: u64 = 128;
/// A sample of fewer calls would mislead, so the first ones all count.
const UNSAMPLED: u64 = 2000;
const MOST_KEPT: usize = 10_000;
const MOST_HANDED_OVER: usize = 200;

#[derive(Default)]
pub struct Sites {
    costs: Map<(&'static str, Callers), Cost>,
    /// Whether an address lies in MPI.
    is_in_mpi: Map<usize, bool>,
    calls: u64,
    random: u64,
}

/// Padded with zeros.
pub type Callers = [usize; DEPTH];

impl Sites {
    /// For a call that is about to return.
    pub fn note(&mut self, call: &'static str, total: Duration, waiting: Duration) {
        self.calls += 1;
        if self.calls == 1 {
            self.random = crate::base::random_u64();
        }
        // A fixed stride could fall in step with the program's loop.
        self.random = self.random.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        let weight = match total >= LONG_CALL || self.calls <= UNSAMPLED {
            true => 1,
            false if (self.random >> 40).is_multiple_of(ONE_IN) => ONE_IN,
            false => return,
        };
        let mut callers = self.callers();
        if self.costs.len() >= MOST_KEPT && !self.costs.contains_key(&(call, callers)) {
            callers = Callers::default();
        }
        self.costs.entry((call, callers)).or_default().add(weight, total, waiting);
    }

    pub fn callers(&mut self) -> Callers {
        let (mut callers, mut depth) = (Callers::default(), 0);
        stack::walk(|address, _| {
            let look = || Location::of(address).to_owned().is_in_mpi();
            if depth > 0 || !*self.is_in_mpi.entry(address).or_insert_with(look) {
                callers[depth] = address;
                depth += 1;
            }
            depth < DEPTH
        });
        callers
    }

    /// The costliest, among them the calls that have not returned.
    pub fn list(&self, open: impl Iterator<Item = ((&'static str, Callers), Cost)>) -> CallSites {
        let mut all =
            Vec::from_iter(self.costs.iter().map(|(&site, &cost)| (site, cost)).chain(open));
        all.sort_by_key(|(_, cost)| std::cmp::Reverse(cost.total_ns));
        let mut list = CallSites::default();
        for ((call, callers), cost) in all.into_iter().take(MOST_HANDED_OVER) {
            let depth = callers.iter().take_while(|&&address| address != 0).count();
            let callers = list.compress(stack::locate(&callers[..depth]));
            list.costs.push(SiteCost { call: call.into(), callers, cost });
        }
        list
    }
}
