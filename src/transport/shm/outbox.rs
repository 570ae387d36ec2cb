//! Sending to one process of this node.
//!
//! Records go through the receiver's shared queue until the pair has proved busy enough for a ring.
//! The move is announced in the queue, and the receiver looks at the ring only after reading the
//! announcement, which keeps the order. `inbox` says how a ring changes hands.

use super::bounce::{self, Extent, Room};
use super::control_block::ControlBlock;
use super::fastbox::{self, Fastboxes, Origin};
use super::queue_lock::Senders;
use super::ring::{Producer, Ring};
use super::segment::Mailbox;
use super::segments::{self, own_mailbox};
use super::state::{State, has_fastboxes, state};
use crate::Result;
use crate::base::copy;
use crate::base::lock::Global;
use crate::transport::{Header, Messages, Peer, PeerTable, ProcessId, is_oversubscribed};
use std::cell::Cell;
use std::num::NonZeroU64;

/// Half a ring, which is the most that always fits.
const MAX_PAYLOAD: usize = 32 << 10;
const _: () = assert!(MAX_PAYLOAD <= bounce::BUFFER_BYTES);
/// The kind of the announcement; the header holds the ring's index.
pub const RING_OPENED: u8 = 0x7f;
/// The receiver of a ring wants it back.
pub const RING_RECALLED: u8 = 0x7e;
/// Added to a kind: the payload is the [`Extent`] of the real one.
pub const BOUNCED: u8 = 0x80;
const SMALLEST_BOUNCED: usize = 2 << 10;
/// The rings of ranks that share a core stay in its cache, and their bounce buffers do not.
const SMALLEST_BOUNCED_WHEN_OVERSUBSCRIBED: usize = 8 << 10;
/// Where rings are scarce, one all-to-all must not hand them to whoever came first.
const RECORDS_TO_EARN_A_RING: u32 = 16;
/// A short-lived worker is not worth a ring, which would be polled long after it has gone.
const RECORDS_FOR_ANOTHER_JOB: u32 = 1000;

// SAFETY: used only inside the engine.
static OUTBOXES: Global<PeerTable<Outbox>> = unsafe { Global::new(PeerTable::empty()) };

/// By which a ring is offered to a sender. Should two share one, either may take the ring.
pub fn key_of(sender: Peer) -> NonZeroU64 {
    let ProcessId { job, rank } = sender.id();
    NonZeroU64::MIN | job.wrapping_add(rank) << 1
}

pub struct Outbox {
    control: &'static ControlBlock,
    ring: Cell<Option<Ring>>,
    fastboxes: &'static Fastboxes,
    has_fastboxes: bool,
    producer: Cell<Producer>,
    waits_for_room: Cell<bool>,
    mailbox: Mailbox,
    records_until_ring: Cell<u32>,
    /// A process of another job may get our records before it has mapped our segment.
    sees_our_segment: bool,
    /// The peer's job has ended, and its mailbox is gone.
    is_closed: Cell<bool>,
}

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
            Payload::Bytes(bytes) => copy::slice(out, bytes),
            Payload::Built(_, fill) => fill(out),
        }
    }

    fn write_to(mut self, extent: Extent) {
        let State { stores, scratch, .. } = state();
        // SAFETY: these bytes are reserved for us or counted as ours, and nobody reads them yet.
        let out =
            unsafe { std::slice::from_raw_parts_mut(own_mailbox().payload(&extent), self.len()) };
        if !extent.is_reused() && extent.offset == 0 && extent.generation > 1 {
            stores.sample_next_payload();
        }
        if extent.is_reused() || stores.are_ordinary() {
            return self.fill(out);
        } else if let Payload::Bytes(bytes) = self {
            return stores.copy(out, bytes);
        }
        let mut scratch = scratch.borrow_mut();
        scratch.resize(MAX_PAYLOAD, 0);
        self.fill(&mut scratch[..out.len()]);
        stores.copy(out, &scratch[..out.len()]);
    }
}

/// Room in a bounce buffer, for the payload of the record with this number in `ring`.
fn find_room(len: usize, ring: &Ring, record: u32) -> Room {
    let (state, own) = (state(), own_mailbox());
    if let Some(extent) = state.reusable.borrow_mut().take(len, |extent| own.ref_count(extent)) {
        return Room::At(extent);
    }
    if !state.is_populated.replace(true) {
        own.populate_bounce_buffers(true);
    }
    let counts = &segments::own_control().ref_counts[..bounce::buffers_in_use(is_oversubscribed())];
    state.bounce_buffers.borrow_mut().reserve((own.index(), counts), len, (ring, record))
}

