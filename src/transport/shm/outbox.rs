//! Sending to one process of this node.
//!
//! Records go through the receiver's shared queue until the pair has proved busy enough for a ring.
//! The move is announced in the queue, and the receiver looks at the ring only after reading the
//! announcement, which keeps the order.

use super::baton::{self, Batons, Origin};
use super::interleave::{SHORTEST_IN_TWO_STREAMS, copy_in_two_streams};
use super::ring::{Producer, Ring};
use super::segment::{Desk, Mailbox};
use super::spool::{self, Extent, Room};
use super::stores::Stores;
use super::{loan, segments};
use crate::Result;
use crate::base::lock::Global;
use crate::base::sync::{self, Ordering};
use crate::transport::{self, Header, Peer, ProcessId};
use std::cell::{Cell, OnceCell, RefCell};

/// Half a ring, which is the most that always fits.
pub const MAX_PAYLOAD: usize = 32 << 10;
/// The kind of the announcement; the header holds the ring's index.
pub const RING_OPENED: u8 = 0x7f;
/// Added to a kind: the payload is the [`Extent`] of the real one.
pub const SPOOLED: u8 = 0x80;
const SMALLEST_SPOOLED: usize = 2 << 10;
/// The rings of ranks that share a core stay in its cache, and their spools do not.
const SMALLEST_SPOOLED_WHEN_CROWDED: usize = 8 << 10;
/// Where rings are scarce, one all-to-all must not hand them to whoever came first.
const RECORDS_TO_EARN_A_RING: u32 = 16;
/// A ring is never given back, so a short-lived worker must not take one.
const RECORDS_FOR_ANOTHER_JOB: u32 = 1000;

pub struct Outbox {
    desk: &'static Desk,
    ring: OnceCell<Ring>,
    batons: &'static Batons,
    has_batons: bool,
    producer: Cell<Producer>,
    waits_for_room: Cell<bool>,
    mailbox: Mailbox,
    records_until_ring: Cell<u32>,
    /// A process of another job may get our records before it has mapped our segment.
    sees_our_spool: bool,
}

/// Where a payload is built that may then be written past the cache.
// SAFETY: used only inside the engine.
static STAGE: Global<RefCell<Vec<u8>>> = unsafe { Global::new(RefCell::new(Vec::new())) };

/// For the spool. What a store costs depends on who last read there, not on who will.
// SAFETY: used only inside the engine.
static STORES: Global<Stores> = unsafe { Global::new(Stores::new()) };

enum Payload<'a> {
    Bytes(&'a [u8]),
    Built(usize, &'a mut dyn FnMut(&mut [u8])),
}

impl Payload<'_> {
    fn len(&self) -> usize {
        match self {
            Payload::Bytes(bytes) => bytes.len(),
            Payload::Built(len, _) => *len,
        }
    }

    fn fill(&mut self, out: &mut [u8]) {
        match self {
            Payload::Bytes(bytes) => out.copy_from_slice(bytes),
            Payload::Built(_, fill) => fill(out),
        }
    }

    fn write_to(mut self, extent: Extent) {
        // SAFETY: these bytes are reserved or lent to us, and nobody reads them yet.
        let out = unsafe { std::slice::from_raw_parts_mut(extent.address(), self.len()) };
        if extent.is_lent == 0 && extent.offset == 0 && extent.lap > 1 {
            STORES.sample_next_payload();
        }
        // Loans last for only the start of a message that is too long for the cache.
        if let Payload::Bytes(bytes) = self
            && extent.is_lent != 0
            && bytes.len() >= SHORTEST_IN_TWO_STREAMS
        {
            return copy_in_two_streams(out, bytes);
        } else if extent.is_lent != 0 || STORES.are_ordinary() {
            return self.fill(out);
        } else if let Payload::Bytes(bytes) = self {
            return STORES.copy(out, bytes);
        }
        let mut stage = STAGE.borrow_mut();
        stage.resize(MAX_PAYLOAD, 0);
        self.fill(&mut stage[..out.len()]);
        STORES.copy(out, &stage[..out.len()]);
    }
}

impl Outbox {
    pub fn open(peer: Peer) -> Result<Outbox> {
        let mailbox = segments::mailbox(peer)?;
        let is_own_job = peer.id().job == Peer::me().id().job;
        let wait = match is_own_job {
            true if mailbox.has_a_ring_for_everyone() => 0,
            true => RECORDS_TO_EARN_A_RING,
            false => RECORDS_FOR_ANOTHER_JOB,
        };
        Ok(Outbox {
            desk: mailbox.desk(),
            ring: OnceCell::new(),
            batons: segments::batons(peer),
            has_batons: segments::has_batons(peer),
            producer: Cell::default(),
            waits_for_room: Cell::new(false),
            mailbox,
            records_until_ring: Cell::new(wait),
            sees_our_spool: is_own_job,
        })
    }

    #[inline(always)]
    fn ring_for_short(&self, len: usize) -> Option<&Ring> {
        self.ring.get().filter(|_| len < SMALLEST_SPOOLED)
    }

