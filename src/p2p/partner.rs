//! What this process keeps for each peer that it talks to, and the records that wait for room.

use super::path::Chooser;
use super::pieces::Incoming;
use super::request::Phase;
use super::{Request, counters, note_event, progress, send, wire};
use crate::Result;
use crate::datatype::Buffer;
use crate::runtime::lock::Global;
use crate::transport::{Header, Link, Peer, PeerTable};
use smallvec::SmallVec;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::ops::Range;

pub struct Partner {
    pub peer: Peer,
    pub link: Link,
    /// Records in the order in which they must leave.
    backlog: RefCell<VecDeque<Queued>>,
    has_backlog: Cell<bool>,
    /// Matched messages that leave in fragments, which other records may overtake.
    streams: RefCell<VecDeque<Stream>>,
    is_listed: Cell<bool>,
    /// Flow control lets only shorter messages go eagerly, in each direction.
    pub eager_from_us_below: Cell<usize>,
    pub eager_to_us_below: Cell<usize>,
    /// Memory that the peer's unmatched eager messages take here.
    pub unexpected_bytes: Cell<usize>,
    pub chooser: RefCell<Chooser>,
    pub incoming: RefCell<Option<Incoming>>,
    /// The parts so far of the peer's current message to a service.
    pub service_parts: RefCell<Vec<u8>>,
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

static PARTNERS: PeerTable<Partner> = PeerTable::empty();
/// Those with a backlog or a stream.
static LISTED: Global<RefCell<Vec<&'static Partner>>> = Global::new(RefCell::new(Vec::new()));

/// Fragments sent before incoming ones get a turn, so that an exchange flows both ways at once.
const FRAGMENTS_PER_TURN: usize = 2;

/// Up to here a buffer's own copy is a move or two, and beats a call.
const LONGEST_COPIED_INLINE: usize = 64;

impl Partner {
    #[inline(always)]
    pub fn known(peer: Peer) -> Option<&'static Partner> {
        PARTNERS.get(peer)
    }

    #[inline(always)]
    pub fn of(peer: Peer) -> Result<&'static Partner> {
        Partner::known(peer).map_or_else(|| Partner::open(peer), Ok)
    }

    /// For answers, where there is no caller to return an error to.
    #[inline(always)]
    pub fn answering(peer: Peer) -> &'static Partner {
        Partner::of(peer).unwrap_or_else(|error| crate::runtime::job::fail(&error))
    }

    #[cold]
    fn open(peer: Peer) -> Result<&'static Partner> {
        let partner = Box::leak(Box::new(Partner {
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
        }));
        Ok(PARTNERS.insert(peer, partner))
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
        let sent = self.link.try_send(kind, header, len, fill);
        counters::RECORDS_SENT.add(sent.into());
        sent
    }

    #[inline(never)]
    pub fn try_send_bytes(&self, kind: u8, header: Header, payload: &[u8]) -> bool {
        let sent = self.link.try_send_bytes(kind, header, payload);
        counters::RECORDS_SENT.add(sent.into());
        sent
    }

    /// Sends a record in order, now or when there is room.
    pub fn post(&'static self, kind: u8, header: Header, payload: &[u8]) {
        if self.has_backlog() || !self.try_send_bytes(kind, header, payload) {
            self.enqueue(Queued::Record(Box::new((kind, header, payload.into()))));
        }
    }

    pub fn enqueue(&'static self, queued: Queued) {
        self.backlog.borrow_mut().push_back(queued);
        self.has_backlog.set(true);
        self.list();
    }

    pub fn dequeue(&self, send: Request) {
        let is_it =
            |queued: &Queued| matches!(queued, Queued::Send { request, .. } if *request == send);
        self.backlog.borrow_mut().retain(|queued| !is_it(queued));
    }

    pub fn stream(&'static self, stream: Stream) {
        self.streams.borrow_mut().push_back(stream);
        self.list();
    }

    fn list(&'static self) {
        if !self.is_listed.replace(true) {
            LISTED.borrow_mut().push(self);
            progress::note_chore();
        }
    }

    /// Sends what fits, and says whether anything is left.
    fn flush(&self) -> bool {
        let mut backlog = self.backlog.borrow_mut();
        while backlog.front().is_some_and(|queued| match queued {
            Queued::Send { request, synchronous } => send::try_launch(self, *request, *synchronous),
            Queued::Record(record) => self.try_send_bytes(record.0, record.1, &record.2),
        }) {
            backlog.pop_front();
            note_event();
        }
        self.has_backlog.set(!backlog.is_empty());
        let mut streams = self.streams.borrow_mut();
        for _ in 0..FRAGMENTS_PER_TURN {
            let Some(stream) = streams.front_mut() else { break };
            if !self.try_send_fragment(stream) {
                break;
            }
            if stream.sent == stream.len {
                stream.send.complete(Phase::Done);
                streams.pop_front();
            }
            note_event();
        }
        self.is_listed.set(!backlog.is_empty() || !streams.is_empty());
        self.is_listed.get()
    }

    fn try_send_fragment(&self, stream: &mut Stream) -> bool {
        let len = self.link.fragment_len(stream.len).min(stream.len - stream.sent);
        let header = [stream.receive, stream.sent as u64];
        let sent =
            self.try_send(wire::DATA, header, &stream.buffer, stream.sent..stream.sent + len);
        stream.sent += if sent { len } else { 0 };
        sent
    }
}

/// Sends what fits of every backlog and stream, and says whether anything is left.
pub fn flush_all() -> bool {
    let mut listed = LISTED.borrow_mut();
    listed.retain(|partner| partner.flush());
    !listed.is_empty()
}

pub fn any_backlog() -> bool {
    !LISTED.borrow().is_empty()
}

/// Says whether the doorbell will ring for every partner that has no room now.
pub fn wake_me_on_room() -> bool {
    LISTED.borrow().iter().filter(|partner| !partner.link.wake_me_on_room()).count() == 0
}
