//! What each rank of a window keeps in shared memory, for every process of its node to operate.

use super::attached::Directory;
use crate::transport::Shared;
use crossbeam_utils::CachePadded;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use std::sync::atomic::{AtomicBool, AtomicU64};

#[repr(C)]
pub struct Control {
    pub lock: CachePadded<FairLock>,
    /// Held around every accumulate on this rank's memory, by whoever carries it out. Atomic
    /// instructions would not do: the kernel's copies ignore them.
    pub accumulating: CachePadded<Guard>,
    pub attached: CachePadded<Directory>,
}

// SAFETY: atomics alone.
unsafe impl Shared for Control {}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LockKind {
    Shared,
    Exclusive,
}

impl LockKind {
    /// Exclusive requests count in the low half of a word, and shared ones in the high half.
    fn unit(self) -> u64 {
        if self == LockKind::Exclusive { 1 } else { 1 << 32 }
    }
}

/// The lock of `MPI_Win_lock`. It is granted in order of arrival, so that a rank which polls under
/// the lock cannot keep out the one that it is waiting for.
#[derive(Default)]
#[repr(C)]
pub struct FairLock {
    requested: AtomicU64,
    released: AtomicU64,
}

/// A place in a lock's queue, which must be taken up and released.
#[derive(Clone, Copy)]
pub struct Ticket {
    pub kind: LockKind,
    earlier: u64,
}

impl FairLock {
    pub fn request(&self, kind: LockKind) -> Ticket {
        Ticket { kind, earlier: self.requested.fetch_add(kind.unit(), SeqCst) }
    }

    pub fn admits(&self, ticket: Ticket) -> bool {
        let released = self.released.load(SeqCst);
        match ticket.kind {
            LockKind::Exclusive => released == ticket.earlier,
            LockKind::Shared => released as u32 == ticket.earlier as u32,
        }
    }

    /// Says whether anyone may be waiting. In SeqCst order a requester that this misses sees the
    /// release for itself.
    pub fn release(&self, kind: LockKind) -> bool {
        let released = self.released.fetch_add(kind.unit(), SeqCst).wrapping_add(kind.unit());
        let requested = self.requested.load(SeqCst);
        match kind {
            LockKind::Exclusive => requested != released,
            LockKind::Shared => requested as u32 != released as u32,
        }
    }
}

/// A spin lock. Its holder never waits for anything, so it may be taken during progress.
#[repr(C)]
pub struct Guard(AtomicBool);

/// Looks at a taken guard before its holder is thought to have lost its core.
const SPINS: u32 = 200;

impl Guard {
    #[inline(always)]
    pub fn hold<R>(&self, work: impl FnOnce() -> R) -> R {
        // Acquire: pairs with the Release below, by the holder before us.
        while self.0.swap(true, Acquire) {
            self.await_release();
        }
        let result = work();
        self.0.store(false, Release);
        result
    }

    #[cold]
    fn await_release(&self) {
        let mut spins = 0;
        while self.0.load(Relaxed) {
            if spins < SPINS {
                spins += 1;
                std::hint::spin_loop();
            } else {
                std::thread::yield_now();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::VecDeque;

    #[test]
    fn the_lock_admits_in_order_and_reports_waiters_even_as_its_counts_wrap() {
        let start = || AtomicU64::new(u64::MAX - (100 << 32) - 100);
        let lock = FairLock { requested: start(), released: start() };
        let (mut random, mut queue) = (fastrand::Rng::with_seed(1), VecDeque::<Ticket>::new());
        for _ in 0..20_000 {
            let readers = queue.iter().take_while(|ticket| ticket.kind == LockKind::Shared).count();
            let holders = readers.max(1).min(queue.len());
            for (place, &ticket) in queue.iter().enumerate() {
                assert_eq!(lock.admits(ticket), place < holders);
            }
            if queue.is_empty() || queue.len() < 8 && random.bool() {
                let kind = if random.u8(..3) == 0 { LockKind::Exclusive } else { LockKind::Shared };
                queue.push_back(lock.request(kind));
            } else {
                let waiting = queue.len() > holders;
                let leaver = queue.remove(random.usize(..holders)).unwrap();
                assert_eq!(lock.release(leaver.kind), waiting);
            }
        }
    }
}