    #[inline(always)]
    pub fn try_send(
        &self,
        kind: u8,
        header: Header,
        len: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> bool {
        match self.ring_for_short(len) {
            Some(ring) => self.pass_or_push(ring, (kind, header), len, fill),
            None => {
                let mut fill = Some(fill);
                let fill = &mut |out: &mut [u8]| fill.take().map_or((), |fill| fill(out));
                self.try_send_slowly(kind, header, Payload::Built(len, fill))
            }
        }
    }

    /// Like [`Outbox::try_send`], but it also declines whatever needs the spool or the shared queue.
    #[inline(always)]
    pub fn try_send_short(
        &self,
        kind: u8,
        header: Header,
        len: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> bool {
        let Some(ring) = self.ring_for_short(len) else { return false };
        self.pass_or_push(ring, (kind, header), len, fill)
    }

    #[inline(always)]
    pub fn try_send_bytes(&self, kind: u8, header: Header, bytes: &[u8]) -> bool {
        match self.ring_for_short(bytes.len()) {
            Some(ring) => self
                .pass_or_push(ring, (kind, header), bytes.len(), |out| out.copy_from_slice(bytes)),
            None => self.try_send_slowly(kind, header, Payload::Bytes(bytes)),
        }
    }

    #[inline(always)]
    fn pass_or_push(
        &self,
        ring: &Ring,
        label: (u8, Header),
        len: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> bool {
        if !self.batons.any_held() {
            return self.push(ring, label, len, fill);
        }
        self.batons.pass(self.producer.get().next_record(), label, len, fill);
        self.desk.doorbell.ring();
        true
    }

    #[inline(always)]
    fn push(
        &self,
        ring: &Ring,
        label: (u8, Header),
        len: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> bool {
        // SAFETY: `fill` only writes the payload, so nothing else reaches the cell meanwhile.
        let producer = unsafe { &mut *self.producer.as_ptr() };
        let sent = ring.try_push(producer, label, len, fill);
        if sent {
            self.desk.doorbell.ring();
            if self.waits_for_room.get() {
                self.waits_for_room.set(false);
                ring.set_producer_waits(false);
            }
            ring.claim_lines(producer, if len < SMALLEST_SPOOLED { len } else { 0 });
        }
        sent
    }

    #[inline(never)]
    fn try_send_slowly(&self, kind: u8, header: Header, mut payload: Payload) -> bool {
        let len = payload.len();
        let Some(ring) = self.ring.get() else {
            return self.try_queue(kind, header, len, &mut |out| payload.fill(out));
        };
        // Between ranks that take turns on a core, no answer comes soon enough to gain.
        if len <= baton::LONGEST_PAYLOAD
            && self.batons.any_held()
            && !transport::is_oversubscribed()
        {
            return self.pass_or_push(ring, (kind, header), len, |out| payload.fill(out));
        }
        let mut producer = self.producer.get();
        let has_room = ring.has_room(&mut producer, 0);
        self.producer.set(producer);
        if !has_room {
            return false;
        }
        let prefers_ring = len < SMALLEST_SPOOLED_WHEN_CROWDED && transport::is_oversubscribed();
        let room = match self.sees_our_spool && !prefers_ring {
            true => loan::borrow(len)
                .map_or_else(|| spool::reserve(len, ring, producer.next_record()), Room::At),
            false => Room::None,
        };
        match room {
            Room::Later => false,
            Room::None => self.push(ring, (kind, header), len, |out| payload.fill(out)),
            Room::At(extent) => {
                payload.write_to(extent);
                let (label, len) = ((kind | SPOOLED, header), size_of::<Extent>());
                let fill = |out: &mut [u8]| out.copy_from_slice(bytemuck::bytes_of(&extent));
                // Our own spool learns from the ring that a payload has been read.
                match extent.is_lent {
                    0 => self.push(ring, label, len, fill),
                    _ => self.pass_or_push(ring, label, len, fill),
                }
            }
        }
    }

    /// The shared queue cannot tell whom to wake, and a consumer does not fence for a producer
    /// that cannot fence it. Such senders nap and try again.
    pub fn wake_me_on_room(&self) -> bool {
        self.waits_for_room.set(true);
        self.ring.get().inspect(|ring| ring.set_producer_waits(true)).is_some()
            && sync::has_remote_fence()
    }

    #[inline(never)]
    fn try_queue(
        &self,
        kind: u8,
        header: Header,
        len: usize,
        fill: &mut dyn FnMut(&mut [u8]),
    ) -> bool {
        let turn = &self.desk.queue_turn;
        // Acquire: pairs with the Release below, by the sender before us.
        if turn.taken.swap(true, Ordering::Acquire) {
            return false;
        }
        let sent = turn.producer.with_mut(|producer| {
            // SAFETY: we hold the turn.
            let producer = unsafe { &mut *producer };
            let sent = self.push_signed(producer, (kind, header), len, fill);
            if sent {
                self.consider_a_ring(producer);
            }
            sent
        });
        turn.taken.store(false, Ordering::Release);
        if sent {
            self.desk.doorbell.ring();
        }
        sent
    }

    /// In the shared queue each payload starts with its sender's name.
    fn push_signed(
        &self,
        producer: &mut Producer,
        label: (u8, Header),
        len: usize,
        fill: &mut dyn FnMut(&mut [u8]),
    ) -> bool {
        self.mailbox.queue().try_push(producer, label, size_of::<ProcessId>() + len, |out| {
            let (name, payload) = out.split_at_mut(size_of::<ProcessId>());
            name.copy_from_slice(bytemuck::bytes_of(&Peer::me().id()));
            fill(payload);
        })
    }

    /// The turn guards the count of claimed rings too.
    fn consider_a_ring(&self, queue: &mut Producer) {
        if self.records_until_ring.replace(self.records_until_ring.get().saturating_sub(1)) > 0 {
            return;
        }
        let index = self.desk.rings_claimed.load(Ordering::Relaxed);
        if let Some(ring) = self.mailbox.ring(index as usize)
            && self.push_signed(queue, (RING_OPENED, [index.into(), 0]), 0, &mut |_| ())
        {
            self.desk.rings_claimed.store(index + 1, Ordering::Relaxed);
            self.ring.get_or_init(|| ring);
            if self.has_batons {
                // SAFETY: a ring is claimed once, and its receiver takes the slate's other end.
                unsafe { self.batons.add(self.mailbox.slate(index as usize), Origin::Ours) };
            }
        }
    }
}
