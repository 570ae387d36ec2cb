//! Receiving from the processes of this node. Polling costs one load per open ring, however many
//! ranks there are.

use super::outbox::{RING_OPENED, SPOOLED};
use super::ring::{Position, Ring};
use super::segment::Mailbox;
use super::spool::{self, Extent};
use super::{loan, segments};
use crate::runtime::lock::Global;
use crate::runtime::sync;
use crate::transport::{Flow, Peer, Place, ProcessId, Record};
use std::cell::{Cell, OnceCell};

const MOST_RINGS: usize = 16;
/// Records taken from one source before the others get their turn.
const BATCH: usize = 64;
const READ_AHEAD: u32 = 6;

struct Source {
    ring: Ring,
    at: Cell<Position>,
    sender: Peer,
    has_read_spool: Cell<bool>,
}

struct Inbox {
    queue: OnceCell<Source>,
    /// Filled from the front.
    rings: [OnceCell<Source>; MOST_RINGS],
}

static INBOX: Global<Inbox> =
    Global::new(Inbox { queue: OnceCell::new(), rings: [const { OnceCell::new() }; MOST_RINGS] });

pub fn open(own: Mailbox) {
    INBOX.queue.get_or_init(|| Source::new(own.queue(), Peer::me()));
}

#[inline(always)]
fn open_rings() -> impl Iterator<Item = &'static Source> {
    INBOX.rings.iter().map_while(OnceCell::get)
}

impl Source {
    fn new(ring: Ring, sender: Peer) -> Source {
        Source { ring, at: Cell::default(), sender, has_read_spool: Cell::new(false) }
    }

    #[inline(never)]
    fn unspool<'a>(&self, extent: &Extent) -> &'a [u8] {
        loan::before_reading(extent);
        if extent.is_lent == 0 && !self.has_read_spool.replace(true) {
            spool::prepare_to_read(segments::own().0.neighbour(extent.owner as usize).spool());
        }
        // SAFETY: everyone leaves these bytes alone until the record is consumed and the loan repaid.
        unsafe { std::slice::from_raw_parts(extent.address(), extent.len as usize) }
    }

    #[inline(always)]
    fn pop<R>(&self, take: impl FnOnce(Record) -> Option<R>) -> Option<R> {
        let mut at = self.at.get();
        let taken = self.ring.pop(
            &mut at,
            #[inline(always)]
            |record| {
                let extent = (record.kind & SPOOLED != 0).then_some(record.payload);
                let extent = || extent.map(bytemuck::pod_read_unaligned::<Extent>);
                let payload = extent().map_or(record.payload, |extent| self.unspool(&extent));
                let taken = take(Record { kind: record.kind & !SPOOLED, payload, ..record })?;
                if let Some(extent) = extent() {
                    loan::after_reading(extent);
                }
                Some(taken)
            },
        )?;
        self.at.set(at);
        // A producer that cannot fence us does not rely on this; see `Outbox::wake_me_on_room`.
        sync::light_fence();
        if self.ring.producer_waits() {
            segments::wake(self.sender);
        }
        Some(taken)
    }

    #[inline(always)]
    fn drain(&self, mut receive: impl FnMut(Record) -> Flow) {
        for taken in 0..BATCH {
            if self.pop(
                #[inline(always)]
                |record| Some(receive(record)),
            ) != Some(Flow::More)
            {
                return;
            }
            // Only a run of records suggests more; a line fetched too early slows its sender.
            match taken {
                0 => {}
                1 => (1..=READ_AHEAD).for_each(|ahead| self.ring.prefetch(self.at.get(), ahead)),
                _ => self.ring.prefetch(self.at.get(), READ_AHEAD),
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
    if let Some(queue) = INBOX.queue.get().filter(|queue| queue.ring.has_record(queue.at.get())) {
        drain_queue(queue, &mut { receive });
    }
}

#[inline(never)]
fn drain_queue(queue: &Source, receive: &mut dyn FnMut(Peer, Record) -> Flow) {
    queue.drain(|record| {
        let (name, payload) = record.payload.split_at(size_of::<ProcessId>());
        let id = bytemuck::pod_read_unaligned(name);
        let sender = Peer::find(id)
            .unwrap_or_else(|| Peer::register(id, Place { socket: None, ..Peer::me().place() }));
        if record.kind != RING_OPENED {
            return receive(sender, Record { payload, ..record });
        }
        let index = record.header[0] as usize;
        let ring = segments::own().0.ring(index).expect("senders claim only rings that exist");
        let source = INBOX.rings[index].get_or_init(|| Source::new(ring, sender));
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
    let source = open_rings().find(|source| source.sender == sender)?;
    let at = source.at.get();
    for _ in 0..spins {
        if source.ring.has_record(at) {
            break;
        }
    }
    source.pop(take)
}
