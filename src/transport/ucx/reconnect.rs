//! Trying a first connection again, until the link time-out.
//!
//! While packets are lost, looking up a host's hardware address fails after three seconds, and UCX
//! then fails the endpoint. Nothing has left at that point, so a new endpoint can take it all over.

use super::api::{Opaque, Status};
use super::operation::{Operation, Pending};
use crate::base::settings;
use crate::transport::Peer;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::ffi::c_void;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicPtr, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// An attempt that fails sooner was probably answered: the peer is gone.
const PROMPT: Duration = Duration::from_millis(500);
const MOST_PROMPT_FAILURES: u32 = 3;

/// An endpoint of the worker that made it, which is replaced when connecting is tried again.
#[derive(Clone)]
pub struct Connection {
    endpoint: Arc<AtomicPtr<c_void>>,
    pub peer: Peer,
}

impl Connection {
    /// # Safety
    /// The endpoint is open, and only [`super::worker::Worker`] closes it.
    pub unsafe fn new(peer: Peer, endpoint: Opaque) -> Connection {
        Connection { endpoint: Arc::new(endpoint.into()), peer }
    }

    pub fn endpoint(&self) -> Opaque {
        self.endpoint.load(Relaxed)
    }

    /// Returns the old endpoint.
    ///
    /// # Safety
    /// As for [`Connection::new`].
    pub unsafe fn replace_endpoint(&self, endpoint: Opaque) -> Opaque {
        self.endpoint.swap(endpoint, Relaxed)
    }
}

/// A connection on which nothing has left yet.
pub struct Attempt {
    pub connection: Connection,
    pub address: Vec<u8>,
    /// Why its endpoint has failed, if it has.
    pub failure: Option<Status>,
    /// What the endpoint has given back.
    pub unsent: Vec<Operation>,
    deadline: Instant,
    began: Instant,
    prompt_failures: u32,
}

impl Attempt {
    pub fn begin(connection: Connection, address: &[u8]) -> Attempt {
        let began = Instant::now();
        Attempt {
            connection,
            address: address.into(),
            failure: None,
            unsent: Vec::new(),
            deadline: began + Duration::from_secs(settings::LINK_TIMEOUT.get() as u64),
            began,
            prompt_failures: 0,
        }
    }

    /// Says whether another try is due, and starts its clock.
    pub fn renew(&mut self) -> bool {
        let now = Instant::now();
        let was_prompt = now - std::mem::replace(&mut self.began, now) < PROMPT;
        self.prompt_failures = if was_prompt { self.prompt_failures + 1 } else { 0 };
        now < self.deadline && self.prompt_failures < MOST_PROMPT_FAILURES
    }
}

pub struct Attempts {
    by_peer: Mutex<BTreeMap<Peer, Attempt>>,
    /// Spares the lock once all connections are up. Changed only by the thread that holds the worker.
    any: AtomicBool,
}

impl Attempts {
    pub const fn new() -> Attempts {
        Attempts { by_peer: Mutex::new(BTreeMap::new()), any: AtomicBool::new(false) }
    }

    pub fn insert(&self, attempt: Attempt) {
        self.by_peer.lock().insert(attempt.connection.peer, attempt);
        self.any.store(true, Relaxed);
    }

    pub fn has(&self, peer: Peer) -> bool {
        self.by_peer.lock().contains_key(&peer)
    }

    #[inline(always)]
    pub fn remove(&self, peer: Peer) -> Option<Attempt> {
        self.take(|attempts| attempts.contains_key(&peer).then_some(peer))
    }

    /// An attempt whose endpoint has failed.
    #[inline(always)]
    pub fn take_failed(&self) -> Option<Attempt> {
        self.take(|attempts| {
            attempts.iter().find_map(|(&peer, attempt)| attempt.failure.map(|_| peer))
        })
    }

    #[inline(always)]
    fn take(
        &self,
        choose: impl FnOnce(&BTreeMap<Peer, Attempt>) -> Option<Peer>,
    ) -> Option<Attempt> {
        let mut attempts = self.any.load(Relaxed).then(|| self.by_peer.lock())?;
        let peer = choose(&attempts)?;
        self.any.store(attempts.len() > 1, Relaxed);
        attempts.remove(&peer)
    }

    /// Notes the failure of an endpoint. Says whether it was still connecting.
    pub fn note_failure(&self, peer: Peer, status: Status) -> bool {
        self.by_peer.lock().get_mut(&peer).map(|attempt| attempt.failure = Some(status)).is_some()
    }

    /// Keeps an operation that has failed for the next attempt, or returns it if there will be none.
    pub fn keep(&self, pending: Pending, status: Status) -> Option<Pending> {
        let mut attempts = self.by_peer.lock();
        let Some(attempt) = attempts.get_mut(&pending.peer) else { return Some(pending) };
        attempt.failure.get_or_insert(status);
        attempt.unsent.push(pending.operation);
        None
    }
}
