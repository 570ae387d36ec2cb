//! A profile's sums of time and bytes, and what is handed over of them.

use super::call_sites::Sites;
use super::callers::Callers;
use super::ticks::{self, Rate};
use crate::base::Map;
use std::collections::BTreeMap;
use std::time::Duration;
use stride_common::profile::{
    Algorithm, Call, Choice, Communicator, Cost, Handover, Kind, Record, Size, Traffic,
};

/// The program's work between calls evicts the tables, so they are updated for many events at once.
const BATCH: usize = 256;
/// Past so many rows of algorithms, new ones lose their communicator's name.
const NAMED_CHOICES: usize = 1000;
/// Past so many communicators, new ones are summed under this context.
const MOST_COMMUNICATORS: usize = 1000;
const OTHER_COMMUNICATORS: u64 = u64::MAX;

#[derive(Clone, Copy, Default)]
struct Tally {
    count: u64,
    bytes: u64,
}

impl Tally {
    fn add(&mut self, bytes: usize) {
        self.count += 1;
        self.bytes += bytes as u64;
    }
}

/// One of the program's calls. Its times are in ticks.
#[derive(Clone, Copy)]
pub struct Frame {
    pub name: &'static str,
    pub start: u64,
    pub waiting: u64,
    pub bytes: u64,
    pub received_bytes: u64,
    pub context: Option<u64>,
}

pub enum Event {
    /// With its length.
    Call(Frame, u64),
    /// A call that stands for `weight` of its site's.
    Sample {
        name: &'static str,
        callers: Callers,
        weight: u64,
        total: u64,
        waiting: u64,
    },
    Size(Kind, usize),
    Traffic((Kind, u32, u32), usize),
}

pub struct Sums {
    events: Vec<Event>,
    pub rate: Rate,
    /// By the address of the function's name, which is quicker to compare than its letters.
    calls: Map<*const str, Call>,
    sizes: Map<(Kind, u64), Tally>,
    traffic: Map<(Kind, u32, u32), Tally>,
    algorithms: BTreeMap<Choice, Tally>,
    /// By context.
    communicators: Map<u64, Communicator>,
    pub sites: Sites,
    /// The calls that have waited long and not returned.
    pub open: Vec<(Frame, Callers)>,
}

impl Frame {
    fn add_to(
        &self,
        calls: &mut Map<*const str, Call>,
        communicators: &mut Map<u64, Communicator>,
        total: Duration,
        waiting: Duration,
    ) {
        let named = || Call { name: self.name.into(), ..Call::default() };
        let call = calls.entry(self.name).or_insert_with(named);
        call.count += 1;
        call.total_ns += total.as_nanos() as u64;
        call.waiting_ns += waiting.as_nanos() as u64;
        call.longest_ns = call.longest_ns.max(total.as_nanos() as u64);
        call.bytes += self.bytes;
        call.received_bytes += self.received_bytes;
        if let Some(context) = self.context {
            match communicators.get_mut(&context) {
                Some(row) => row.cost.add(1, total, waiting),
                None => communicators
                    .entry(OTHER_COMMUNICATORS)
                    .or_default()
                    .cost
                    .add(1, total, waiting),
            }
        }
    }
}

impl Sums {
    pub fn new() -> Sums {
        Sums {
            events: Vec::with_capacity(BATCH),
            rate: Rate::new(),
            calls: Map::default(),
            sizes: Map::default(),
            traffic: Map::default(),
            algorithms: BTreeMap::new(),
            communicators: Map::default(),
            sites: Sites::default(),
            open: Vec::new(),
        }
    }

    #[inline(always)]
    pub fn add(&mut self, event: Event) {
        self.events.push(event);
        if self.events.len() == BATCH {
            self.sum_events();
        }
    }

    /// Returns the time since the start.
    #[cold]
    fn sum_events(&mut self) -> Duration {
        let elapsed = self.rate.update();
        let time = |ticks| self.rate.duration(ticks);
        for event in self.events.drain(..) {
            match event {
                Event::Call(frame, total) => {
                    let waiting = time(frame.waiting);
                    frame.add_to(&mut self.calls, &mut self.communicators, time(total), waiting)
                }
                Event::Sample { name, callers, weight, total, waiting } => {
                    self.sites.cost_of(name, callers).add(weight, time(total), time(waiting))
                }
                Event::Size(kind, bytes) => {
                    let up_to = if bytes == 0 { 0 } else { (bytes as u64).next_power_of_two() };
                    self.sizes.entry((kind, up_to)).or_default().add(bytes)
                }
                Event::Traffic(pair, bytes) => self.traffic.entry(pair).or_default().add(bytes),
            }
        }
        elapsed
    }

    pub fn name_communicator(&mut self, context: u64, name: &str, ranks: usize) {
        let communicators = &mut self.communicators;
        if communicators.len() < MOST_COMMUNICATORS || communicators.contains_key(&context) {
            let row = communicators.entry(context).or_default();
            row.ranks = ranks;
            if row.name != name {
                name.clone_into(&mut row.name);
            }
        }
    }

    pub fn add_algorithm(&mut self, mut choice: Choice, bytes: usize) {
        if self.algorithms.len() >= NAMED_CHOICES && !self.algorithms.contains_key(&choice) {
            choice.communicator.clear();
        }
        self.algorithms.entry(choice).or_default().add(bytes);
    }

    /// Peers from `ranks` on belong to other jobs, and have no place in the heat map.
    pub fn handover(&mut self, ranks: u32, partial: bool) -> Handover {
        let elapsed = self.sum_events();
        let (mut calls, mut communicators) = (self.calls.clone(), self.communicators.clone());
        let sites = self.sites.list(self.open.iter().map(|(frame, callers)| {
            let (mut cost, time) = (Cost::default(), self.rate.duration(ticks::since(frame.start)));
            frame.add_to(&mut calls, &mut communicators, time, time);
            cost.add(1, time, time);
            ((frame.name, *callers), cost)
        }));
        let communicators = BTreeMap::from_iter(communicators).into_iter();
        let mut calls = Vec::from_iter(calls.into_values());
        calls.sort_by(|one, other| one.name.cmp(&other.name));
        let sizes = BTreeMap::from_iter(self.sizes.clone()).into_iter();
        let traffic = BTreeMap::from_iter(self.traffic.clone())
            .into_iter()
            .filter(|((_, from, to), _)| *from.max(to) < ranks);
        let algorithms = self.algorithms.clone().into_iter();
        let record = Record {
            partial,
            communicators: communicators
                .map(|(context, row)| Communicator { id: format!("{context:016x}"), ..row })
                .collect(),
            elapsed_ns: elapsed.as_nanos() as u64,
            calls,
            sizes: sizes
                .map(|((kind, up_to), Tally { count, bytes })| Size { kind, up_to, count, bytes })
                .collect(),
            traffic: traffic
                .map(|((kind, from, to), Tally { count, bytes })| Traffic {
                    kind,
                    from,
                    to,
                    count,
                    bytes,
                })
                .collect(),
            algorithms: algorithms
                .map(|(choice, Tally { count, bytes })| Algorithm { choice, count, bytes })
                .collect(),
        };
        Handover { record, sites }
    }
}
