//! Sending to one process of another node, and noticing its loss.

use super::api::Status;
use super::card::Card;
use super::events::{self, Event, Operation};
use super::frame::{self, Label};
use super::worker::{Connection, Worker};
use super::{inbox, network, setup};
use crate::base::lock::Global;
use crate::bootstrap::job;
use crate::transport::{Header, Peer};
use crate::{Error, Result, error};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

/// Bytes of frames that UCX may hold for one peer, and for all peers beyond one frame each.
const MOST_HELD_FOR_ONE: usize = 256 << 10;
const MOST_HELD_FOR_ALL: usize = 16 << 20;
/// What UCX spends on a frame that it holds, so that empty records count too.
const FRAME_OVERHEAD: usize = 512;

/// Whether the loss of a peer is a failure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    Needed,
    /// MPI no longer connects us.
    Excused,
    SaidGoodbye,
}

pub struct Endpoint {
    peer: Peer,
    host: String,
    connection: RefCell<Option<Connection>>,
    frames_sent: Cell<u64>,
    held: Cell<usize>,
    pub(super) standing: Cell<Standing>,
    is_lost: Cell<bool>,
}

// SAFETY: used only inside the engine.
static ENDPOINTS: Global<RefCell<BTreeMap<Peer, &'static Endpoint>>> =
    unsafe { Global::new(RefCell::new(BTreeMap::new())) };
// SAFETY: used only inside the engine.
static HELD: Global<Cell<usize>> = unsafe { Global::new(Cell::new(0)) };

impl Endpoint {
    pub fn find(peer: Peer) -> Option<&'static Endpoint> {
        ENDPOINTS.borrow().get(&peer).copied()
    }

    pub fn all() -> Vec<&'static Endpoint> {
        ENDPOINTS.borrow().values().copied().collect()
    }

    /// Connects on first use.
    pub fn of(peer: Peer) -> Result<&'static Endpoint> {
        Endpoint::find(peer).map_or_else(|| Endpoint::open(peer, network::card_of(peer)?), Ok)
    }

    pub fn open(peer: Peer, card: Card) -> Result<&'static Endpoint> {
        let own_card = network::own_address()?;
        let connection = match network::with_worker(|worker| worker.connect(peer, &card.address)) {
            Ok(connection) => Some(connection),
            Err(refusal) if refusal.status == Status::UNREACHABLE => {
                // A peer that has just died looks the same.
                job::let_launcher_speak();
                let whom = describe(peer, &card.host);
                return Err(error!(Other, "UCX finds no route to {whom}: {}", refusal.cause)
                    .with_hint(setup::choice_hint()));
            }
            // The peer may have said goodbye in a frame that is still queued.
            Err(refusal) => {
                events::push(Event::Failed(peer, refusal.cause));
                None
            }
        };
        let endpoint = &*Box::leak(Box::new(Endpoint {
            peer,
            host: card.host,
            connection: RefCell::new(connection),
            frames_sent: Cell::new(0),
            held: Cell::new(0),
            standing: Cell::new(Standing::Needed),
            is_lost: Cell::new(false),
        }));
        ENDPOINTS.borrow_mut().insert(peer, endpoint);
        let hello = endpoint.label(frame::HELLO, [0; 2]);
        endpoint.send(hello.frame(own_card.len(), |out| out.copy_from_slice(&own_card)));
        Ok(endpoint)
    }

    #[inline(never)]
    pub fn try_send(
        &self,
        kind: u8,
        header: Header,
        len: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> bool {
        let held = self.held.get();
        let has_room = held == 0 || (held < MOST_HELD_FOR_ONE && HELD.get() < MOST_HELD_FOR_ALL);
        if has_room {
            self.send(self.label(kind, header).frame(len, fill));
        }
        has_room
    }

    fn label(&self, kind: u8, header: Header) -> Label {
        let number = self.frames_sent.replace(self.frames_sent.get() + 1);
        Label::new(Peer::me().id(), number, kind, header)
    }

    fn send(&self, frame: Vec<u8>) {
        let cost = frame.len() + FRAME_OVERHEAD;
        if self.start(|worker, connection| worker.send(connection, frame)) == Some(false) {
            self.held.set(self.held.get() + cost);
            HELD.set(HELD.get() + cost);
        }
    }

    /// UCX has let go of a frame that could not leave at once.
    pub fn release(&self, frame: &[u8]) {
        self.held.set(self.held.get() - (frame.len() + FRAME_OVERHEAD));
        HELD.set(HELD.get() - (frame.len() + FRAME_OVERHEAD));
    }

    /// Does nothing if connecting has failed, which an event is about to tell.
    fn start<R>(&self, start: impl FnOnce(&mut Worker, &Connection) -> R) -> Option<R> {
        if self.is_lost.get() {
            // As within a node, what goes to a rank that has ended in good order is dropped.
            if self.peer.id().job == Peer::me().id().job {
                return None;
            }
            job::fail(&self.loss("it has left, and this rank still sends to it"));
        }
        inbox::expect_traffic();
        let connection = self.connection.borrow();
        connection.as_ref().map(|to| network::with_worker(|worker| start(worker, to)))
    }

    /// Sends bytes to where the peer has called [`Endpoint::receive_bulk`] with the same tag. When
    /// they have left, polling yields a record with the kind and header of `done`, and no payload.
    ///
    /// # Safety
    /// The bytes must stay valid until then.
    pub unsafe fn send_bulk(&self, tag: u64, bytes: (*mut u8, usize), done: (u8, Header)) {
        let operation = Operation::Bulk(done.0, done.1);
        // SAFETY: the caller's promise.
        self.start(|worker, to| unsafe { worker.send_bulk(to, tag, bytes, operation) });
    }

    /// The other half of [`Endpoint::send_bulk`]. The tag must be unique in this process.
    ///
    /// # Safety
    /// The bytes must stay writable until the record that `done` describes.
    pub unsafe fn receive_bulk(&self, tag: u64, bytes: (*mut u8, usize), done: (u8, Header)) {
        let operation = Operation::Bulk(done.0, done.1);
        // SAFETY: the caller's promise.
        self.start(|worker, _| unsafe { worker.receive_bulk(self.peer, tag, bytes, operation) });
    }

    pub fn peer(&self) -> Peer {
        self.peer
    }

    pub fn set_standing(peer: Peer, standing: Standing) {
        Endpoint::find(peer).inspect(|endpoint| endpoint.standing.set(standing));
    }

    pub fn on_failure(&self, cause: &str) {
        self.is_lost.set(true);
        if self.standing.get() == Standing::Needed {
            job::let_launcher_speak();
            job::fail(&self.loss(cause));
        }
    }

    fn loss(&self, cause: &str) -> Error {
        error!(ProcAborted, "lost contact with {}: {cause}", describe(self.peer, &self.host))
    }

    /// Sends the last frame, and gives up the connection.
    pub fn say_goodbye(&self) -> Option<Connection> {
        if !self.is_lost.get() {
            self.send(self.label(frame::GOODBYE, [0; 2]).frame(0, |_| ()));
        }
        self.connection.take()
    }
}

/// Whether UCX holds none of our frames.
pub fn is_drained() -> bool {
    HELD.get() == 0
}

fn describe(peer: Peer, host: &str) -> String {
    let job = if peer.id().job == Peer::me().id().job { "" } else { " of another job" };
    format!("rank {}{job} on host {host}", peer.id().rank)
}
