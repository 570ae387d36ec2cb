//! The lock of the engine.
//!
//! Every entry point holds it, so engine state is plain `Rc`, `Cell` and `RefCell`. It is released
//! while a thread waits and while user callbacks run: no `RefCell` borrow may span either. Below
//! `MPI_THREAD_MULTIPLE` it is switched off, and a thread only marks that it is inside. So it is at that
//! level until a second thread comes. The mark lets that thread, or `MPI_Session_init`, which any thread
//! may call, switch the lock on under a call that is running.

use super::sync::{self, AtomicBool, AtomicU8, AtomicUsize, RawMutex, this_thread};
use super::{call, vci_lock};
use parking_lot::lock_api::{RawMutex as _, RawMutexFair as _};
use std::marker::PhantomData;
use std::ops::Deref;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::time::Duration;

const OFF: u8 = 0;
/// Off for [`LATEST_CALLER`], and switched on by any other thread.
const BIASED: u8 = 1;
/// The same, but calls take the slow way in and out, where they are timed.
const BIASED_AND_TIMED: u8 = 2;
/// Still off for the thread that is inside, and on for any that enters.
const SWITCHING_ON: u8 = 3;
const ON: u8 = 4;
/// Once so many calls have come from another thread than the one before, the VCIs' locks are used.
const TURNS_FOR_VCIS: usize = 8;

static LOCK: RawMutex = RawMutex::INIT;
/// On until `MPI_Init` learns the thread level. Changed only by the holder of the lock.
static STATE: AtomicU8 = AtomicU8::new(ON);
/// Whether a thread is in the engine without the lock.
static IS_INSIDE: AtomicBool = AtomicBool::new(false);
/// Whether the program's own threads need it.
static WANTED: AtomicBool = AtomicBool::new(true);
static LIBRARY_THREADS: AtomicUsize = AtomicUsize::new(0);
/// This and the next change only under the lock.
static LATEST_CALLER: AtomicUsize = AtomicUsize::new(0);
static TURNS: AtomicUsize = AtomicUsize::new(0);

static CALL_TIMER: std::sync::OnceLock<CallTimer> = std::sync::OnceLock::new();

