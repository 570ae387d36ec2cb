//! The way to one peer, whichever transport it is on.

use super::ucx::{self, Endpoint, TakeEarly};
use super::{Flow, Header, Messages, Peer, Record, shm};
use crate::Result;

/// An enum and no trait object, so that a send is inlined down to its stores.
pub enum Link {
    IntraNode(&'static shm::Outbox),
    InterNode(&'static Endpoint),
}

impl Link {
    pub fn open(peer: Peer) -> Result<Link> {
        match peer.is_on_this_node() {
            true => shm::Outbox::of(peer).map(Link::IntraNode),
            false => ucx::endpoint(peer).map(Link::InterNode),
        }
    }

    /// The endpoint, if the peer is on another node.
    pub fn inter_node(&self) -> Option<&'static Endpoint> {
        match self {
            Link::IntraNode(_) => None,
            Link::InterNode(endpoint) => Some(endpoint),
        }
    }
}

impl Messages for Link {
    fn max_payload(&self) -> usize {
        match self {
            Link::IntraNode(outbox) => outbox.max_payload(),
            Link::InterNode(endpoint) => endpoint.max_payload(),
        }
    }

    fn fragment_len(&self, len: usize) -> usize {
        match self {
            Link::IntraNode(outbox) => outbox.fragment_len(len),
            Link::InterNode(endpoint) => endpoint.fragment_len(len),
        }
    }

    #[inline(always)]
    fn try_send(&self, kind: u8, header: Header, len: usize, fill: impl FnOnce(&mut [u8])) -> bool {
        match self {
            Link::IntraNode(outbox) => outbox.try_send(kind, header, len, fill),
            Link::InterNode(endpoint) => endpoint.try_send(kind, header, len, fill),
        }
    }

    #[inline(always)]
    fn try_send_bytes(&self, kind: u8, header: Header, payload: &[u8]) -> bool {
        match self {
            Link::IntraNode(outbox) => outbox.try_send_bytes(kind, header, payload),
            Link::InterNode(endpoint) => endpoint.try_send_bytes(kind, header, payload),
        }
    }

    fn wake_me_on_room(&self) -> bool {
        match self {
            Link::IntraNode(outbox) => outbox.wake_me_on_room(),
            Link::InterNode(endpoint) => endpoint.wake_me_on_room(),
        }
    }
}

/// Hands over the records that have arrived. `receive` may send, but must not poll. Says whether
/// a transport moved, which it can do without a record.
#[inline(always)]
pub fn poll(receive: impl FnMut(Peer, Record) -> Flow + Copy, take_early: TakeEarly) -> bool {
    shm::poll(receive) | (ucx::is_up() && ucx::poll(&mut { receive }, take_early))
}

/// Watches for the next record of `sender` alone, for up to `looks` looks, and shows it to `take`,
/// which must not send. A record that is declined stays for [`poll`].
#[inline(always)]
pub fn take_next_from<R>(
    sender: Peer,
    looks: u32,
    take: impl Fn(Record) -> Option<R> + Copy,
) -> Option<R> {
    match shm::take_next_from(sender, looks, take) {
        None if ucx::is_up() => ucx::take_next_from(sender, looks, take),
        taken => taken,
    }
}
