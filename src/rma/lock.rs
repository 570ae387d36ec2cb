//! The two kinds of lock that the processes of a node share.

use crate::base::sync::Ordering::{Acquire, Relaxed, Release, SeqCst};
use crate::base::sync::{AtomicBool, AtomicU64, spin_loop, yield_now};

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

    /// Whether, by these counts, any ticket that conflicts with this kind is still out.
    pub(super) fn meets_tickets(self, requested: u64, released: u64) -> bool {
        match self {
            LockKind::Exclusive => requested != released,
            LockKind::Shared => requested as u32 != released as u32,
        }
    }
}

/// The lock of `MPI_Win_lock`. It is granted in order of arrival, so that a rank which polls under
/// the lock cannot keep out the one that it is waiting for.
#[derive(Default)]
#[repr(C)]
pub struct FairLock {
    pub(super) requested: AtomicU64,
    pub(super) released: AtomicU64,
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
        !ticket.kind.meets_tickets(ticket.earlier, self.released.load(SeqCst))
    }

    /// Says whether anyone may be waiting. In SeqCst order a requester that this misses sees the
    /// release for itself.
    pub fn release(&self, kind: LockKind) -> bool {
        let released = self.released.fetch_add(kind.unit(), SeqCst).wrapping_add(kind.unit());
        kind.meets_tickets(self.requested.load(SeqCst), released)
    }
}

/// A spin lock. Its holder never waits for anything, so it may be taken during progress.
#[derive(Default)]
#[repr(C)]
pub struct Guard(AtomicBool);

/// Looks at a taken guard before its holder is thought to have lost its core.
const SPINS: u32 = 200;

impl Guard {
    #[inline(always)]
    pub fn hold<R>(&self, work: impl FnOnce() -> R) -> R {
        // Acquire: pairs with the Release below, by the holder before us.
        while self.0.compare_exchange(false, true, Acquire, Relaxed).is_err() {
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
                spin_loop();
            } else {
                yield_now();
            }
        }
    }
}
