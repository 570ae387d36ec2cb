//! The name of the MPI function that is running, for messages about where a rank is.

use std::cell::Cell;
use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

static NONE: &str = "no MPI call";
static CURRENT: AtomicPtr<&'static str> = AtomicPtr::new((&raw const NONE).cast_mut());

thread_local! {
    /// A call that runs beside the engine, and so must leave [`CURRENT`] alone.
    static CONCURRENT: Cell<Option<&'static str>> = const { Cell::new(None) };
}

/// Runs a call that does not enter the engine.
pub fn concurrently<R>(name: &'static str, work: impl FnOnce() -> R) -> R {
    CONCURRENT.set(Some(name));
    let result = work();
    CONCURRENT.set(None);
    result
}

#[inline(always)]
pub fn set(name: &'static &'static str) {
    CURRENT.store(std::ptr::from_ref(name).cast_mut(), Relaxed);
}

/// Puts the name back after `work`, during which other threads and callbacks may make calls.
#[inline(always)]
pub(super) fn keeping<R>(work: impl FnOnce() -> R) -> R {
    let name = CURRENT.load(Relaxed);
    let result = work();
    CURRENT.store(name, Relaxed);
    result
}

/// This thread's concurrent call, or else the call of the thread that holds the lock.
pub fn current() -> &'static str {
    // SAFETY: only references to statics are stored, and nothing writes through them.
    CONCURRENT.get().unwrap_or_else(|| unsafe { *CURRENT.load(Relaxed) })
}
