//! The one lock of the engine.
//!
//! Every entry point holds it, so engine state is plain `Rc`, `Cell` and `RefCell`. It is released
//! while a thread waits and while user callbacks run: no `RefCell` borrow may span either. Below
//! `MPI_THREAD_MULTIPLE` it is switched off and costs one branch.

use super::{call, profile};
use parking_lot::RawMutex;
use parking_lot::lock_api::{RawMutex as _, RawMutexFair as _};
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

static LOCK: RawMutex = RawMutex::INIT;
/// On until `MPI_Init` learns the thread level. Changed only by the holder of the lock.
static THREADED: AtomicBool = AtomicBool::new(true);
/// Whether the program's own threads need it.
static WANTED: AtomicBool = AtomicBool::new(true);
static LIBRARY_THREADS: AtomicUsize = AtomicUsize::new(0);

/// Proof that this thread is inside the engine.
pub struct Entered(PhantomData<*const ()>);

#[inline(always)]
pub fn enter() -> Entered {
    acquire();
    Entered(PhantomData)
}

impl Drop for Entered {
    #[inline(always)]
    fn drop(&mut self) {
        release();
    }
}

/// [`Entered`], for the length of one of the program's calls.
pub struct InCall(PhantomData<*const ()>);

/// A profile keeps the lock on, so that its clock costs nothing where the lock is off.
#[inline(always)]
pub fn enter_call(name: &'static &'static str) -> InCall {
    if is_threaded() {
        lock_for_call(name);
    }
    call::set(name);
    InCall(PhantomData)
}

impl Drop for InCall {
    #[inline(always)]
    fn drop(&mut self) {
        if is_threaded() {
            unlock_after_call();
        }
    }
}

#[inline(never)]
fn lock_for_call(name: &'static &'static str) {
    if profile::is_on() {
        profile::begin_call(name);
    }
    lock();
}

#[inline(never)]
fn unlock_after_call() {
    if profile::is_on() {
        profile::end_call();
    }
    unlock();
}

/// Runs a user callback or a blocking system call with the lock released. It must not touch
/// engine state, which includes cloning or dropping an `Rc`.
pub fn unlocked<R>(work: impl FnOnce() -> R) -> R {
    call::keeping(|| {
        release();
        let result = work();
        acquire();
        result
    })
}

/// Lets threads that are queued for the lock take their turn.
#[inline]
pub fn share() {
    if is_threaded() {
        // SAFETY: engine code runs with the lock held.
        call::keeping(|| unsafe { LOCK.bump() })
    }
}

#[inline(always)]
pub fn is_threaded() -> bool {
    THREADED.load(Relaxed)
}

/// Says, from inside the engine, whether the program's threads may enter it at once.
pub fn set_threaded(threaded: bool) {
    WANTED.store(threaded, Relaxed);
    switch();
}

/// Keeps the lock on for a thread of the library that is about to start.
pub fn add_thread() {
    LIBRARY_THREADS.fetch_add(1, Relaxed);
    switch();
}

/// Undoes [`add_thread`], once that thread has ended.
pub fn remove_thread() {
    LIBRARY_THREADS.fetch_sub(1, Relaxed);
    switch();
}

fn switch() {
    let threaded = WANTED.load(Relaxed) || LIBRARY_THREADS.load(Relaxed) > 0 || profile::is_on();
    if threaded && !is_threaded() {
        LOCK.lock();
        THREADED.store(true, Relaxed);
    } else if !threaded && is_threaded() {
        THREADED.store(false, Relaxed);
        unlock();
    }
}

#[inline(always)]
fn acquire() {
    if is_threaded() {
        lock();
    }
}

#[inline(always)]
fn release() {
    if is_threaded() {
        unlock();
    }
}

#[inline(never)]
fn lock() {
    LOCK.lock();
    if !is_threaded() {
        // It was switched off while this thread queued, so `release` will not unlock.
        unlock();
    }
}

#[inline(never)]
fn unlock() {
    // SAFETY: each caller took the lock on this thread.
    unsafe { LOCK.unlock() }
}

/// A static of the engine, which may be touched only between [`enter`] and the guard's drop.
pub struct Global<T>(T);

// SAFETY: the lock, or the user's promised thread level, lets one thread at a time into the engine.
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    pub const fn new(value: T) -> Self {
        Global(value)
    }
}

impl<T> Deref for Global<T> {
    type Target = T;

    #[inline(always)]
    fn deref(&self) -> &T {
        &self.0
    }
}
