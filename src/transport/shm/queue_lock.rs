//! The lock by which senders take turns to be the one producer of a receiver's shared queue.

use super::ring::Producer;
use crate::base::sync::{AtomicBool, Ordering, UnsafeCell};

#[derive(Default)]
#[repr(C)]
pub struct QueueLock {
    is_held: AtomicBool,
    senders: UnsafeCell<Senders>,
}

/// What each sender carries on from the one before.
#[derive(Default)]
#[repr(C)]
pub struct Senders {
    pub producer: Producer,
    /// How many of the receiver's rings have ever had a sender.
    pub rings_claimed: u32,
}

impl QueueLock {
    /// `None` if another sender has the lock. Nobody waits for it, since its holder may have no CPU.
    #[inline(always)]
    pub fn try_with<R>(&self, send: impl FnOnce(&mut Senders) -> R) -> Option<R> {
        // Acquire: pairs with the Release below, by the sender before us.
        self.is_held.compare_exchange(false, true, Ordering::Acquire, Ordering::Relaxed).ok()?;
        // SAFETY: we hold the lock.
        let result = self.senders.with_mut(|senders| send(unsafe { &mut *senders }));
        self.is_held.store(false, Ordering::Release);
        Some(result)
    }
}
