//! The primitives under the locks and the protocols in shared memory. `tests/loom` swaps in models of them.

pub use crossbeam_utils::Backoff;
pub use parking_lot::RawMutex;
use rustix::thread::{MembarrierCommand, futex, membarrier};
use std::sync::atomic::compiler_fence;
pub use std::sync::atomic::{
    AtomicBool, AtomicU8, AtomicU32, AtomicU64, AtomicUsize, Ordering, fence,
};
use std::time::{Duration, Instant};
pub use std::{hint::spin_loop, thread::sleep, thread::yield_now};

/// Memory that two processes take turns to use, by a protocol of atomics around it.
#[derive(Default)]
#[repr(transparent)]
pub struct UnsafeCell<T>(std::cell::UnsafeCell<T>);

impl<T> UnsafeCell<T> {
    pub const fn new(value: T) -> Self {
        UnsafeCell(std::cell::UnsafeCell::new(value))
    }

    #[inline(always)]
    pub fn with<R>(&self, read: impl FnOnce(*const T) -> R) -> R {
        read(self.0.get())
    }

    #[inline(always)]
    pub fn with_mut<R>(&self, write: impl FnOnce(*mut T) -> R) -> R {
        write(self.0.get())
    }
}

/// Several times what a store that misses every cache takes to become visible.
const STORE_DELAY: Duration = Duration::from_micros(1);

/// The frequent side of a store-then-load handshake. It is free: the processor may still load first,
/// and the other side allows for that.
#[inline(always)]
pub fn light_fence() {
    compiler_fence(Ordering::SeqCst);
}

/// The rare side. A process that did not see our store had already issued its own, so this waits for
/// such stores to arrive. That nearly always suffices, and so the caller must also look again later.
/// Only an interrupt to every core, which those that compute would pay for, could make it certain.
pub fn heavy_fence() {
    fence(Ordering::SeqCst);
    let start = Instant::now();
    while start.elapsed() < STORE_DELAY {
        spin_loop();
    }
}

/// Makes `change`, and then fences every running thread of this process. The first call waits for
/// milliseconds before the change.
pub fn fence_own_threads_after(change: impl FnOnce()) {
    let registered = membarrier(MembarrierCommand::RegisterPrivateExpedited);
    change();
    fence(Ordering::SeqCst);
    if registered.and_then(|()| membarrier(MembarrierCommand::PrivateExpedited)).is_err() {
        // By then each core has taken a timer interrupt, which drains its stores.
        sleep(Duration::from_millis(20));
    }
}

#[inline(always)]
pub fn this_thread() -> usize {
    // SAFETY: it has no preconditions.
    unsafe { libc::pthread_self() as usize }
}

/// Sleeps while `word` holds `value`. It may return early for no reason.
pub fn sleep_while(word: &AtomicU32, value: u32, limit: Option<Duration>) {
    let limit = limit.and_then(|limit| futex::Timespec::try_from(limit).ok());
    // Every failure (changed word, signal, time-out) means "look again".
    let _ = futex::wait(word, futex::Flags::empty(), value, limit.as_ref());
}

pub fn wake_all(word: &AtomicU32) {
    // It fails only for a bad address, which a reference is not.
    let _ = futex::wake(word, futex::Flags::empty(), i32::MAX as u32);
}

/// Keeps the processor from starting later loads early. It is for speed, and promises no order.
#[inline(always)]
pub fn hold_back_loads() {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 processor has the instruction, and it changes no state.
    unsafe {
        std::arch::x86_64::_mm_lfence();
    }
}

#[inline(always)]
pub fn prefetch_to_write<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch has no effect that a program can see, and older processors ignore this one.
    unsafe {
        std::arch::asm!("prefetchw [{}]", in(reg) value, options(nostack, readonly, preserves_flags));
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}

#[inline(always)]
pub fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: a prefetch has no effect that a program can see.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast());
    }
    #[cfg(not(target_arch = "x86_64"))]
    let _ = value;
}
