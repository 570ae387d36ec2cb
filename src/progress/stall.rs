//! Sleeps that have lasted, and what a higher layer may learn about them.

use super::{Awaited, Envelope, Phase, Request, executor, state};
use crate::base::doorbell::{Armed, Doorbell};
use crate::base::lock;
use crate::transport::{self, Peer};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

/// A sleep goes to the observer after this long.
const FIRST_TIMED_WAIT: Duration = Duration::from_millis(100);
/// The longest that a store goes unseen by a sleeper whom it does not wake.
const BETWEEN_LOOKS_AT_MEMORY: Duration = Duration::from_millis(1);

/// A send or a receive that has not been matched.
#[derive(Clone, Copy)]
pub struct Unmatched {
    pub envelope: Envelope,
    /// `None` for a receive.
    pub destination: Option<Peer>,
}

/// A thread that is asleep in a wait, with a doorbell armed.
pub struct Stall<'a> {
    /// The process's, or the thread's own.
    pub(crate) bell: &'a Doorbell,
    pub(crate) armed: Armed,
    pub(crate) done: &'a mut dyn FnMut() -> bool,
    pub awaited: &'a dyn Fn() -> Awaited,
}

/// Sleeps in the thread's stead, and returns when there is news.
pub type Observer = fn(&mut Stall);

static OBSERVER: OnceLock<Observer> = OnceLock::new();

pub fn observe(observer: Observer) {
    OBSERVER.get_or_init(|| observer);
}

impl Stall<'_> {
    /// Sleeps, and says whether that ended with news. One with a limit is polling, and no stall.
    pub(crate) fn sleep(&mut self, limit: Option<Duration>) -> bool {
        if limit.is_some() {
            return self.timed_wait(limit);
        }
        let observer = OBSERVER.get().filter(|_| !executor::is_library_thread());
        let since = Instant::now();
        loop {
            let left = observer.map(|_| FIRST_TIMED_WAIT.saturating_sub(since.elapsed()));
            if let Some(observer) = observer.filter(|_| left == Some(Duration::ZERO)) {
                observer(self);
                return true;
            } else if self.timed_wait(left) || self.has_news() {
                return true;
            }
        }
    }

    /// Says whether the doorbell was rung. If not, it stays armed, and the caller must look for news.
    pub fn timed_wait(&self, limit: Option<Duration>) -> bool {
        let next_look = (state().store_waiters.get() > 0).then_some(BETWEEN_LOOKS_AT_MEMORY);
        let limit =
            [limit, next_look, state().protocol().idle_interval()].into_iter().flatten().min();
        lock::unlocked(|| self.bell.sleep(&self.armed, limit))
    }

    /// Makes one pass of progress, and says whether the thread must not sleep.
    pub fn has_news(&mut self) -> bool {
        executor::progress()
            || (self.done)()
            || state().protocol().on_idle()
            || !transport::ring_on_arrival()
    }
}

impl Request {
    pub fn unmatched(self) -> Option<Unmatched> {
        let slot = self.slot();
        let destination = (!slot.is_receive).then_some(slot.peer);
        matches!(slot.phase, Phase::Queued | Phase::AwaitingCts | Phase::Posted)
            .then_some(Unmatched { envelope: slot.envelope, destination })
    }
}
