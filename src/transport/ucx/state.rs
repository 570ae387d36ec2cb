//! What the transport keeps for UCX. What its callbacks change is in `events`.

use super::address::WorkerAddress;
use super::endpoint::Endpoint;
use super::frame::Sequence;
use super::frame_pool::Frame;
use super::network::Network;
use crate::base::lock::Global;
use crate::transport::{Peer, ProcessId};
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::time::Instant;

pub struct State {
    pub network: Network,
    pub endpoints: RefCell<BTreeMap<Peer, &'static Endpoint>>,
    /// The addresses of other jobs' processes. Those of our own are with the launcher.
    pub introduced: RefCell<BTreeMap<Peer, WorkerAddress>>,
    /// Whether the job published its addresses a second time, with tcp.
    pub has_republished: Cell<bool>,
    pub sequences: RefCell<BTreeMap<ProcessId, (Peer, Sequence)>>,
    /// Frames whose turn has come, with their senders.
    pub due: RefCell<VecDeque<(Peer, Frame)>>,
    /// Of a quiet network.
    pub next_look: Cell<Option<Instant>>,
}

// SAFETY: used only inside the engine.
static STATE: Global<State> = unsafe {
    Global::new(State {
        network: Network::new(),
        endpoints: RefCell::new(BTreeMap::new()),
        introduced: RefCell::new(BTreeMap::new()),
        has_republished: Cell::new(false),
        sequences: RefCell::new(BTreeMap::new()),
        due: RefCell::new(VecDeque::new()),
        next_look: Cell::new(None),
    })
};

#[inline(always)]
pub fn state() -> &'static State {
    &STATE
}

#[inline(always)]
pub fn is_up() -> bool {
    state().network.is_up()
}

/// Whether UCX holds none of our frames or accesses.
pub fn is_drained() -> bool {
    state().network.held.get() == 0 && state().network.accesses.get() == 0
}
