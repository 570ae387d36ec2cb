//! The word in shared memory that a rank sleeps on.
//!
//! A ringer stores its news and then loads the word; a sleeper stores to the word and then looks
//! for news. The ringer does not fence, so its news may still be on the way when it has seen nobody
//! asleep. The sleeper therefore waits a moment before it looks, and looks again at growing intervals.

use super::sync::{self, AtomicU32, Ordering};
use std::time::{Duration, Instant};

const ASLEEP: u32 = 1;
/// The upper bits count rings, so that one thread's arming cannot hide a ring from another thread.
const ONE_RING: u32 = 2;
/// The first sleep after arming lasts no longer than this.
const FIRST_SLEEP: Duration = Duration::from_millis(1);
/// Later ones last this many times the time since arming, so an hour takes seven.
const SLEEP_FACTOR: u32 = 16;

#[derive(Default)]
#[repr(C, align(128))]
pub struct Doorbell(AtomicU32);

/// A promise that a ring from now on ends [`Doorbell::sleep`].
pub struct Armed {
    word: u32,
    /// `None` if no ring can be missed.
    since: Option<Instant>,
}

impl Doorbell {
    /// Wakes the owner's sleeping threads, which will see everything stored before this call.
    #[inline(always)]
    pub fn ring(&self) {
        sync::light_fence();
        if self.0.load(Ordering::Relaxed) & ASLEEP != 0 {
            self.ring_slowly();
        }
    }

    #[cold]
    fn ring_slowly(&self) {
        let rung = |word: u32| (word & ASLEEP != 0).then(|| (word - ASLEEP).wrapping_add(ONE_RING));
        // Release: pairs with the Acquire in `arm_under_lock`.
        if self.0.fetch_update(Ordering::Release, Ordering::Relaxed, rung).is_ok() {
            sync::wake_all(&self.0);
        }
    }

    /// The caller must look for news once more between this and [`Doorbell::sleep`].
    pub fn arm(&self) -> Armed {
        let armed = self.arm_under_lock();
        sync::heavy_fence();
        Armed { since: Some(Instant::now()), ..armed }
    }

    /// [`Doorbell::arm`], for a bell whose ringers hold the same lock as the caller.
    pub fn arm_under_lock(&self) -> Armed {
        Armed { word: self.0.fetch_or(ASLEEP, Ordering::Acquire) | ASLEEP, since: None }
    }

    /// Returns whether the bell was rung. If not, the caller looks for news, and may sleep again
    /// without arming anew.
    pub fn sleep(&self, armed: &Armed, limit: Option<Duration>) -> bool {
        let next_look = armed.since.map(|since| FIRST_SLEEP.max(SLEEP_FACTOR * since.elapsed()));
        sync::sleep_while(&self.0, armed.word, limit.into_iter().chain(next_look).min());
        self.0.load(Ordering::Acquire) != armed.word
    }
}
