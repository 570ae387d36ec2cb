//! A rank's part in `mpirun --profile`: sums of time and bytes.
//!
//! Profiling keeps the lock on, so calls are timed behind the test that the lock makes anyway.

use super::call_sites::Sites;
use super::callers::Callers;
use crate::base::Map;
use crate::base::lock::{self, Global};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};
use stride_common::profile::{
    Algorithm, Call, Choice, Communicator, Cost, Handover, Kind, Record, Size, Traffic,
};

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

#[derive(Default)]
struct Sums {
    /// By the address of the function's name, which is quicker to compare than its letters.
    calls: Map<*const str, Call>,
    sizes: Map<(Kind, u64), Tally>,
    traffic: Map<(Kind, u32, u32), Tally>,
    algorithms: BTreeMap<Choice, Tally>,
    /// By context.
    communicators: Map<u64, Communicator>,
    sites: Sites,
    /// The calls that have waited long and not returned, by their start.
    open: Vec<(Frame, Callers)>,
}

/// A thread's outermost call. Those that its callbacks make count as part of it.
#[derive(Clone, Copy)]
struct Frame {
    name: &'static str,
    start: Instant,
    nested: u32,
    waiting: Duration,
    bytes: u64,
    received_bytes: u64,
    context: Option<u64>,
    polled_in_vain: bool,
    is_listed: bool,
}

static IS_ON: AtomicBool = AtomicBool::new(false);
// SAFETY: used only inside the engine.
static SUMS: Global<RefCell<Option<(Instant, Sums)>>> = unsafe { Global::new(RefCell::new(None)) };

thread_local! {
    static FRAME: RefCell<Option<Frame>> = const { RefCell::new(None) };
}

#[inline(always)]
pub fn is_on() -> bool {
    IS_ON.load(Relaxed)
}

/// The lock must not have been switched off yet.
pub fn start() {
    SUMS.replace(Some((Instant::now(), Sums::default())));
    IS_ON.store(true, Relaxed);
    lock::time_calls(begin_call, end_call);
}

fn with_sums(change: impl FnOnce(&mut Sums)) {
    if let Some((_, sums)) = SUMS.borrow_mut().as_mut() {
        change(sums);
    }
}

fn with_frame(change: impl FnOnce(&mut Frame)) {
    FRAME.with_borrow_mut(|frame| frame.as_mut().map(change));
}

fn begin_call(name: &'static str) {
    FRAME.with_borrow_mut(|frame| match frame {
        Some(outer) => outer.nested += 1,
        None => {
            let (start, waiting) = (Instant::now(), Duration::ZERO);
            *frame = Some(Frame {
                name,
                start,
                nested: 0,
                waiting,
                bytes: 0,
                received_bytes: 0,
                context: None,
                polled_in_vain: false,
                is_listed: false,
            })
        }
    });
}

fn end_call() {
    let Some(frame) = FRAME.take() else { return };
    if frame.nested > 0 {
        return FRAME.set(Some(Frame { nested: frame.nested - 1, polled_in_vain: false, ..frame }));
    }
    let total = frame.start.elapsed();
    let waiting = if frame.polled_in_vain { total } else { frame.waiting.min(total) };
    with_sums(|sums| {
        if frame.is_listed {
            sums.open.retain(|(open, _)| open.start != frame.start);
        }
        frame.add_to(&mut sums.calls, &mut sums.communicators, total, waiting);
        sums.sites.note(frame.name, total, waiting);
    });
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

pub fn note_waiting(time: Duration) {
    with_frame(|frame| frame.waiting += time);
}

/// The call may never return, and a profile that is cut short must still show it.
#[cold]
pub fn note_long_wait() {
    with_frame(|frame| {
        if !std::mem::replace(&mut frame.is_listed, true) {
            with_sums(|sums| sums.open.push((*frame, sums.sites.callers())));
        }
    });
}

/// The call's time goes to the first communicator that it names.
#[cold]
pub fn note_communicator(context: u64, name: &str, ranks: usize) {
    with_frame(|frame| _ = frame.context.get_or_insert(context));
    with_sums(|Sums { communicators, .. }| {
        if communicators.len() < MOST_COMMUNICATORS || communicators.contains_key(&context) {
            let row = communicators.entry(context).or_default();
            row.ranks = ranks;
            if row.name != name {
                name.clone_into(&mut row.name);
            }
        }
    });
}

/// The call has completed a send or a receive of the program's.
#[cold]
pub fn note_completion(context: u64, received_bytes: usize) {
    with_frame(|frame| {
        frame.context.get_or_insert(context);
        frame.received_bytes += received_bytes as u64;
    });
}

/// A test or a probe found nothing to do, so all of its time was waiting.
#[cold]
pub fn note_vain_poll() {
    with_frame(|frame| frame.polled_in_vain = true);
}

/// Counts a message, or a rank's part in a collective, for its call and among the sizes.
pub fn note_size(kind: Kind, bytes: usize) {
    let up_to = if bytes == 0 { 0 } else { (bytes as u64).next_power_of_two() };
    with_frame(|frame| frame.bytes += bytes as u64);
    with_sums(|sums| sums.sizes.entry((kind, up_to)).or_default().add(bytes));
}

/// Counts bytes for the heat map. The ends are this process's numbers for its peers.
pub fn note_traffic(kind: Kind, from: u32, to: u32, bytes: usize) {
    with_sums(|sums| sums.traffic.entry((kind, from, to)).or_default().add(bytes));
}

#[cold]
pub fn note_message(kind: Kind, from: u32, to: u32, bytes: usize) {
    note_size(kind, bytes);
    note_traffic(kind, from, to, bytes);
}

pub fn note_algorithm(mut choice: Choice, bytes: usize) {
    with_sums(|sums| {
        if sums.algorithms.len() >= NAMED_CHOICES && !sums.algorithms.contains_key(&choice) {
            choice.communicator.clear();
        }
        sums.algorithms.entry(choice).or_default().add(bytes);
    });
}

/// Ends the recording, the call that is running included.
pub fn finish(ranks: usize) -> Option<Handover> {
    end_call();
    IS_ON.store(false, Relaxed);
    SUMS.take().map(|(start, sums)| sums.handover(start.elapsed(), ranks as u32, false))
}

/// What has been recorded, for a rank that goes on.
pub fn so_far(ranks: usize) -> Option<Handover> {
    SUMS.borrow().as_ref().map(|(start, sums)| sums.handover(start.elapsed(), ranks as u32, true))
}

impl Sums {
    /// Peers from `ranks` on belong to other jobs, and have no place in the heat map.
    fn handover(&self, elapsed: Duration, ranks: u32, partial: bool) -> Handover {
        let (mut calls, mut communicators) = (self.calls.clone(), self.communicators.clone());
        let sites = self.sites.list(self.open.iter().map(|(frame, callers)| {
            let (mut cost, time) = (Cost::default(), frame.start.elapsed());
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
