//! The name of the MPI function that is running, for messages about where a rank is.

use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

static NONE: &str = "no MPI call";
static CURRENT: AtomicPtr<&'static str> = AtomicPtr::new((&raw const NONE).cast_mut());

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

/// The call of the thread that holds the lock.
pub fn current() -> &'static str {
    // SAFETY: only references to statics are stored, and nothing writes through them.
    unsafe { *CURRENT.load(Relaxed) }
}
