//! The one wait loop: full progress, then spin, yield and sleep.

use super::stall::{Awaited, Stall};
use super::yielding::{owns_core, yield_core};
use super::{counters, partner, progress, receive};
use crate::runtime::lock::{self, Global};
use crate::runtime::{profile, settings};
use crate::transport::shm;
use std::cell::Cell;
use std::time::{Duration, Instant};

/// Idle passes between yields when the core is ours: some tens of microseconds.
const SPINS: u32 = 2000;
/// One yield can outlast the whole polling time, and sleeping costs far more than another.
const YIELDS_BEFORE_SLEEP: u32 = 32;
const FIRST_NAP: Duration = Duration::from_micros(50);
const LONGEST_NAP: Duration = Duration::from_millis(2);

/// How many times a receive may look at its sender's ring alone: a few microseconds. A profile
/// needs all waiting to be in the wait loop.
#[inline(always)]
pub(super) fn undivided_spins() -> u32 {
    if owns_core() && !progress::has_chores() { 100 * u32::from(!profile::is_on()) } else { 0 }
}

/// Looks at `done` alone for about as long, unless a record wants attention first.
#[inline(always)]
pub fn spin_briefly(mut done: impl FnMut() -> bool) -> bool {
    for _ in 0..undivided_spins() {
        std::hint::spin_loop();
        if done() {
            return true;
        } else if shm::has_records() {
            break;
        }
    }
    false
}

/// Makes progress until `done`. Whoever changes what `done` looks at from outside must ring this
/// process's doorbell. The lock is released meanwhile, so nothing may be borrowed.
#[inline(always)]
pub fn wait_until(done: impl FnMut() -> bool) {
    wait_for(|| Awaited::Transfers, done);
}

/// [`wait_until`], for a caller that can tell a report of deadlock what it waits for.
#[inline(always)]
pub fn wait_for(awaited: impl Fn() -> Awaited, mut done: impl FnMut() -> bool) {
    if done() {
        return;
    }
    let _waiting = shm::Waiting::begin();
    if profile::is_on() {
        return wait_timed(&awaited, &mut done);
    }
    keep_waiting(awaited, done, |_| {});
}

/// The passes in which nothing moved are the profile's waiting time.
#[cold]
fn wait_timed(awaited: &dyn Fn() -> Awaited, done: &mut dyn FnMut() -> bool) {
    let mut last = Instant::now();
    keep_waiting(awaited, done, |moved| {
        let before = std::mem::replace(&mut last, Instant::now());
        if !moved {
            profile::note_waiting(last - before);
        }
    });
}

#[inline(always)]
fn keep_waiting(
    awaited: impl Fn() -> Awaited,
    mut done: impl FnMut() -> bool,
    mut after_pass: impl FnMut(bool),
) {
    let mut idle = Idle::default();
    loop {
        let moved = progress::progress_sparingly();
        if done() {
            return;
        }
        if moved {
            idle = Idle::default();
        } else if idle.spins < SPINS && owns_core() {
            idle.spins += 1;
        } else {
            idle.rest(&mut done, &awaited);
        }
        lock::share();
        after_pass(moved);
    }
}

/// One pass of progress for a call that must not wait, and then whether `done`. A program that
/// polls in a loop must not keep the core from the rank that it is waiting for.
#[inline]
pub fn poll(done: impl FnMut() -> bool) -> bool {
    look(done, || {
        if profile::is_on() {
            profile::note_vain_poll();
        }
    })
}

/// [`poll`], for a call that does other work too, and so has not merely waited if nothing moves.
#[inline]
pub fn poll_in_passing(done: impl FnMut() -> bool) -> bool {
    look(done, || {})
}

#[inline]
fn look(mut done: impl FnMut() -> bool, in_vain: impl FnOnce()) -> bool {
    static IDLE_POLLS: Global<Cell<u32>> = Global::new(Cell::new(0));
    counters::POLLS.add(1);
    let moved = progress::progress_sparingly();
    // What the caller looks for may lie behind other messages.
    let done = done() || moved && progress::progress() && done();
    IDLE_POLLS.set(if moved || done { 0 } else { IDLE_POLLS.get() + 1 });
    if !moved && !done {
        in_vain();
        receive::reconsider_bound();
    }
    if IDLE_POLLS.get() > if owns_core() { SPINS } else { 0 } {
        IDLE_POLLS.set(0);
        yield_core();
    }
    done
}

/// Makes one pass of progress and, unless that moved something or `done`, sleeps without polling.
pub fn sleep_until_news(mut done: impl FnMut() -> bool) {
    Idle::default().sleep(&mut done, &|| Awaited::Transfers);
}

#[derive(Default)]
struct Idle {
    spins: u32,
    yields: u32,
    since: Option<Instant>,
    naps: u32,
}

impl Idle {
    #[inline(never)]
    fn rest(&mut self, done: &mut dyn FnMut() -> bool, awaited: &dyn Fn() -> Awaited) {
        let now = yield_core();
        self.yields += 1;
        let patience = Duration::from_micros(settings::SPIN_MICROSECONDS.get() as u64);
        let idle_for = now - *self.since.get_or_insert(now);
        if idle_for >= patience && (self.yields >= YIELDS_BEFORE_SLEEP || patience.is_zero()) {
            self.sleep(done, awaited);
        }
    }

    /// Sleeps until there is news.
    fn sleep(&mut self, done: &mut dyn FnMut() -> bool, awaited: &dyn Fn() -> Awaited) {
        let rung_on_room = partner::wake_me_on_room();
        let mut stall = Stall { armed: shm::doorbell().arm(), done, awaited };
        if stall.has_news() {
            *self = Idle::default();
            return;
        }
        let nap = (!rung_on_room).then(|| (FIRST_NAP * (1 << self.naps.min(6))).min(LONGEST_NAP));
        self.naps += 1;
        counters::SLEEPS.add(1);
        if stall.sleep(nap) {
            *self = Idle::default();
        }
    }
}
