//! Sending to one process of this node.
//!
//! Records go through the receiver's shared queue until the pair has proved busy enough for a ring.
//! The move is announced in the queue, and the receiver looks at the ring only after reading the
//! announcement, which keeps the order.

use super::ring::{Producer, Ring};
use super::segment::{Desk, Mailbox};
use super::segments;
use crate::Result;
use crate::runtime::sync::{self, Ordering};
use crate::transport::{Header, Peer, ProcessId};
use std::cell::{Cell, OnceCell};

/// A quarter of the smallest ring, so that both ends can copy at once.
pub const MAX_PAYLOAD: usize = 32 << 10;
/// The kind of the announcement; the header holds the ring's index.
pub const RING_OPENED: u8 = u8::MAX;
/// Where rings are scarce, one all-to-all must not hand them to whoever came first.
const RECORDS_TO_EARN_A_RING: u32 = 16;

pub struct Outbox {
    desk: &'static Desk,
    ring: OnceCell<Ring>,
    producer: Cell<Producer>,
    waits_for_room: Cell<bool>,
    mailbox: Mailbox,
    records_until_ring: Cell<u32>,
}

impl Outbox {
    pub fn open(peer: Peer) -> Result<Outbox> {
        let mailbox = segments::mailbox(peer)?;
        let wait = if mailbox.has_a_ring_for_everyone() { 0 } else { RECORDS_TO_EARN_A_RING };
        Ok(Outbox {
            desk: mailbox.desk(),
            ring: OnceCell::new(),
            producer: Cell::default(),
            waits_for_room: Cell::new(false),
            mailbox,
            records_until_ring: Cell::new(wait),
        })
    }

    #[inline(always)]
    pub fn try_send(
        &self,
        kind: u8,
        header: Header,
        len: usize,
        fill: impl FnOnce(&mut [u8]),
    ) -> bool {
        let sent = match self.ring.get() {
            Some(ring) => {
                let mut producer = self.producer.get();
                let sent = ring.try_push(&mut producer, (kind, header), len, fill);
                self.producer.set(producer);
                if sent && self.waits_for_room.replace(false) {
                    ring.set_producer_waits(false);
                }
                sent
            }
            None => {
                let mut fill = Some(fill);
                self.try_queue(kind, header, len, &mut |out| {
                    fill.take().map_or((), |fill| fill(out))
                })
            }
        };
        if sent {
            self.desk.doorbell.ring();
        }
        sent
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
        }
    }
}
