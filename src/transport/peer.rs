//! The processes that this one knows, and where they run.

use crate::base::lock::Global;
use bytemuck::{Pod, Zeroable};
use std::cell::{Cell, RefCell, UnsafeCell};
use std::collections::BTreeMap;

/// This process's number for another. In its own job that is the world rank; processes of other
/// jobs get the following numbers as they become known.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Peer(pub u32);

/// A process's name in every job.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Pod, Zeroable)]
#[repr(C)]
pub struct ProcessId {
    /// Random, and drawn once per job.
    pub job: u64,
    pub rank: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Place {
    /// Equal for processes that can share memory, whichever jobs they are in.
    pub node: u64,
    /// The socket of that node, if the process is bound within one.
    pub socket: Option<u32>,
    /// Likewise its L3 cache, or else its NUMA node.
    pub domain: Option<u32>,
}

impl Place {
    /// Of a process that may run anywhere on its node.
    pub fn on(node: u64) -> Place {
        Place { node, socket: None, domain: None }
    }

    pub fn to_words(self) -> [u64; 3] {
        let word = |index: Option<u32>| index.map_or(u64::MAX, u64::from);
        [self.node, word(self.socket), word(self.domain)]
    }

    pub fn from_words([node, socket, domain]: [u64; 3]) -> Place {
        Place { node, socket: socket.try_into().ok(), domain: domain.try_into().ok() }
    }
}

struct Directory {
    peers: Vec<(ProcessId, Place)>,
    by_id: BTreeMap<ProcessId, Peer>,
}

// SAFETY: used only inside the engine.
static DIRECTORY: Global<RefCell<Directory>> =
    unsafe { Global::new(RefCell::new(Directory { peers: Vec::new(), by_id: BTreeMap::new() })) };
// SAFETY: used only inside the engine.
static ME: Global<Cell<Peer>> = unsafe { Global::new(Cell::new(Peer(0))) };

impl Peer {
    #[inline(always)]
    pub fn me() -> Peer {
        ME.get()
    }

    pub(super) fn set_me(me: Peer) {
        ME.set(me);
    }

    /// The number of `id`, which is the next free one if it was unknown. The newest place
    /// counts, since a message can make a process known before its introduction does.
    pub fn register(id: ProcessId, place: Place) -> Peer {
        let directory = &mut *DIRECTORY.borrow_mut();
        let peer = *directory.by_id.entry(id).or_insert_with(|| {
            directory.peers.push((id, place));
            Peer(directory.peers.len() as u32 - 1)
        });
        directory.peers[peer.index()].1 = place;
        peer
    }

    pub fn known() -> impl Iterator<Item = Peer> {
        (0..DIRECTORY.borrow().peers.len() as u32).map(Peer)
    }

    pub fn find(id: ProcessId) -> Option<Peer> {
        DIRECTORY.borrow().by_id.get(&id).copied()
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        self.0 as usize
    }

    pub fn id(self) -> ProcessId {
        DIRECTORY.borrow().peers[self.index()].0
    }

    pub fn place(self) -> Place {
        DIRECTORY.borrow().peers[self.index()].1
    }

    pub fn is_on_this_node(self) -> bool {
        self.place().node == Peer::me().place().node
    }
}

/// A reference for each peer, found in two loads.
pub struct PeerTable<T: 'static>(UnsafeCell<Vec<Option<&'static T>>>);

impl<T> PeerTable<T> {
    pub const fn empty() -> Self {
        PeerTable(UnsafeCell::new(Vec::new()))
    }

    #[inline(always)]
    pub fn get(&self, peer: Peer) -> Option<&'static T> {
        // SAFETY: the table is not `Sync`, and neither method lends the vector or calls out.
        *unsafe { &*self.0.get() }.get(peer.index())?
    }

    pub fn remove(&self, peer: Peer) {
        // SAFETY: as in `get`.
        unsafe { &mut *self.0.get() }.get_mut(peer.index()).map(Option::take);
    }

    pub fn insert(&self, peer: Peer, value: &'static T) -> &'static T {
        // SAFETY: as in `get`.
        let values = unsafe { &mut *self.0.get() };
        values.resize(values.len().max(peer.index() + 1), None);
        values[peer.index()].insert(value)
    }
}
