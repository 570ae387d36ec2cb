//! Receiving from the processes of this node. Polling costs up to three loads per open ring, however many
//! ranks there are.

use super::bounce::Extent;
use super::fastbox::Origin;
use super::outbox::{BOUNCED, RING_OPENED};
use super::segments::own_mailbox;
use super::source::Source;
use super::state::{has_fastboxes, state};
use super::wake::wake;
use crate::base::sync;
use crate::transport::{Flow, Peer, Place, ProcessId, Record};
use std::cell::OnceCell;

/// Records taken from one source before the others get their turn.
const BATCH: usize = 64;

pub fn open() {
    let me = Peer::me();
    state().queue.get_or_init(|| Source::new(own_mailbox().queue(), me, state().fastboxes(me)));
}

#[inline(always)]
fn open_rings() -> impl Iterator<Item = &'static Source> {
    state().rings.iter().map_while(OnceCell::get)
}

#[inline(never)]
fn bounced_payload<'a>(source: &Source, extent: &[u8]) -> &'a [u8] {
    let extent: &Extent = &bytemuck::pod_read_unaligned(extent);
    let own = own_mailbox();
    if extent.is_reused() {
        // So that the count arrives together with the payload.
        sync::prefetch(own.ref_count(extent));
    } else if !source.is_populated.replace(true) {
        own.neighbour(extent.owner as usize).populate_bounce_buffers(false);
    }
    // SAFETY: everyone leaves these bytes alone until the record is consumed and the count lowered.
    unsafe { std::slice::from_raw_parts(own.payload(extent), extent.len as usize) }
}

#[inline(never)]
fn release_bounced(extent: Extent) {
    state().reusable.borrow_mut().add(extent, |extent| own_mailbox().ref_count(extent));
}

/// Shows `take` the next record, if one comes within `spins` more looks. It is consumed if the
/// answer is `Some`.
#[inline(always)]
fn pop<R>(source: &Source, mut spins: u32, take: impl FnOnce(Record) -> Option<R>) -> Option<R> {
    let (record, fastbox) = loop {
        match source.peek() {
            Some(found) => break found,
            None => spins = spins.checked_sub(1)?,
        }
        // A look that comes too soon takes the line from a sender who is about to write it.
        std::hint::spin_loop();
    };
    let is_bounced = record.kind & BOUNCED != 0;
    let payload = if is_bounced { bounced_payload(source, record.payload) } else { record.payload };
    let taken = take(Record { kind: record.kind & !BOUNCED, payload, ..record })?;
    if is_bounced {
        release_bounced(bytemuck::pod_read_unaligned(record.payload));
    }
    if source.consume(fastbox, record.payload.len(), is_bounced) {
        wake(source.sender);
    }
    Some(taken)
}

#[inline(always)]
fn drain(source: &Source, mut receive: impl FnMut(Record) -> Flow) {
    for _ in 0..BATCH {
        let flow = pop(
            source,
            0,
            #[inline(always)]
            |record| Some(receive(record)),
        );
        if flow != Some(Flow::More) {
            return;
        }
    }
}

#[inline(always)]
pub fn poll(mut receive: impl FnMut(Peer, Record) -> Flow + Copy) {
    for source in open_rings() {
        drain(
            source,
            #[inline(always)]
            |record| receive(source.sender, record),
        );
    }
    if let Some(queue) = state().queue.get().filter(|queue| queue.has_record_in_ring()) {
        drain_queue(queue, &mut { receive });
    }
}

#[inline]
pub fn has_records() -> bool {
    open_rings().chain(state().queue.get()).any(|source| source.peek().is_some())
}

#[inline(never)]
fn drain_queue(queue: &Source, receive: &mut dyn FnMut(Peer, Record) -> Flow) {
    drain(queue, |record| {
        let (name, payload) = record.payload.split_at(size_of::<ProcessId>());
        let id = bytemuck::pod_read_unaligned(name);
        let sender = Peer::find(id)
            .unwrap_or_else(|| Peer::register(id, Place::on(Peer::me().place().node)));
        if record.kind != RING_OPENED {
            return receive(sender, Record { payload, ..record });
        }
        // The caller may be about to sleep on the strength of this poll.
        drain(open_ring(record.header[0] as usize, sender), |record| receive(sender, record));
        Flow::More
    });
}

fn open_ring(index: usize, sender: Peer) -> &'static Source {
    let ring = own_mailbox().ring(index).expect("senders claim only rings that exist");
    let fastboxes = state().fastboxes(sender);
    if has_fastboxes(sender) {
        // SAFETY: a ring is announced once, and its sender has the fastbox's other end.
        unsafe { fastboxes.add(own_mailbox().fastbox(index), Origin::Theirs) };
    }
    state().rings[index].get_or_init(|| Source::new(ring, sender, fastboxes))
}

/// Watches the ring from `sender` alone, for up to `spins` looks, and shows its next record to
/// `take`. A record that is declined stays for [`poll`].
#[inline(always)]
pub fn take_next_from<R>(
    sender: Peer,
    spins: u32,
    take: impl FnOnce(Record) -> Option<R>,
) -> Option<R> {
    pop(open_rings().find(|source| source.sender == sender)?, spins, take)
}
