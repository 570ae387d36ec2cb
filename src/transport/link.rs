//! The way to one peer, whichever transport it is on.

use super::ucx::{self, Endpoint};
use super::{Flow, Header, Peer, Record, shm};
use crate::Result;

pub enum Link {
    Near(shm::Outbox),
    Far(&'static Endpoint),
}

impl Link {
    pub fn open(peer: Peer) -> Result<Link> {
        match peer.is_on_this_node() {
            true => shm::Outbox::open(peer).map(Link::Near),
            false => Endpoint::of(peer).map(Link::Far),
        }
    }

    /// The endpoint, if the peer is on another node.
    pub fn far(&self) -> Option<&'static Endpoint> {
        match self {
            Link::Near(_) => None,
            Link::Far(endpoint) => Some(endpoint),
        }
    }

    /// The longest payload of one record.
    pub fn max_payload(&self) -> usize {
        match self {
            Link::Near(_) => shm::MAX_PAYLOAD,
            Link::Far(_) => ucx::MAX_PAYLOAD,
        }
    }

    /// The size of the pieces in which a message of `len` bytes moves best. Within a node the
    /// receiver copies one while the sender copies the next, so there should be several.
    pub fn fragment_len(&self, len: usize) -> usize {
        match self {
            Link::Near(_) => (len / 4).next_power_of_two().clamp(8 << 10, shm::MAX_PAYLOAD),
            Link::Far(_) => ucx::FRAGMENT_LEN,
        }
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
        match self {
            Link::Near(outbox) => outbox.try_send(kind, header, len, fill),
            Link::Far(endpoint) => endpoint.try_send(kind, header, len, fill),
        }
    }

    /// Like [`Link::try_send`], for a payload that already lies in one piece.
    #[inline(always)]
    pub fn try_send_bytes(&self, kind: u8, header: Header, payload: &[u8]) -> bool {
        match self {
            Link::Near(outbox) => outbox.try_send_bytes(kind, header, payload),
            Link::Far(endpoint) => {
                endpoint.try_send(kind, header, payload.len(), |out| out.copy_from_slice(payload))
            }
        }
    }

    /// Asks for the doorbell to be rung when there is room again, and says whether it will be.
    pub fn wake_me_on_room(&self) -> bool {
        match self {
            Link::Near(outbox) => outbox.wake_me_on_room(),
            // Room comes with an event, like any arrival.
            Link::Far(_) => true,
        }
    }
}

/// Hands over the records that have arrived. `receive` may send, but must not poll. Says whether
/// the network moved, which it can do without a record.
#[inline(always)]
pub fn poll(receive: impl FnMut(Peer, Record) -> Flow + Copy) -> bool {
    let moved = ucx::is_up() && ucx::poll(&mut { receive });
    shm::poll(receive);
    moved
}
