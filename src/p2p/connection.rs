//! What this process keeps for each peer that it talks to.

use super::path::Chooser;
use crate::Result;
use crate::base::vci_lock::VCIS;
use crate::datatype::Buffer;
use crate::progress::{Envelope, Request, counters};
use crate::transport::{Header, Link, Messages, Peer, RingReader, RingWriter};
use smallvec::SmallVec;
use std::cell::{Cell, OnceCell, RefCell};
use std::collections::VecDeque;
use std::ops::Range;

pub struct Connection {
    pub peer: Peer,
    pub link: Link,
    /// Records in the order in which they must leave.
    pub backlog: RefCell<VecDeque<Queued>>,
    pub has_backlog: Cell<bool>,
    /// Matched messages that leave in fragments, which other records may overtake.
    pub streams: RefCell<VecDeque<Stream>>,
    pub is_listed: Cell<bool>,
    /// Flow control lets only shorter messages go eagerly, in each direction.
    pub eager_from_us_below: Cell<usize>,
    pub eager_to_us_below: Cell<usize>,
    /// Memory that the peer's unmatched eager messages take here.
    pub unexpected_bytes: Cell<usize>,
    pub chooser: RefCell<Chooser>,
    pub incoming: RefCell<Option<Incoming>>,
    /// The parts so far of the peer's current message to a service.
    pub service_parts: RefCell<Vec<u8>>,
    /// It wraps, and leaves out what goes through the rings of VCIs.
    pub records_sent: Cell<u32>,
    pub vci_rings: OnceCell<Box<VciRings>>,
}

#[derive(Default)]
pub struct VciRings {
    pub outgoing: [OnceCell<Box<RingWriter>>; VCIS],
    /// The short messages that each VCI has sent without a ring.
    pub sent_without: [Cell<u8>; VCIS],
    pub incoming: RefCell<Vec<&'static RingReader>>,
    /// How far the peer's `records_sent` have been received, from its first ring on.
    pub records_received: Cell<u32>,
}

pub enum Queued {
    /// A send's first record, which is made when it leaves.
    Send {
        request: Request,
        synchronous: bool,
    },
    Record(Box<(u8, Header, SmallVec<[u8; 32]>)>),
}

pub struct Stream {
    pub send: Request,
    pub receive: u64,
    pub buffer: Buffer,
    pub sent: usize,
    pub len: usize,
}

/// Up to here a buffer's own copy is a move or two, and beats a call.
const LONGEST_COPIED_INLINE: usize = 64;

impl Connection {
    #[cold]
    pub fn open(peer: Peer) -> Result<Connection> {
        Ok(Connection {
            peer,
            link: Link::open(peer)?,
            backlog: RefCell::default(),
            has_backlog: Cell::new(false),
            streams: RefCell::default(),
            is_listed: Cell::new(false),
            eager_from_us_below: Cell::new(usize::MAX),
            eager_to_us_below: Cell::new(usize::MAX),
            unexpected_bytes: Cell::new(0),
            chooser: RefCell::default(),
            incoming: RefCell::default(),
            service_parts: RefCell::default(),
            records_sent: Cell::new(0),
            vci_rings: OnceCell::new(),
        })
    }

    pub fn max_payload(&self) -> usize {
        self.link.max_payload()
    }

    #[inline(always)]
    pub fn has_backlog(&self) -> bool {
        self.has_backlog.get()
    }

    /// Sends a range of a buffer at once or not at all, ahead of any backlog.
    #[inline(always)]
    pub fn try_send(&self, kind: u8, header: Header, buffer: &Buffer, range: Range<usize>) -> bool {
        let (start, len) = (range.start, range.len());
        if let Some(base) = buffer.contiguous().filter(|_| len > LONGEST_COPIED_INLINE) {
            // SAFETY: callers pass a range that lies in the buffer.
            let payload = unsafe { std::slice::from_raw_parts(base.add(start), len) };
            return self.try_send_bytes(kind, header, payload);
        }
        self.try_send_with(
            kind,
            header,
            len,
            #[inline(always)]
            move |out| buffer.pack(start, out),
        )
    }

    #[inline(always)]
    pub fn try_send_with(
        &self,
        kind: u8,
        header: Header,
        len: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> bool {
        self.count(self.link.try_send(kind, header, len, fill))
    }

    #[inline(never)]
    pub fn try_send_bytes(&self, kind: u8, header: Header, payload: &[u8]) -> bool {
        self.count(self.link.try_send_bytes(kind, header, payload))
    }

    /// Counts a record if it `is_sent`, and passes that on.
    #[inline(always)]
    pub fn count(&self, is_sent: bool) -> bool {
        self.records_sent.update(|count| count.wrapping_add(is_sent.into()));
        counters::RECORDS_SENT.add(is_sent.into());
        is_sent
    }
}

/// The unfinished message in pieces of one sender.
pub struct Incoming {
    pub envelope: Envelope,
    pub arrived: usize,
    pub receive: Option<Request>,
    /// What has arrived while there was no receive.
    pub early: Vec<u8>,
}
