//! What shared memory keeps for the process.

use super::bounce::BounceBuffers;
use super::control_block::ControlBlock;
use super::fastbox::Fastboxes;
use super::rationing::Rationing;
use super::reuse::Reusable;
use super::source::Source;
use super::stores::Stores;
use crate::base::lock::Global;
use crate::transport::{Peer, PeerTable};
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::BTreeMap;

pub struct State {
    /// The queue that all senders share.
    pub queue: OnceCell<Source>,
    /// The open rings, with their indexes.
    pub rings: RefCell<Vec<(Source, usize)>>,
    /// The indexes of those that are closed and not on offer.
    pub spare_rings: RefCell<Vec<usize>>,
    pub rationing: RefCell<Rationing>,
    fastboxes: PeerTable<Fastboxes>,
    /// So that waking a peer costs no search.
    pub control_blocks: PeerTable<ControlBlock>,
    pub bounce_buffers: RefCell<BounceBuffers>,
    /// Whether our bounce buffers have been faulted in.
    pub is_populated: Cell<bool>,
    pub reusable: RefCell<Reusable>,
    /// For the bounce buffers. What a store costs depends on who last read there, not on who will.
    pub stores: Stores,
    /// Where a payload is built that may then be written past the cache.
    pub scratch: RefCell<Vec<u8>>,
    /// The peers that single copy has been tried with, and the pids of those where it works.
    pub proven: RefCell<BTreeMap<Peer, Option<libc::pid_t>>>,
    /// A bit for each of our split copies.
    pub split_copies_in_use: Cell<u32>,
}

// SAFETY: used only inside the engine.
static STATE: Global<State> = unsafe {
    Global::new(State {
        queue: OnceCell::new(),
        rings: RefCell::new(Vec::new()),
        spare_rings: RefCell::new(Vec::new()),
        rationing: RefCell::new(Rationing::new()),
        fastboxes: PeerTable::empty(),
        control_blocks: PeerTable::empty(),
        bounce_buffers: RefCell::new(BounceBuffers::new()),
        is_populated: Cell::new(false),
        reusable: RefCell::new(Reusable::new()),
        stores: Stores::new(),
        scratch: RefCell::new(Vec::new()),
        proven: RefCell::new(BTreeMap::new()),
        split_copies_in_use: Cell::new(0),
    })
};

#[inline(always)]
pub fn state() -> &'static State {
    &STATE
}

impl State {
    /// Our end of the fastboxes between us and `peer`.
    pub fn fastboxes(&self, peer: Peer) -> &'static Fastboxes {
        let add = || self.fastboxes.insert(peer, Box::leak(Box::default()));
        self.fastboxes.get(peer).unwrap_or_else(add)
    }
}

/// A fastbox of another job could lie in that job's segment, which what it sends us must outlive.
pub fn has_fastboxes(peer: Peer) -> bool {
    peer != Peer::me() && peer.id().job == Peer::me().id().job
}
