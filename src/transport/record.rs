//! The unit that transports move.

use super::Peer;

pub type Header = [u64; 2];

/// A record that has arrived. Its kind, which is below 127, and its header mean nothing to the transport.
#[derive(Clone, Copy)]
pub struct Record<'a> {
    pub kind: u8,
    pub header: Header,
    pub payload: &'a [u8],
}

/// Whether the receiver of a record wants the next one from the same source now.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Flow {
    More,
    Enough,
}

/// Takes a record inside the network's library, which saves a copy but rules out sending. It gives a
/// record to receive in its place afterwards, or `None` if it has done nothing.
pub type TakeEarly = fn(Peer, Record) -> Option<Record<'static>>;