impl Messages for Outbox {
    fn max_payload(&self) -> usize {
        MAX_PAYLOAD
    }

    /// The receiver copies one while the sender copies the next, so there should be several.
    fn fragment_len(&self, len: usize) -> usize {
        (len / 4).next_power_of_two().clamp(8 << 10, MAX_PAYLOAD)
    }

    #[inline(always)]
    fn try_send(&self, kind: u8, header: Header, len: usize, fill: impl FnOnce(&mut [u8])) -> bool {
        match self.ring_for_short(len) {
            Some(ring) => self.put_record(ring, (kind, header), len, fill),
            None => {
                let mut fill = Some(fill);
                let fill = &mut |out: &mut [u8]| fill.take().map_or((), |fill| fill(out));
                self.try_send_slowly(kind, header, Payload::Built(len, fill))
            }
        }
    }

    #[inline(always)]
    fn try_send_bytes(&self, kind: u8, header: Header, bytes: &[u8]) -> bool {
        match self.ring_for_short(bytes.len()) {
            Some(ring) => {
                self.put_record(ring, (kind, header), bytes.len(), |out| out.copy_from_slice(bytes))
            }
            None => self.try_send_slowly(kind, header, Payload::Bytes(bytes)),
        }
    }

    /// The shared queue cannot tell whom to wake, so its senders try again after a timed wait.
    fn wake_me_on_room(&self) -> bool {
        self.waits_for_room.set(true);
        self.ring().inspect(|ring| ring.set_producer_waits(true)).is_some()
    }
}

