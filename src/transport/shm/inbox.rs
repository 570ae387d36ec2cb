//! Receiving from the processes of this node. Polling costs up to three loads per open ring, however many
//! ranks there are.

use super::baton::{Batons, Origin};
use super::outbox::{RING_OPENED, SPOOLED};
use super::ring::{Position, Ring};
use super::segment::Mailbox;
use super::spool::{self, Extent};
use super::{loan, segments};
use crate::base::lock::Global;
use crate::base::sync;
use crate::transport::{Flow, Peer, Place, ProcessId, Record};
use std::cell::{Cell, OnceCell};

const MOST_RINGS: usize = 16;
/// Records taken from one source before the others get their turn.
const BATCH: usize = 64;

struct Source {
    ring: Ring,
    at: Cell<Position>,
    sender: Peer,
    batons: &'static Batons,
    has_read_spool: Cell<bool>,
}

struct Inbox {
    queue: OnceCell<Source>,
    /// Filled from the front.
    rings: [OnceCell<Source>; MOST_RINGS],
}

// SAFETY: used only inside the engine.
static INBOX: Global<Inbox> = unsafe {
    Global::new(Inbox { queue: OnceCell::new(), rings: [const { OnceCell::new() }; MOST_RINGS] })
};

pub fn open(own: Mailbox) {
    INBOX.queue.get_or_init(|| Source::new(own.queue(), Peer::me()));
}

#[inline(always)]
fn open_rings() -> impl Iterator<Item = &'static Source> {
    INBOX.rings.iter().map_while(OnceCell::get)
}

impl Source {
    fn new(ring: Ring, sender: Peer) -> Source {
        Source {
            ring,
            at: Cell::default(),
            sender,
            batons: segments::batons(sender),
            has_read_spool: Cell::new(false),
        }
    }

    #[inline(never)]
    fn unspool<'a>(&self, extent: &[u8]) -> &'a [u8] {
        let extent: &Extent = &bytemuck::pod_read_unaligned(extent);
        loan::before_reading(extent);
        if extent.is_lent == 0 && !self.has_read_spool.replace(true) {
            spool::prepare_to_read(segments::own().0.neighbour(extent.owner as usize).spool());
        }
        // SAFETY: everyone leaves these bytes alone until the record is consumed and the loan repaid.
        unsafe { std::slice::from_raw_parts(extent.address(), extent.len as usize) }
    }

    /// The next record, and the baton that has it.
    #[inline(always)]
    fn peek(&self) -> Option<(Record<'_>, Option<Origin>)> {
        let at = self.at.get();
        let in_ring = self.ring.peek(at);
        match self.batons.peek(at.records()) {
            Some((record, baton)) => Some((record, Some(baton))),
            None => Some((in_ring?, None)),
        }
    }

    /// Shows `take` the next record, if one comes within `spins` more looks. It is consumed if the
    /// answer is `Some`.
    #[inline(always)]
    fn pop<R>(&self, mut spins: u32, take: impl FnOnce(Record) -> Option<R>) -> Option<R> {
        let (record, baton) = loop {
            match self.peek() {
                Some(found) => break found,
                None => spins = spins.checked_sub(1)?,
            }
            // A look that comes too soon takes the line from a sender who is about to write it.
            std::hint::spin_loop();
        };
        let is_spooled = record.kind & SPOOLED != 0;
        let payload = if is_spooled { self.unspool(record.payload) } else { record.payload };
        let taken = take(Record { kind: record.kind & !SPOOLED, payload, ..record })?;
        if is_spooled {
            loan::after_reading(bytemuck::pod_read_unaligned(record.payload));
        }
        if let Some(baton) = baton {
            self.batons.take(baton, record.payload.len());
            return Some(taken);
        }
        let mut at = self.at.get();
        let has_reported = self.ring.consume(&mut at, record.payload.len(), is_spooled);
        self.at.set(at);
        if has_reported {
            // A producer that cannot fence us does not rely on this; see `Outbox::wake_me_on_room`.
            sync::light_fence();
            if self.ring.producer_waits() {
                segments::wake(self.sender);
            }
        }
        Some(taken)
    }

    #[inline(always)]
    fn drain(&self, mut receive: impl FnMut(Record) -> Flow) {
        for _ in 0..BATCH {
            if self.pop(
                0,
                #[inline(always)]
                |record| Some(receive(record)),
            ) != Some(Flow::More)
            {
                return;
            }
        }
    }
}

#[inline(always)]
pub fn poll(mut receive: impl FnMut(Peer, Record) -> Flow + Copy) {
    for source in open_rings() {
        source.drain(
            #[inline(always)]
            |record| receive(source.sender, record),
        );
    }
    if let Some(queue) = INBOX.queue.get().filter(|queue| queue.ring.peek(queue.at.get()).is_some())
    {
        drain_queue(queue, &mut { receive });
    }
}

#[inline]
pub fn has_records() -> bool {
    open_rings().chain(INBOX.queue.get()).any(|source| source.peek().is_some())
}

#[inline(never)]
fn drain_queue(queue: &Source, receive: &mut dyn FnMut(Peer, Record) -> Flow) {
    queue.drain(|record| {
        let (name, payload) = record.payload.split_at(size_of::<ProcessId>());
        let id = bytemuck::pod_read_unaligned(name);
        let sender = Peer::find(id)
            .unwrap_or_else(|| Peer::register(id, Place::on(Peer::me().place().node)));
        if record.kind != RING_OPENED {
            return receive(sender, Record { payload, ..record });
        }
        let index = record.header[0] as usize;
        let ring = segments::own().0.ring(index).expect("senders claim only rings that exist");
        let source = INBOX.rings[index].get_or_init(|| Source::new(ring, sender));
        if segments::has_batons(sender) {
            // SAFETY: a ring is announced once, and its sender has the slate's other end.
            unsafe { source.batons.add(segments::own().0.slate(index), Origin::Theirs) };
        }
        // The caller may be about to sleep on the strength of this poll.
        source.drain(|record| receive(sender, record));
        Flow::More
    });
}

/// Watches the ring from `sender` alone, for up to `spins` looks, and offers its next record to
/// `take`. A record that is declined stays for [`poll`].
#[inline(always)]
pub fn take_next_from<R>(
    sender: Peer,
    spins: u32,
    take: impl FnOnce(Record) -> Option<R>,
) -> Option<R> {
    open_rings().find(|source| source.sender == sender)?.pop(spins, take)
}
