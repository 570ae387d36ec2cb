//! A rank's part in `mpirun --profile`: what its calls note.
//!
//! Calls are timed behind the test that the lock makes anyway.

use super::sums::{Event, Frame, Sums};
use super::ticks;
use crate::base::lock::{self, Global};
use std::cell::RefCell;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use stride_common::profile::{Choice, Handover, Kind};

/// A thread's outermost call. Those that its callbacks make count as part of it.
#[derive(Clone, Copy)]
struct Running {
    frame: Frame,
    nested: u32,
    polled_in_vain: bool,
    is_listed: bool,
}

static IS_ON: AtomicBool = AtomicBool::new(false);
// SAFETY: used only inside the engine.
static SUMS: Global<RefCell<Option<Sums>>> = unsafe { Global::new(RefCell::new(None)) };

thread_local! {
    static RUNNING: RefCell<Option<Running>> = const { RefCell::new(None) };
}

#[inline(always)]
pub fn is_on() -> bool {
    IS_ON.load(Relaxed)
}

/// The lock must not have been switched off yet.
pub fn start() {
    SUMS.replace(Some(Sums::new()));
    IS_ON.store(true, Relaxed);
    lock::time_calls(begin_call, end_call);
}

fn with_sums(change: impl FnOnce(&mut Sums)) {
    if let Some(sums) = SUMS.borrow_mut().as_mut() {
        change(sums);
    }
}

fn with_call(change: impl FnOnce(&mut Running)) {
    RUNNING.with_borrow_mut(|call| call.as_mut().map(change));
}

fn begin_call(name: &'static str) {
    RUNNING.with_borrow_mut(|call| match call {
        Some(outer) => outer.nested += 1,
        None => {
            let start = ticks::now();
            let frame =
                Frame { name, start, waiting: 0, bytes: 0, received_bytes: 0, context: None };
            *call = Some(Running { frame, nested: 0, polled_in_vain: false, is_listed: false })
        }
    });
}

fn end_call() {
    let Some(call @ Running { frame, nested, .. }) = RUNNING.take() else { return };
    if nested > 0 {
        return RUNNING.set(Some(Running { nested: nested - 1, polled_in_vain: false, ..call }));
    }
    let total = ticks::since(frame.start);
    let waiting = if call.polled_in_vain { total } else { frame.waiting.min(total) };
    with_sums(|sums| {
        if call.is_listed {
            sums.open.retain(|(open, _)| open.start != frame.start);
        }
        sums.add(Event::Call(Frame { waiting, ..frame }, total));
        if let Some(weight) = sums.sites.sample(sums.rate.duration(total)) {
            let callers = sums.sites.callers();
            sums.add(Event::Sample { name: frame.name, callers, weight, total, waiting });
        }
    });
}

/// Gives what to call after each pass of a wait, with whether it moved anything. The others are waiting time.
pub fn time_passes() -> impl FnMut(bool) {
    let mut last = ticks::now();
    move |moved| {
        let before = std::mem::replace(&mut last, ticks::now());
        if !moved {
            with_call(|call| call.frame.waiting += last.saturating_sub(before));
        }
    }
}

/// The call may never return, and a profile that is cut short must still show it.
#[cold]
pub fn note_long_wait() {
    with_call(|call| {
        if !std::mem::replace(&mut call.is_listed, true) {
            with_sums(|sums| sums.open.push((call.frame, sums.sites.callers())));
        }
    });
}

/// The call's time goes to the first communicator that it names.
#[cold]
pub fn note_communicator(context: u64, name: &str, ranks: usize) {
    with_call(|call| _ = call.frame.context.get_or_insert(context));
    with_sums(|sums| sums.name_communicator(context, name, ranks));
}

/// The call has completed a send or a receive of the program's.
#[cold]
pub fn note_completion(context: u64, received_bytes: usize) {
    with_call(|Running { frame, .. }| {
        frame.context.get_or_insert(context);
        frame.received_bytes += received_bytes as u64;
    });
}

/// A test or a probe found nothing to do, so all of its time was waiting.
#[cold]
pub fn note_vain_poll() {
    with_call(|call| call.polled_in_vain = true);
}

/// Counts a message, or a rank's part in a collective, for its call and among the sizes.
pub fn note_size(kind: Kind, bytes: usize) {
    with_call(|call| call.frame.bytes += bytes as u64);
    with_sums(|sums| sums.add(Event::Size(kind, bytes)));
}

/// Counts bytes for the heat map. The ends are this process's numbers for its peers.
pub fn note_traffic(kind: Kind, from: u32, to: u32, bytes: usize) {
    with_sums(|sums| sums.add(Event::Traffic((kind, from, to), bytes)));
}

#[cold]
pub fn note_message(kind: Kind, from: u32, to: u32, bytes: usize) {
    note_size(kind, bytes);
    note_traffic(kind, from, to, bytes);
}

pub fn note_algorithm(choice: Choice, bytes: usize) {
    with_sums(|sums| sums.add_algorithm(choice, bytes));
}

/// Ends the recording, the call that is running included.
pub fn finish(ranks: usize) -> Option<Handover> {
    end_call();
    IS_ON.store(false, Relaxed);
    SUMS.take().map(|mut sums| sums.handover(ranks as u32, false))
}

/// What has been recorded, for a rank that goes on.
pub fn so_far(ranks: usize) -> Option<Handover> {
    SUMS.borrow_mut().as_mut().map(|sums| sums.handover(ranks as u32, true))
}
