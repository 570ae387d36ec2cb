//! What matching and the protocols keep for the process, and for each VCI.

use super::arrival::Arrival;
use super::connection::Connection;
use super::flow::FlowControl;
use super::matching::{Posted, Unexpected};
use super::signatures::Signatures;
use super::wire;
use crate::Result;
use crate::base::lock::Global;
use crate::base::vci_lock::VCIS;
use crate::object::Context;
use crate::progress::{Envelope, Request, Service};
use crate::transport::{Peer, PeerTable, RingReader, Split};
use crossbeam_utils::CachePadded;
use smallvec::SmallVec;
use std::cell::{Cell, RefCell};
use std::collections::{BTreeMap, VecDeque};
use std::rc::Rc;
use std::time::Instant;

/// A rendezvous that has been matched.
#[derive(Clone, Copy)]
pub struct Pull {
    pub receive: Request,
    pub connection: &'static Connection,
    pub rts: wire::Rts,
    /// What fits the buffer.
    pub len: usize,
    /// When it was matched, if there was a choice of path.
    pub matched: Option<Instant>,
}

type ActiveMessage = (Peer, Envelope, SmallVec<[u8; 128]>);

/// What one VCI owns here.
pub struct Queues {
    pub posted: RefCell<Posted>,
    pub unexpected: RefCell<Unexpected<Arrival>>,
    /// The rings that lead to it, with their senders.
    pub rings: RefCell<Vec<(&'static Connection, &'static RingReader)>>,
}

impl Queues {
    #[inline(always)]
    pub fn of(context: Context) -> &'static Queues {
        &state().vcis[context.vci()]
    }

    #[inline(always)]
    pub fn expect_data(&self) -> bool {
        !self.posted.borrow().is_empty()
    }

    #[inline(always)]
    pub fn are_empty(&self) -> bool {
        self.posted.borrow().is_empty() && self.unexpected.borrow().is_empty()
    }
}

pub struct State {
    connections: PeerTable<Connection>,
    /// The connections with a backlog or a stream.
    pub backlogged: RefCell<Vec<&'static Connection>>,
    pub vcis: [CachePadded<Queues>; VCIS],
    /// Whether any VCI has a ring.
    pub has_vci_rings: Cell<bool>,
    pub flow: FlowControl,
    /// The running call has already watched its sender's ring in vain.
    pub fast_path_failed: Cell<bool>,
    /// Single copies of which the sender is still doing a part.
    pub split_copies: RefCell<Vec<(Pull, Split)>>,
    /// Streams whose time the chooser wants to know, oldest first.
    pub timed_streams: RefCell<VecDeque<Pull>>,
    pub services: RefCell<BTreeMap<Context, Rc<dyn Service>>>,
    pub unserved: RefCell<VecDeque<ActiveMessage>>,
    pub signatures: Signatures,
}

// SAFETY: used only inside the engine.
static STATE: Global<State> = unsafe {
    Global::new(State {
        connections: PeerTable::empty(),
        backlogged: RefCell::new(Vec::new()),
        vcis: [const {
            CachePadded::new(Queues {
                posted: RefCell::new(Posted::new()),
                unexpected: RefCell::new(Unexpected::new()),
                rings: RefCell::new(Vec::new()),
            })
        }; VCIS],
        has_vci_rings: Cell::new(false),
        flow: FlowControl::new(),
        fast_path_failed: Cell::new(false),
        split_copies: RefCell::new(Vec::new()),
        timed_streams: RefCell::new(VecDeque::new()),
        services: RefCell::new(BTreeMap::new()),
        unserved: RefCell::new(VecDeque::new()),
        signatures: Signatures::new(),
    })
};

#[inline(always)]
pub fn state() -> &'static State {
    &STATE
}

impl Connection {
    #[inline(always)]
    pub fn known(peer: Peer) -> Option<&'static Connection> {
        state().connections.get(peer)
    }

    #[inline(always)]
    pub fn of(peer: Peer) -> Result<&'static Connection> {
        Connection::known(peer).map_or_else(|| Connection::connect(peer), Ok)
    }

    /// For answers, where there is no caller to return an error to.
    #[inline(always)]
    pub fn answering(peer: Peer) -> &'static Connection {
        Connection::of(peer).unwrap_or_else(|error| crate::bootstrap::job::fail(&error))
    }

    #[cold]
    fn connect(peer: Peer) -> Result<&'static Connection> {
        Ok(state().connections.insert(peer, Box::leak(Box::new(Connection::open(peer)?))))
    }
}
