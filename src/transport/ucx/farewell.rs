//! Closing the connections, after a goodbye has been sent on each.
//!
//! No barrier is needed: a peer either confirms what we sent, or has left and needs none of it.

use super::complaints::catching;
use super::endpoint::{Endpoint, Standing};
use super::events::{self, Event, Operation};
use super::frame::{self, Label};
use super::worker::{Connection, Worker};
use crate::transport::Peer;
use rustix::event::{PollFd, PollFlags, Timespec};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

const NAP: Timespec = Timespec { tv_sec: 0, tv_nsec: 10_000_000 };

/// How long to wait for a peer's confirmation.
fn patience(standing: Standing) -> Duration {
    match standing {
        Standing::Needed => Duration::MAX,
        // It may be computing.
        Standing::Excused => Duration::from_secs(1),
        // It may be gone already, which RDMA takes many seconds to find out.
        Standing::SaidGoodbye => Duration::from_millis(100),
    }
}

pub fn finish(mut worker: Worker, connections: Vec<(&Endpoint, Connection)>) {
    // Peers close at the same time, and UCX would complain of each.
    catching(|| {
        flush(&mut worker, &connections);
        connections.into_iter().for_each(|(_, connection)| worker.disconnect(connection));
        while worker.progress() {}
    });
    drop(worker);
    while events::pop().is_some() {}
}

fn flush(worker: &mut Worker, connections: &[(&Endpoint, Connection)]) {
    connections.iter().for_each(|(_, connection)| worker.flush(connection));
    let mut awaited: BTreeMap<Peer, &Endpoint> =
        connections.iter().map(|&(endpoint, _)| (endpoint.peer(), endpoint)).collect();
    let began = Instant::now();
    loop {
        while let Some(event) = events::pop() {
            match event {
                Event::Ended(peer, Operation::Flush) => drop(awaited.remove(&peer)),
                Event::Arrived(last) if frame::record(&last).kind == frame::GOODBYE => {
                    if let Some(peer) = Peer::find(Label::of(&last).sender) {
                        Endpoint::set_standing(peer, Standing::SaidGoodbye);
                    }
                }
                _ => {}
            }
        }
        if awaited.values().all(|endpoint| began.elapsed() >= patience(endpoint.standing.get())) {
            return;
        }
        if worker.arm() {
            let signal = PollFd::from_borrowed_fd(worker.descriptor(), PollFlags::IN);
            // An interruption only shortens the nap.
            let _ = rustix::event::poll(&mut [signal], Some(&NAP));
        }
    }
}
