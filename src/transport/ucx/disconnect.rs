//! Leaving the network: a last frame on each connection, and then closing them all.
//!
//! No barrier is needed: a peer either confirms what we sent, or has left and needs none of it.

use super::endpoint::{Endpoint, PeerState};
use super::events::{Event, events};
use super::frame::{self, Label};
use super::operation::Operation;
use super::reconnect::Connection;
use super::state::{is_up, state};
use super::worker::Worker;
use super::{log, peers};
use crate::transport::Peer;
use rustix::event::{PollFd, PollFlags, Timespec};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

const LONGEST_WAIT: Timespec = Timespec { tv_sec: 0, tv_nsec: 10_000_000 };

/// How long to wait for a peer's confirmation.
fn timeout(peer: PeerState) -> Duration {
    match peer {
        PeerState::Connected => Duration::MAX,
        // It may be computing.
        PeerState::Released => Duration::from_secs(1),
        // It may be gone already, which RDMA takes many seconds to find out.
        PeerState::Disconnected => Duration::from_millis(100),
    }
}

/// Leaves for good, once every peer has what we sent it or is gone.
pub fn close() {
    if !is_up() {
        return;
    }
    let disconnect = |&endpoint: &&'static Endpoint| Some((endpoint, endpoint.send_disconnect()?));
    let connections: Vec<_> = state().endpoints.borrow().values().filter_map(disconnect).collect();
    let mut worker = state().network.take_down();
    // Peers close at the same time, and UCX would log an error for each.
    log::capture(|| {
        flush(&mut worker, &connections);
        connections.into_iter().for_each(|(_, connection)| worker.disconnect(connection));
        while worker.progress() {}
    });
    drop(worker);
    while events().pop().is_some() {}
}

fn flush(worker: &mut Worker, connections: &[(&Endpoint, Connection)]) {
    connections.iter().for_each(|(_, connection)| worker.flush(connection));
    let mut awaited: BTreeMap<Peer, &Endpoint> =
        connections.iter().map(|&(endpoint, _)| (endpoint.peer(), endpoint)).collect();
    let began = Instant::now();
    loop {
        while let Some(event) = events().pop() {
            match event {
                Event::Ended(peer, Operation::Flush) => drop(awaited.remove(&peer)),
                Event::Arrived(last) if frame::record(&last).kind == frame::DISCONNECT => {
                    if let Some(peer) = Peer::find(Label::of(&last).sender) {
                        peers::set_state(peer, PeerState::Disconnected);
                    }
                }
                _ => {}
            }
        }
        if awaited.values().all(|endpoint| began.elapsed() >= timeout(endpoint.peer_state.get())) {
            return;
        }
        if worker.arm() {
            let signal = PollFd::from_borrowed_fd(worker.descriptor(), PollFlags::IN);
            // An interruption only shortens the wait.
            let _ = rustix::event::poll(&mut [signal], Some(&LONGEST_WAIT));
        }
    }
}
