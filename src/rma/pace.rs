//! Progress from calls that never wait.

use crate::base::lock::Global;
use crate::progress;
use std::cell::Cell;
use std::time::{Duration, Instant};

/// Calls that never wait, between two passes of progress: at least so many, and under thrice that.
const FEWEST_CALLS: u32 = 16;
/// How long such calls keep a shared core. A yield can lose it for milliseconds, and most of them
/// are work, not polling.
const TIME_SLICE: Duration = Duration::from_micros(100);

// SAFETY: used only inside the engine.
static CALLS_LEFT: Global<Cell<u32>> = unsafe { Global::new(Cell::new(FEWEST_CALLS)) };

/// Programs wait for each other by polling a window, so such calls must keep everything moving.
#[inline(always)]
pub fn progress_occasionally() {
    if !may_skip_progress() {
        progress_or_yield();
    }
}

/// Counts a call that makes no progress, unless it is time for one that does.
#[inline(always)]
pub fn may_skip_progress() -> bool {
    CALLS_LEFT.get().checked_sub(1).map(|left| CALLS_LEFT.set(left)).is_some()
}

/// A fixed number would put every pass at one point of a program's loop. If it holds a mutex in the
/// window there, the origins that it serves would never find that free.
fn calls_until_next_pass() -> u32 {
    // SAFETY: used only inside the engine.
    static RANDOM: Global<Cell<u32>> = unsafe { Global::new(Cell::new(0)) };
    RANDOM.update(|state| state.wrapping_mul(1_664_525).wrapping_add(1_013_904_223));
    FEWEST_CALLS + (RANDOM.get() >> 24) % (2 * FEWEST_CALLS)
}

#[inline(never)]
fn progress_or_yield() {
    // SAFETY: used only inside the engine.
    static TIME_SLICE_BEGAN: Global<Cell<Option<Instant>>> =
        unsafe { Global::new(Cell::new(None)) };
    CALLS_LEFT.set(calls_until_next_pass());
    if TIME_SLICE_BEGAN.get().is_some_and(|began| began.elapsed() < TIME_SLICE) {
        progress::progress();
    } else {
        progress::poll_in_passing(|| false);
        TIME_SLICE_BEGAN.set(Some(Instant::now()));
    }
}
