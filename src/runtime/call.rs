//! The name of the MPI function that is running, for messages about where a rank is.

use std::sync::atomic::{AtomicPtr, Ordering::Relaxed};

static NONE: &str = "no MPI call";
static CURRENT: AtomicPtr<&'static str> = AtomicPtr::new((&raw const NONE).cast_mut());

#[inline(always)]
pub fn set(name: &'static &'static str) {
    CURRENT.store(std::ptr::from_ref(name).cast_mut(), Relaxed);
}

/// The call that entered the engine last. Another thread's may replace it once the lock is released.
pub fn current() -> &'static str {
    // SAFETY: only references to statics are stored, and nothing writes through them.
    unsafe { *CURRENT.load(Relaxed) }
}