struct CallTimer {
    begin: fn(&'static str),
    end: fn(),
}

/// Runs these around each of the program's calls from now on. The lock is then on or biased.
pub fn time_calls(begin: fn(&'static str), end: fn()) {
    CALL_TIMER.get_or_init(|| CallTimer { begin, end });
}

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

/// A profile's clock is on the slow way, so that it costs nothing where the lock is off.
#[inline(always)]
pub fn enter_call(name: &'static &'static str) -> InCall {
    if !try_skip() {
        lock_for_call(name);
    }
    call::set(name);
    InCall(PhantomData)
}

/// [`enter_call`], only if the lock is off.
#[inline(always)]
pub fn enter_call_if_off(name: &'static &'static str) -> Option<InCall> {
    try_skip().then(|| {
        call::set(name);
        InCall(PhantomData)
    })
}

/// [`enter_call`] for any thread at any thread level. The lock then stays on.
pub fn enter_threaded_call(name: &'static &'static str) -> InCall {
    CALL_TIMER.get().inspect(|timer| (timer.begin)(name));
    LOCK.lock();
    WANTED.store(true, Relaxed);
    if !is_threaded() {
        switch_on_from_outside();
    }
    vci_lock::lock_all();
    call::set(name);
    InCall(PhantomData)
}

impl Drop for InCall {
    #[inline(always)]
    fn drop(&mut self) {
        if STATE.load(Relaxed) > BIASED {
            unlock_after_call()
        } else {
            IS_INSIDE.store(false, Release)
        }
    }
}

#[inline(never)]
fn lock_for_call(name: &'static &'static str) {
    CALL_TIMER.get().inspect(|timer| (timer.begin)(name));
    lock();
    if is_threaded() && LATEST_CALLER.load(Relaxed) != this_thread() {
        count_turn();
    }
}

fn count_turn() {
    LATEST_CALLER.store(this_thread(), Relaxed);
    let turns = TURNS.fetch_add(1, Relaxed);
    if turns >= TURNS_FOR_VCIS && !vci_lock::are_in_use() && CALL_TIMER.get().is_none() {
        vci_lock::set_in_use(WANTED.load(Relaxed));
    }
}

#[inline(never)]
fn unlock_after_call() {
    CALL_TIMER.get().inspect(|timer| (timer.end)());
    release();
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
    match STATE.load(Relaxed) {
        OFF | BIASED | BIASED_AND_TIMED => {}
        ON => call::keeping(|| {
            // SAFETY: engine code runs with the lock held.
            unsafe { LOCK.bump() };
            vci_lock::lock_all();
        }),
        _ => unlocked(|| ()),
    }
}

#[inline(always)]
pub fn is_threaded() -> bool {
    STATE.load(Relaxed) == ON
}

/// Says, from inside the engine, whether the program's threads may enter it at once.
pub fn set_threaded(threaded: bool) {
    WANTED.store(threaded, Relaxed);
    switch();
}

/// Switches the lock off until another thread wants it. No other may be in a call, even asleep.
pub fn bias_to_this_thread() {
    if is_threaded() && LIBRARY_THREADS.load(Relaxed) == 0 {
        LATEST_CALLER.store(this_thread(), Relaxed);
        switch_off(if CALL_TIMER.get().is_some() { BIASED_AND_TIMED } else { BIASED });
    }
}

/// Runs `work` in the engine, for a thread of the library that comes too seldom to end a profile's bias.
/// `work` must not release the lock.
pub fn visit(work: impl FnOnce()) {
    LOCK.lock();
    let state = STATE.load(Relaxed);
    if state != ON {
        switch_on_from_outside();
    }
    vci_lock::lock_all();
    work();
    STATE.store(state, Release);
    unlock();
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
    let threaded =
        WANTED.load(Relaxed) || LIBRARY_THREADS.load(Relaxed) > 0 || CALL_TIMER.get().is_some();
    if threaded && !is_threaded() {
        // A thread that is switching it on too holds the lock, and waits for this.
        IS_INSIDE.store(false, Release);
        LOCK.lock();
        vci_lock::lock_all();
        STATE.store(ON, Relaxed);
    } else if !threaded && is_threaded() {
        switch_off(OFF);
    }
}

fn switch_off(state: u8) {
    IS_INSIDE.store(true, Relaxed);
    STATE.store(state, Relaxed);
    vci_lock::set_in_use(false);
    unlock();
}

/// For the holder of the lock, while another thread may be inside without it.
#[cold]
fn switch_on_from_outside() {
    sync::fence_own_threads_after(|| STATE.store(SWITCHING_ON, Relaxed));
    // Acquires what the thread did before `release` cleared its mark.
    while IS_INSIDE.load(Acquire) {
        sync::sleep(Duration::from_micros(50));
    }
    STATE.store(ON, Relaxed);
}

/// Enters without the lock, if it is off for this thread.
#[inline(always)]
fn try_skip() -> bool {
    let state = STATE.load(Relaxed);
    if state != OFF && (state != BIASED || LATEST_CALLER.load(Relaxed) != this_thread()) {
        return false;
    }
    mark_inside(state)
}

/// Says whether the lock is still in that state, in which it is off for this thread.
#[inline(always)]
fn mark_inside(state: u8) -> bool {
    IS_INSIDE.store(true, Relaxed);
    // `switch_on_from_outside` pays for the fence: it sees the mark, or this thread sees its change.
    sync::light_fence();
    let is_off = STATE.load(Relaxed) == state;
    if !is_off {
        IS_INSIDE.store(false, Release);
    }
    is_off
}

#[inline(always)]
fn acquire() {
    if !try_skip() {
        lock();
    }
}

#[inline(always)]
fn release() {
    if is_threaded() { unlock() } else { IS_INSIDE.store(false, Release) }
}

#[inline(never)]
fn lock() {
    let is_ours = |state| state == BIASED_AND_TIMED && LATEST_CALLER.load(Relaxed) == this_thread();
    if is_ours(STATE.load(Relaxed)) && mark_inside(BIASED_AND_TIMED) {
        // Acquires what a `visit` did.
        return sync::fence(Acquire);
    }
    LOCK.lock();
    match STATE.load(Relaxed) {
        ON => {}
        state if state == OFF || is_ours(state) => {
            // It was switched off while this thread queued, so `release` will not unlock.
            IS_INSIDE.store(true, Relaxed);
            return unlock();
        }
        _ => switch_on_from_outside(),
    }
    vci_lock::lock_all();
}

#[inline(never)]
fn unlock() {
    vci_lock::unlock_all();
    // SAFETY: each caller took the lock on this thread.
    unsafe { LOCK.unlock() }
}

/// A static of the engine, which the lock guards.
pub struct Global<T>(T);

// SAFETY: the maker's promise. The lock, or the program's thread level, lets one thread at a time
// into the engine.
unsafe impl<T> Sync for Global<T> {}

impl<T> Global<T> {
    /// # Safety
    /// The value, and whatever is borrowed or cloned from it, may be used only inside the engine:
    /// while an [`Entered`] or an [`InCall`] lives, and outside [`unlocked`]. Or as `vci_lock` allows.
    pub const unsafe fn new(value: T) -> Self {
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
