//! Trying a first connection again, until the link time-out.
//!
//! While packets are lost, looking up a host's hardware address fails after three seconds, and UCX
//! then fails the endpoint. Nothing has left at that point, so a new endpoint can take it all over.

use super::api::Status;
use super::events::{Operation, Pending};
use super::worker::Connection;
use crate::base::settings;
use crate::transport::Peer;
use parking_lot::Mutex;
use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

/// An attempt that fails sooner was probably answered: the peer is gone.
const PROMPT: Duration = Duration::from_millis(500);
const MOST_PROMPT_FAILURES: u32 = 3;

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

static ATTEMPTS: Mutex<BTreeMap<Peer, Attempt>> = Mutex::new(BTreeMap::new());
/// Spares the lock once all connections are up. Changed only by the thread that holds the worker.
static ANY: AtomicBool = AtomicBool::new(false);

pub fn begin(connection: Connection, address: &[u8]) {
    let began = Instant::now();
    resume(Attempt {
        connection,
        address: address.into(),
        failure: None,
        unsent: Vec::new(),
        deadline: began + Duration::from_secs(settings::LINK_TIMEOUT.get() as u64),
        began,
        prompt_failures: 0,
    });
}

pub fn resume(attempt: Attempt) {
    ATTEMPTS.lock().insert(attempt.connection.peer(), attempt);
    ANY.store(true, Relaxed);
}

/// The connection is up, or is no longer wanted.
pub fn end(peer: Peer) {
    if let Some(attempt) = take(|attempts| attempts.contains_key(&peer).then_some(peer)) {
        attempt.give_up();
    }
}

/// An attempt whose endpoint has failed.
pub fn take_failed() -> Option<Attempt> {
    take(|attempts| attempts.iter().find_map(|(&peer, attempt)| attempt.failure.map(|_| peer)))
}

fn take(choose: impl FnOnce(&BTreeMap<Peer, Attempt>) -> Option<Peer>) -> Option<Attempt> {
    let mut attempts = ANY.load(Relaxed).then(|| ATTEMPTS.lock())?;
    let peer = choose(&attempts)?;
    ANY.store(attempts.len() > 1, Relaxed);
    attempts.remove(&peer)
}

/// Notes the failure of an endpoint. Says whether it was still connecting.
pub fn note_failure(peer: Peer, status: Status) -> bool {
    ATTEMPTS.lock().get_mut(&peer).map(|attempt| attempt.failure = Some(status)).is_some()
}

/// Keeps an operation that has failed for the next attempt, or returns it if there will be none.
pub fn keep(pending: Pending, status: Status) -> Option<Pending> {
    let mut attempts = ATTEMPTS.lock();
    let Some(attempt) = attempts.get_mut(&pending.peer) else { return Some(pending) };
    attempt.failure.get_or_insert(status);
    attempt.unsent.push(pending.operation);
    None
}

impl Attempt {
    /// Says whether another try is due, and starts its clock.
    pub fn renew(&mut self) -> bool {
        let now = Instant::now();
        let was_prompt = now - std::mem::replace(&mut self.began, now) < PROMPT;
        self.prompt_failures = if was_prompt { self.prompt_failures + 1 } else { 0 };
        now < self.deadline && self.prompt_failures < MOST_PROMPT_FAILURES
    }

    /// Reports the failure that was held back, if any.
    pub fn give_up(self) {
        let (peer, Some(status)) = (self.connection.peer(), self.failure) else { return };
        super::events::report_failure(peer, status);
        self.unsent.into_iter().for_each(|operation| Pending { peer, operation }.end(status));
    }
}
