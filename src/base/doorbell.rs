//! The word in shared memory that a rank sleeps on.
//!
//! A ringer stores its news and then loads the word; a sleeper stores to the word and then looks
//! for news. A fence is needed on both sides, and the sleeper pays for both where it can.

use super::sync::{self, AtomicU32, Ordering};
use std::time::Duration;

const ASLEEP: u32 = 1;
/// The owner cannot fence other processes, so ringers must fence for themselves.
const RINGERS_FENCE: u32 = 2;
/// The upper bits count rings, so that one thread's arming cannot hide a ring from another thread.
const ONE_RING: u32 = 4;
/// How long to sleep when a ring might be missed.
const UNFENCED_TIMEOUT: Duration = Duration::from_millis(1);

#[derive(Default)]
#[repr(C, align(128))]
pub struct Doorbell(AtomicU32);

/// A promise that any ring from now on ends [`Doorbell::sleep`].
pub struct Armed {
    word: u32,
    fenced: bool,
}

impl Doorbell {
    /// For an owner without remote fences; call it before anyone can ring.
    pub fn ask_ringers_to_fence(&self) {
        self.0.fetch_or(RINGERS_FENCE, Ordering::Relaxed);
    }

    /// Wakes the owner's sleeping threads, which will see everything stored before this call.
    #[inline(always)]
    pub fn ring(&self) {
        sync::light_fence();
        if self.0.load(Ordering::Relaxed) & (ASLEEP | RINGERS_FENCE) != 0 {
            self.ring_slowly();
        }
    }

    #[cold]
    fn ring_slowly(&self) {
        sync::fence(Ordering::SeqCst);
        let rung = |word: u32| (word & ASLEEP != 0).then(|| (word - ASLEEP).wrapping_add(ONE_RING));
        // Release: pairs with the Acquire in `arm`.
        if self.0.fetch_update(Ordering::Release, Ordering::Relaxed, rung).is_ok() {
            sync::wake_all(&self.0);
        }
    }

    /// The caller must look for news once more between this and [`Doorbell::sleep`].
    pub fn arm(&self) -> Armed {
        let word = self.0.fetch_or(ASLEEP, Ordering::Acquire) | ASLEEP;
        Armed { word, fenced: sync::heavy_fence() }
    }

    /// Returns whether the bell was rung, rather than the limit reached or a signal handled.
    pub fn sleep(&self, armed: &Armed, limit: Option<Duration>) -> bool {
        sync::sleep_while(
            &self.0,
            armed.word,
            if armed.fenced { limit } else { Some(UNFENCED_TIMEOUT) },
        );
        self.0.load(Ordering::Acquire) != armed.word
    }
}
