//! The unit that transports move.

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
