//! Sending to one process of another node, and noticing its loss.

use super::accesses::Accesses;
use super::address::WorkerAddress;
use super::api::{Opaque, RequestParams, Started, Status};
use super::events::{Event, events};
use super::frame::{self, Label};
use super::frame_pool::Frame;
use super::network::Network;
use super::operation::Operation;
use super::reconnect::Connection;
use super::worker::Worker;
use super::{config, setup};
use crate::base::copy;
use crate::bootstrap::job;
use crate::transport::{Header, Messages, Peer, doorbell};
use crate::{Error, Result, error};
use std::cell::{Cell, RefCell};
use std::sync::Arc;

/// Bytes of frames that UCX may hold for one peer, and for all peers beyond one frame each.
const MOST_HELD_FOR_ONE: usize = 256 << 10;
const MOST_HELD_FOR_ALL: usize = 16 << 20;
/// What UCX spends on a frame that it holds, so that empty records count too.
const FRAME_OVERHEAD: usize = 512;
/// A payload that is no longer is put together on the stack, and most often needs no frame.
const LONGEST_ON_STACK: usize = 128;

/// The loss of a peer is a failure only while it is connected.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PeerState {
    Connected,
    /// MPI no longer connects us.
    Released,
    /// It has sent its last frame.
    Disconnected,
}

pub struct Endpoint {
    network: &'static Network,
    peer: Peer,
    host: String,
    connection: RefCell<Option<Connection>>,
    frames_sent: Cell<u64>,
    held: Cell<usize>,
    pub(super) peer_state: Cell<PeerState>,
    is_lost: Cell<bool>,
    pub(super) accesses: Accesses,
}

impl Messages for Endpoint {
    fn max_payload(&self) -> usize {
        frame::MAX_PAYLOAD
    }

    fn fragment_len(&self, _len: usize) -> usize {
        frame::FRAGMENT_LEN
    }

    #[inline(never)]
    fn try_send(&self, kind: u8, header: Header, len: usize, fill: impl FnOnce(&mut [u8])) -> bool {
        let send = || match [0; LONGEST_ON_STACK].get_mut(..len) {
            Some(payload) => {
                fill(payload);
                self.send_bytes(self.label(kind, header), payload)
            }
            None => self.send(self.label(kind, header).frame(len, fill)),
        };
        self.has_room().then(send).is_some()
    }

    #[inline(never)]
    fn try_send_bytes(&self, kind: u8, header: Header, payload: &[u8]) -> bool {
        self.has_room().then(|| self.send_bytes(self.label(kind, header), payload)).is_some()
    }

    /// Room comes with an event, like any arrival.
    fn wake_me_on_room(&self) -> bool {
        true
    }
}

impl Endpoint {
    pub(super) fn open(
        network: &'static Network,
        peer: Peer,
        address: WorkerAddress,
    ) -> Result<Endpoint> {
        let connected = network.thread().with_worker(|worker| worker.connect(peer, &address.ucx));
        let connection = match connected {
            Ok(connection) => Some(connection),
            Err(refusal) if refusal.status == Status::UNREACHABLE => {
                // A peer that has just died looks the same.
                job::let_launcher_speak();
                let whom = describe(peer, &address.host);
                return Err(error!(Other, "UCX finds no route to {whom}: {}", refusal.cause)
                    .with_hint(setup::choice_hint()));
            }
            // The peer may have disconnected, in a frame that is still queued.
            Err(refusal) => {
                events().push(Event::Failed(peer, refusal.cause));
                None
            }
        };
        Ok(Endpoint {
            network,
            peer,
            host: address.host,
            connection: RefCell::new(connection),
            frames_sent: Cell::new(0),
            held: Cell::new(0),
            peer_state: Cell::new(PeerState::Connected),
            is_lost: Cell::new(false),
            accesses: Accesses::default(),
        })
    }

    /// Sends the first frame.
    pub(super) fn send_connect(&self, own_address: &[u8]) {
        self.send_bytes(self.label(frame::CONNECT, [0; 2]), own_address);
    }

    /// Whether `len` bytes would be taken as frames now, and would gain nothing by a bulk transfer.
    pub fn favours_frames(&self, len: usize) -> bool {
        !*config::HAS_RDMA_DEVICES
            && self.held.get() + len <= MOST_HELD_FOR_ONE
            && self.network.held.get() + len <= MOST_HELD_FOR_ALL
    }

