//! The rings that a receiver has taken back, each offered to one sender.

use crate::base::sync::{AtomicU64, Ordering};
use std::num::NonZeroU64;

pub const MOST_RINGS: usize = 16;

/// By ring: the key of the sender that may take it, or 0.
#[derive(Default)]
#[repr(C)]
pub struct Offers([AtomicU64; MOST_RINGS]);

impl Offers {
    /// For the receiver, once the ring is closed.
    pub fn offer(&self, ring: usize, sender: NonZeroU64) {
        // Release: pairs with the Acquire in `take`.
        self.0[ring].store(sender.get(), Ordering::Release);
    }

    /// For the receiver. Says whether the ring was on offer and nobody has taken it.
    pub fn withdraw(&self, ring: usize) -> bool {
        let offer = &self.0[ring];
        offer.load(Ordering::Relaxed) != 0 && offer.swap(0, Ordering::Relaxed) != 0
    }

    /// The ring that is this sender's from now on, if one was offered to it.
    pub fn take(&self, sender: NonZeroU64) -> Option<usize> {
        self.0.iter().position(|offer| {
            offer.load(Ordering::Relaxed) == sender.get()
                && offer
                    .compare_exchange(sender.get(), 0, Ordering::Acquire, Ordering::Relaxed)
                    .is_ok()
        })
    }
}
