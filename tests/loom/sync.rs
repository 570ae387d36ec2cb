//! Stands in for `src/base/sync.rs`. A light fence and a heavy one act as two full fences, as they do once
//! the ringer's store has arrived. The futex is a mutex with a condition variable, and never times out.

pub use loom::cell::UnsafeCell;
pub use loom::sync::atomic::{AtomicBool, AtomicU32, AtomicU64, Ordering, fence};
use loom::sync::{Condvar, Mutex};
use std::time::Duration;

loom::lazy_static! {
    static ref FUTEX: (Mutex<()>, Condvar) = (Mutex::new(()), Condvar::new());
}

pub fn light_fence() {
    fence(Ordering::SeqCst);
}

pub fn heavy_fence() {
    fence(Ordering::SeqCst);
}

pub fn sleep_while(word: &AtomicU32, value: u32, _limit: Option<Duration>) {
    let queue = FUTEX.0.lock().unwrap();
    if word.load(Ordering::Relaxed) == value {
        drop(FUTEX.1.wait(queue));
    }
}

pub fn wake_all(_word: &AtomicU32) {
    let _queue = FUTEX.0.lock().unwrap();
    FUTEX.1.notify_all();
}

pub fn prefetch_to_write<T>(_value: &T) {}
