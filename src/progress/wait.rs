//! The one wait loop: full progress, then spin, yield and sleep.

use super::stall::Stall;
use super::standby::{Standby, count_pass};
use super::yielding::{owns_core, yield_core};
use super::{Awaited, counters, executor, state};
use crate::base::lock;
use crate::base::settings;
use crate::tools::profile;
use crate::transport;
use std::time::{Duration, Instant};

/// Idle passes between yields when the core is ours: some tens of microseconds.
const SPINS: u32 = 2000;
/// One yield can outlast the whole polling time, and sleeping costs far more than another.
const YIELDS_BEFORE_SLEEP: u32 = 32;
const FIRST_TIMED_WAIT: Duration = Duration::from_micros(50);
const LONGEST_TIMED_WAIT: Duration = Duration::from_millis(2);

/// How many times a receive may look at its sender's ring alone: a few microseconds. A profile
/// needs all waiting to be in the wait loop.
#[inline(always)]
pub(crate) fn undivided_spins() -> u32 {
    if owns_core() && !executor::has_deferred_work() {
        100 * u32::from(!profile::is_on())
    } else {
        0
    }
}

/// Looks at `done` alone for about as long, unless a record wants attention first.
#[inline(always)]
pub fn spin_briefly(mut done: impl FnMut() -> bool) -> bool {
    for _ in 0..undivided_spins() {
        std::hint::spin_loop();
        if done() {
            return true;
        } else if transport::has_records() {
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
    let _waiting = transport::Waiting::begin();
    if profile::is_on() {
        return wait_timed(&awaited, &mut done);
    }
    keep_waiting(awaited, done, |_| {});
}

/// [`wait_for`] a change of memory that may come without a ring: from a device, or through a pointer.
#[inline(always)]
pub fn wait_for_store(awaited: impl Fn() -> Awaited, mut done: impl FnMut() -> bool) {
    if !done() && !spin_briefly(&mut done) {
        state().store_waiters.set(state().store_waiters.get() + 1);
        wait_for(awaited, done);
        state().store_waiters.set(state().store_waiters.get() - 1);
    }
}

#[cold]
fn wait_timed(awaited: &dyn Fn() -> Awaited, done: &mut dyn FnMut() -> bool) {
    keep_waiting(awaited, done, profile::time_passes());
}

#[inline(always)]
fn keep_waiting(
    awaited: impl Fn() -> Awaited,
    mut done: impl FnMut() -> bool,
    mut after_pass: impl FnMut(bool),
) {
    let (mut idle, mut standby) = (Idle::default(), Standby::default());
    loop {
        let moved = executor::progress_sparingly();
        count_pass();
        if done() {
            return;
        }
        if lock::is_threaded() && standby.step_back(&mut done, &awaited) {
            after_pass(false);
            continue;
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
    let idle_polls = &state().idle_polls;
    counters::POLLS.add(1);
    count_pass();
    let moved = executor::progress_sparingly();
    // What the caller looks for may lie behind other messages.
    let done = done() || moved && executor::progress_in_turn() && done();
    idle_polls.set(if moved || done { 0 } else { idle_polls.get() + 1 });
    if !moved && !done {
        in_vain();
        state().protocol().on_idle();
    }
    if idle_polls.get() > if owns_core() { SPINS } else { 0 } {
        idle_polls.set(0);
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
    timed_waits: u32,
}

impl Idle {
    #[inline(never)]
    fn rest(&mut self, done: &mut dyn FnMut() -> bool, awaited: &dyn Fn() -> Awaited) {
        let now = yield_core();
        self.yields += 1;
        let spin_time = Duration::from_micros(settings::SPIN_MICROSECONDS.get() as u64);
        let idle_for = now - *self.since.get_or_insert(now);
        if idle_for >= spin_time && (self.yields >= YIELDS_BEFORE_SLEEP || spin_time.is_zero()) {
            self.sleep(done, awaited);
        }
    }

    /// Sleeps until there is news.
    fn sleep(&mut self, done: &mut dyn FnMut() -> bool, awaited: &dyn Fn() -> Awaited) {
        let rung_on_room = state().protocol().wake_me_on_room();
        let bell = transport::doorbell();
        let mut stall = Stall { bell, armed: bell.arm(), done, awaited };
        if stall.has_news() {
            *self = Idle::default();
            return;
        }
        let limit = (!rung_on_room)
            .then(|| (FIRST_TIMED_WAIT * (1 << self.timed_waits.min(6))).min(LONGEST_TIMED_WAIT));
        self.timed_waits += 1;
        counters::SLEEPS.add(1);
        if stall.sleep(limit) {
            *self = Idle::default();
        }
    }
}
