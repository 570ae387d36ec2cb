//! The way to one peer, whichever transport it is on.

use super::{Flow, Header, Peer, Record, shm};
use crate::{Result, ensure};

pub struct Link(shm::Outbox);

impl Link {
    pub fn open(peer: Peer) -> Result<Link> {
        ensure!(peer.is_on_this_node(), UnsupportedOperation, "jobs cannot span hosts");
        shm::Outbox::open(peer).map(Link)
    }

    /// The longest payload of one record.
    pub fn max_payload(&self) -> usize {
        shm::MAX_PAYLOAD
    }

    /// The size of the pieces in which a message of `len` bytes moves best. The receiver copies
    /// one while the sender copies the next, so there should be several.
    pub fn fragment_len(&self, len: usize) -> usize {
        (len / 8).next_power_of_two().clamp(4 << 10, shm::MAX_PAYLOAD)
    }

    /// Sends a record whose payload `fill` writes in place. If there is no room now, it returns
    /// false and has not called `fill`.
    #[inline(always)]
    pub fn try_send(
        &self,
        kind: u8,
        header: Header,
        len: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> bool {
        self.0.try_send(kind, header, len, fill)
    }

    /// Like [`Link::try_send`], for a payload that already lies in one piece.
    #[inline(always)]
    pub fn try_send_bytes(&self, kind: u8, header: Header, payload: &[u8]) -> bool {
        self.0.try_send_bytes(kind, header, payload)
    }

    /// Asks for the doorbell to be rung when there is room again, and says whether it will be.
    pub fn wake_me_on_room(&self) -> bool {
        self.0.wake_me_on_room()
    }
}

/// Hands over the records that have arrived. `receive` may send, but must not poll.
#[inline(always)]
pub fn poll(receive: impl FnMut(Peer, Record) -> Flow) {
    shm::poll(receive);
}
