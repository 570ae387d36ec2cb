//! Sleeps that have lasted, and what a higher layer may learn about them.

use super::partner;
use super::receive::{self, UNEXPECTED};
use super::request::Phase;
use super::{Envelope, Request, flow, progress};
use crate::object::Context;
use crate::runtime::doorbell::Armed;
use crate::runtime::lock::{self, Global};
use crate::transport::{self, Peer, shm};
use std::cell::Cell;
use std::time::Duration;

/// A sleep goes to the observer after this long.
const FIRST_NAP: Duration = Duration::from_millis(100);

/// What a wait is for. It is only worked out once the wait has lasted.
pub enum Awaited {
    Request(Request),
    AnyOf(Vec<Request>),
    /// A message that fits the pattern.
    Message(Envelope),
    /// The transfers of a collective on this context, and its name if it runs behind a request.
    Collective(Context, Option<&'static str>),
    /// One process's part in a collective, or in a window's synchronisation.
    Process(Context, Peer),
    /// The lock on a process's part of a window.
    Lock(Context, Peer),
    /// Whichever process of a window or communicator is missing.
    Group(Context),
    /// Something that the program completes by itself.
    Program,
    /// Any of the transfers that are pending.
    Transfers,
}

/// A send or a receive that has not been matched.
#[derive(Clone, Copy)]
pub struct Unmatched {
    pub envelope: Envelope,
    /// `None` for a receive.
    pub destination: Option<Peer>,
}

/// A thread that is asleep in a wait, with the doorbell armed.
pub struct Stall<'a> {
    pub(super) armed: Armed,
    pub(super) done: &'a mut dyn FnMut() -> bool,
    pub awaited: &'a dyn Fn() -> Awaited,
}

/// Sleeps in the thread's stead, and returns when there is news.
pub type Observer = fn(&mut Stall);

static OBSERVER: Global<Cell<Option<Observer>>> = Global::new(Cell::new(None));

pub fn observe(observer: Observer) {
    OBSERVER.set(Some(observer));
}

impl Stall<'_> {
    /// Sleeps, and says whether that ended with news. One with a limit is polling, and no stall.
    pub(super) fn sleep(&mut self, limit: Option<Duration>) -> bool {
        let is_observed = limit.is_none() && !progress::is_library_thread();
        let Some(observer) = OBSERVER.get().filter(|_| is_observed) else { return self.nap(limit) };
        if !self.nap(Some(FIRST_NAP)) {
            observer(self);
        }
        true
    }

    /// Says whether the doorbell was rung. It stays armed otherwise, which spares the fence that
    /// would interrupt every rank that computes.
    pub fn nap(&self, limit: Option<Duration>) -> bool {
        let doorbell = shm::doorbell();
        let limit = limit.into_iter().chain(flow::holds_back_any().then_some(flow::TICK)).min();
        lock::unlocked(|| doorbell.sleep(&self.armed, limit))
    }

    /// Makes one pass of progress, and says whether the thread must not sleep.
    pub fn has_news(&mut self) -> bool {
        progress::progress()
            || (self.done)()
            || receive::reconsider_bound()
            || !transport::ring_on_arrival()
    }
}

/// Whether records are yet to leave, which no count of those sent shows.
pub fn has_unsent_records() -> bool {
    partner::any_backlog() || !transport::is_drained()
}

/// Visits the messages that have arrived and have no receive, with their senders.
pub fn unreceived<R>(visit: impl FnOnce(&mut dyn Iterator<Item = (Peer, Envelope)>) -> R) -> R {
    visit(&mut UNEXPECTED.borrow().iter().map(|(_, envelope, arrival)| (arrival.peer, envelope)))
}

impl Request {
    pub fn unmatched(self) -> Option<Unmatched> {
        let slot = self.slot();
        let destination = (!slot.is_receive).then_some(slot.peer);
        matches!(slot.phase, Phase::Queued | Phase::Offered | Phase::Posted)
            .then_some(Unmatched { envelope: slot.envelope, destination })
    }
}