    fn has_room(&self) -> bool {
        let held = self.held.get();
        held == 0 || (held < MOST_HELD_FOR_ONE && self.network.held.get() < MOST_HELD_FOR_ALL)
    }

    fn label(&self, kind: u8, header: Header) -> Label {
        let number = self.frames_sent.replace(self.frames_sent.get() + 1);
        Label::new(Peer::me().id(), number, kind, header)
    }

    /// The payload is copied to a frame only if it cannot leave at once.
    #[inline(always)]
    fn send_bytes(&self, label: Label, payload: &[u8]) {
        if self.start(|worker, to| worker.send_at_once(to, &label, payload)) == Some(false) {
            self.send(label.frame(payload.len(), |out| copy::slice(out, payload)));
        }
    }

    #[inline(never)]
    fn send(&self, frame: Frame) {
        let cost = frame.len() + FRAME_OVERHEAD;
        if self.start(|worker, connection| worker.send(connection, frame)) == Some(false) {
            self.held.set(self.held.get() + cost);
            self.network.held.set(self.network.held.get() + cost);
        }
    }

    /// UCX has let go of a frame that could not leave at once.
    pub(super) fn release(&self, frame: &[u8]) {
        self.held.set(self.held.get() - (frame.len() + FRAME_OVERHEAD));
        self.network.held.set(self.network.held.get() - (frame.len() + FRAME_OVERHEAD));
    }

    /// Does nothing if connecting has failed, which an event is about to tell.
    #[inline(always)]
    fn start<R>(&self, start: impl FnOnce(&mut Worker, &Connection) -> R) -> Option<R> {
        if self.is_lost.get() {
            // As within a node, what goes to a rank that has ended in good order is dropped.
            if self.peer.id().job == Peer::me().id().job {
                return None;
            }
            job::fail(&self.loss("it has left, and this rank still sends to it"));
        }
        self.network.expect_traffic();
        let connection = self.connection.borrow();
        connection.as_ref().map(|to| self.network.thread().with_worker(|worker| start(worker, to)))
    }

    /// [`Endpoint::start`], for what cannot be dropped.
    pub(super) fn start_or_fail<R>(&self, start: impl FnOnce(&mut Worker, &Connection) -> R) -> R {
        let gone = || job::fail(&self.loss("it has left, and this rank still uses its window"));
        self.start(start).unwrap_or_else(gone)
    }

    /// Begins an access to the peer's memory, which keeps `key` alive.
    pub(super) fn begin_access(
        &self,
        key: Arc<dyn Send + Sync>,
        start: impl FnOnce(Opaque, &RequestParams) -> Started,
    ) {
        let operation = Operation::Access(self.accesses.begun(), key);
        if !self.start_or_fail(|worker, to| worker.access(to, operation, start)) {
            self.accesses.note_begun();
            self.network.accesses.update(|count| count + 1);
        }
    }

    pub(super) fn end_access(&self, number: u64) {
        self.accesses.note_ended(number);
        self.network.accesses.update(|count| count - 1);
        // Another thread may be asleep, waiting for it.
        doorbell().ring();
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

    pub(super) fn peer(&self) -> Peer {
        self.peer
    }

    pub(super) fn on_failure(&self, cause: &str) {
        self.is_lost.set(true);
        if self.peer_state.get() == PeerState::Connected {
            job::let_launcher_speak();
            job::fail(&self.loss(cause));
        }
    }

    fn loss(&self, cause: &str) -> Error {
        error!(ProcAborted, "lost contact with {}: {cause}", describe(self.peer, &self.host))
    }

    /// Sends the last frame, and gives up the connection.
    pub(super) fn send_disconnect(&self) -> Option<Connection> {
        if !self.is_lost.get() {
            self.send(self.label(frame::DISCONNECT, [0; 2]).frame(0, |_| ()));
        }
        self.connection.take()
    }
}

fn describe(peer: Peer, host: &str) -> String {
    let job = if peer.id().job == Peer::me().id().job { "" } else { " of another job" };
    format!("rank {}{job} on host {host}", peer.id().rank)
}
