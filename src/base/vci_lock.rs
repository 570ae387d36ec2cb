//! The locks of the VCIs, under which threads run the fast paths of messages side by side.
//!
//! A thread that holds one may change what its VCI owns, and read anything else of the engine. The
//! holder of the engine's lock holds them all. They come into use once threads are seen to take turns.

use super::sync::{AtomicBool, Backoff, spin_loop};
use crossbeam_utils::CachePadded;
use std::cell::Cell;
use std::marker::PhantomData;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

pub const VCIS: usize = 8;
/// About as long as a short call of another thread lasts.
const SPINS: u32 = 64;

/// Nobody sleeps on them. A thread that finds one taken joins the engine's queue instead, and the
/// engine waits only for fast paths. While not in use they stay taken, so that their first release
/// publishes all that the engine did before.
static LOCKS: [CachePadded<AtomicBool>; VCIS] =
    [const { CachePadded::new(AtomicBool::new(true)) }; VCIS];
/// This and the next change only under the engine's lock.
static ARE_IN_USE: CachePadded<AtomicBool> = CachePadded::new(AtomicBool::new(false));
static ARE_WITH_ENGINE: CachePadded<AtomicBool> = CachePadded::new(AtomicBool::new(false));

thread_local! {
    /// A thread needs some lock to learn which one its call needs, and that is mostly the same.
    static LATEST: Cell<usize> = const { Cell::new(0) };
}

#[inline(always)]
fn try_take(lock: &AtomicBool) -> bool {
    lock.compare_exchange(false, true, Acquire, Relaxed).is_ok()
}

#[inline(always)]
pub fn are_in_use() -> bool {
    ARE_IN_USE.load(Relaxed)
}

/// For the holder of the engine's lock, which holds these too, before and after.
pub(super) fn set_in_use(are_in_use: bool) {
    ARE_WITH_ENGINE.store(are_in_use, Relaxed);
    ARE_IN_USE.store(are_in_use, Relaxed);
}

/// If so, a thread that holds one of the locks should let go soon.
#[inline(always)]
pub fn are_wanted_by_engine() -> bool {
    ARE_WITH_ENGINE.load(Relaxed)
}

/// For the holder of the engine's lock. They pass with that lock to a thread that it is lent to.
#[inline(always)]
pub(super) fn lock_all() {
    if are_in_use() && !are_wanted_by_engine() {
        ARE_WITH_ENGINE.store(true, Relaxed);
        for lock in &LOCKS {
            let backoff = Backoff::default();
            while !try_take(lock) {
                backoff.snooze();
            }
        }
    }
}

/// For the holder of the engine's lock, as it leaves.
#[inline(always)]
pub(super) fn unlock_all() {
    if are_wanted_by_engine() {
        LOCKS.iter().for_each(|lock| lock.store(false, Release));
        ARE_WITH_ENGINE.store(false, Relaxed);
    }
}

/// Proof that this thread holds the lock of one VCI.
pub struct InVci(usize, PhantomData<*const ()>);

impl InVci {
    /// Fails if the locks are not in use, or stay taken.
    #[inline(always)]
    pub fn enter() -> Option<InVci> {
        are_in_use().then_some(())?;
        InVci::lock(LATEST.get() % VCIS)
    }

    #[inline(always)]
    fn lock(index: usize) -> Option<InVci> {
        let mut spins = SPINS;
        while are_wanted_by_engine() || !try_take(&LOCKS[index]) {
            spins = spins.checked_sub(1)?;
            spin_loop();
        }
        Some(InVci(index, PhantomData))
    }

    #[inline(always)]
    pub fn index(&self) -> usize {
        self.0 % VCIS
    }

    /// Changes to the lock of this VCI. The engine cannot come in between.
    #[inline(always)]
    pub fn move_to(&mut self, index: usize) -> Option<()> {
        if index != self.0 {
            LATEST.set(index);
            *self = InVci::lock(index)?;
        }
        Some(())
    }
}

impl Drop for InVci {
    #[inline(always)]
    fn drop(&mut self) {
        LOCKS[self.index()].store(false, Release);
    }
}
