//! Progress from calls that never wait.

use crate::base::lock::Global;
use crate::progress;
use std::cell::Cell;
use std::time::{Duration, Instant};

/// Calls that never wait, between two passes of progress.
const CALLS_PER_PASS: u32 = 32;
/// How long such calls keep a shared core. A yield can lose it for milliseconds, and most of them
/// are work, not polling.
const TIME_SLICE: Duration = Duration::from_micros(100);

/// Programs wait for each other by polling a window, so such calls must keep everything moving.
#[inline(always)]
pub fn progress_occasionally() {
    // SAFETY: used only inside the engine.
    static CALLS: Global<Cell<u32>> = unsafe { Global::new(Cell::new(0)) };
    CALLS.set(CALLS.get().wrapping_add(1));
    if CALLS.get().is_multiple_of(CALLS_PER_PASS) {
        progress_or_yield();
    }
}

#[inline(never)]
fn progress_or_yield() {
    // SAFETY: used only inside the engine.
    static TIME_SLICE_BEGAN: Global<Cell<Option<Instant>>> =
        unsafe { Global::new(Cell::new(None)) };
    if TIME_SLICE_BEGAN.get().is_some_and(|began| began.elapsed() < TIME_SLICE) {
        progress::progress();
    } else {
        progress::poll_in_passing(|| false);
        TIME_SLICE_BEGAN.set(Some(Instant::now()));
    }
}