impl Outbox {
    pub fn known(peer: Peer) -> Option<&'static Outbox> {
        OUTBOXES.get(peer)
    }

    pub fn of(peer: Peer) -> Result<&'static Outbox> {
        let add = || Ok(OUTBOXES.insert(peer, Box::leak(Box::new(Outbox::open(peer)?))));
        Outbox::known(peer).map_or_else(add, Ok)
    }

    fn open(peer: Peer) -> Result<Outbox> {
        let mailbox = segments::mailbox(peer)?;
        let is_own_job = peer.id().job == Peer::me().id().job;
        let wait = match is_own_job {
            true if mailbox.has_a_ring_for_everyone() => 0,
            true => RECORDS_TO_EARN_A_RING,
            false => RECORDS_FOR_ANOTHER_JOB,
        };
        Ok(Outbox {
            control: mailbox.control(),
            ring: Cell::new(None),
            fastboxes: state().fastboxes(peer),
            has_fastboxes: has_fastboxes(peer),
            producer: Cell::default(),
            waits_for_room: Cell::new(false),
            mailbox,
            records_until_ring: Cell::new(wait),
            sees_our_segment: is_own_job,
            is_closed: Cell::new(false),
        })
    }

    /// Records are dropped from now on, as nobody would read them.
    pub fn close(&self) {
        self.ring.set(None);
        self.is_closed.set(true);
    }

    /// Asks the peer for the ring that it has in our mailbox, if its queue takes the question now.
    pub fn try_recall(&self) -> bool {
        self.with_queue(|senders| {
            self.push_signed(&mut senders.producer, (RING_RECALLED, [0; 2]), 0, &mut |_| ())
        })
    }

    /// The ring's fastbox must have nothing for us.
    pub fn give_back_ring(&self) {
        self.fastboxes.remove(Origin::Ours);
        self.ring.take().inspect(Ring::give_back);
    }

    #[inline(always)]
    fn ring(&self) -> Option<&Ring> {
        // SAFETY: it is set only while there is none, and taken only outside any send.
        unsafe { &*self.ring.as_ptr() }.as_ref()
    }

    #[inline(always)]
    fn ring_for_short(&self, len: usize) -> Option<&Ring> {
        self.ring().filter(|_| len < SMALLEST_BOUNCED)
    }

    /// Like [`Messages::try_send`], but it also declines whatever needs a bounce buffer or the shared queue.
    #[inline(always)]
    pub fn try_send_short(
        &self,
        kind: u8,
        header: Header,
        len: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> bool {
        let Some(ring) = self.ring_for_short(len) else { return false };
        self.put_record(ring, (kind, header), len, fill)
    }

    /// Whether fragments of `len` bytes in all would most likely leave at once.
    pub fn has_room_for(&self, len: usize) -> bool {
        let in_use = bounce::buffers_in_use(is_oversubscribed());
        self.sees_our_segment
            && self.ring.get().is_some()
            && state().bounce_buffers.borrow().have_room(in_use, len)
    }

    /// In a fastbox if we hold one, else in the ring.
    #[inline(always)]
    fn put_record(
        &self,
        ring: &Ring,
        label: (u8, Header),
        len: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> bool {
        if !self.fastboxes.any_held() {
            return self.push(ring, label, len, fill);
        }
        self.fastboxes.send(self.producer.get().next_record(), label, len, fill);
        self.control.doorbell.ring();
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
            self.control.doorbell.ring();
            if self.waits_for_room.get() {
                self.waits_for_room.set(false);
                ring.set_producer_waits(false);
            }
            ring.claim_lines(producer, if len < SMALLEST_BOUNCED { len } else { 0 });
        }
        sent
    }

    #[inline(never)]
    fn try_send_slowly(&self, kind: u8, header: Header, mut payload: Payload) -> bool {
        let len = payload.len();
        let Some(ring) = self.ring() else {
            return self.try_queue(kind, header, len, &mut |out| payload.fill(out));
        };
        // Between ranks that take turns on a core, no answer comes soon enough to gain.
        if len <= fastbox::LONGEST_PAYLOAD && self.fastboxes.any_held() && !is_oversubscribed() {
            return self.put_record(ring, (kind, header), len, |out| payload.fill(out));
        }
        let mut producer = self.producer.get();
        let has_room = ring.has_room(&mut producer, 0);
        self.producer.set(producer);
        if !has_room {
            return false;
        }
        let prefers_ring = len < SMALLEST_BOUNCED_WHEN_OVERSUBSCRIBED && is_oversubscribed();
        let room = match self.sees_our_segment && !prefers_ring {
            true => find_room(len, ring, producer.next_record()),
            false => Room::None,
        };
        match room {
            Room::Later => false,
            Room::None => self.push(ring, (kind, header), len, |out| payload.fill(out)),
            Room::At(extent) => {
                payload.write_to(extent);
                let (label, len) = ((kind | BOUNCED, header), size_of::<Extent>());
                let fill = |out: &mut [u8]| out.copy_from_slice(bytemuck::bytes_of(&extent));
                // We learn from the ring that a payload in a buffer of our own has been read.
                match extent.is_reused() {
                    false => self.push(ring, label, len, fill),
                    true => self.put_record(ring, label, len, fill),
                }
            }
        }
    }

    #[inline(never)]
    fn try_queue(
        &self,
        kind: u8,
        header: Header,
        len: usize,
        fill: &mut dyn FnMut(&mut [u8]),
    ) -> bool {
        self.with_queue(|senders| {
            let sent = self.push_signed(&mut senders.producer, (kind, header), len, fill);
            if sent {
                self.consider_a_ring(senders);
            }
            sent
        })
    }

    /// Says whether the lock was free and `push` found room.
    fn with_queue(&self, push: impl FnOnce(&mut Senders) -> bool) -> bool {
        if self.is_closed.get() {
            return true;
        }
        let sent = self.control.queue_lock.try_with(push) == Some(true);
        if sent {
            self.control.doorbell.ring();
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

    /// Takes a ring that is offered to us, or that nobody has had yet, and announces that.
    fn consider_a_ring(&self, senders: &mut Senders) {
        let until_ring = self.records_until_ring.get();
        self.records_until_ring.set(until_ring.saturating_sub(1));
        if !self.mailbox.queue().has_room(&mut senders.producer, size_of::<ProcessId>()) {
            return;
        }
        let unused = senders.rings_claimed as usize;
        let index = match self.control.offers.take(key_of(Peer::me())) {
            Some(offered) => offered,
            None if until_ring == 0 && self.mailbox.ring(unused).is_some() => {
                senders.rings_claimed += 1;
                unused
            }
            None => return,
        };
        let label = (RING_OPENED, [index as u64, 0]);
        assert!(self.push_signed(&mut senders.producer, label, 0, &mut |_| ()), "there was room");
        let ring = self.mailbox.ring(index).expect("only rings that exist are offered");
        self.producer.set(ring.new_producer());
        self.ring.set(Some(ring));
        if self.has_fastboxes {
            // SAFETY: the ring is new or closed, and its receiver takes the fastbox's other end.
            unsafe { self.fastboxes.add(self.mailbox.fastbox(index), Origin::Ours) };
        }
    }
}
