//! Receiving from the processes of this node. Polling costs up to three loads per open ring, however many
//! ranks there are.
//!
//! When the shared queue is busy, the rings of idle senders are recalled and offered to its busiest. A
//! sender gives its ring back when it next makes progress, and the ring is read to its end before
//! anything that this sender has put in the queue since.

use super::bounce::Extent;
use super::fastbox::Origin;
use super::offers::MOST_RINGS;
use super::outbox::{BOUNCED, Outbox, RING_OPENED, RING_RECALLED, key_of};
use super::rationing::deserves_ring;
use super::segments::{own_control, own_mailbox};
use super::source::Source;
use super::state::{has_fastboxes, state};
use super::wake::wake;
use crate::base::sync;
use crate::transport::{Flow, Peer, Place, ProcessId, Record};

/// Records taken from one source before the others get their turn.
const BATCH: usize = 64;

pub fn open() {
    let me = Peer::me();
    state().queue.get_or_init(|| Source::new(own_mailbox().queue(), me, state().fastboxes(me)));
}

type Receive<'a> = &'a mut dyn FnMut(Peer, Record) -> Flow;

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

/// Says whether we gave up a ring, so that what waits for room must look again.
#[inline(always)]
pub fn poll(mut receive: impl FnMut(Peer, Record) -> Flow + Copy) -> bool {
    for (source, _) in state().rings.borrow().iter() {
        drain(
            source,
            #[inline(always)]
            |record| receive(source.sender, record),
        );
    }
    let queue = state().queue.get().filter(|queue| queue.has_record_in_ring());
    queue.is_some_and(|queue| drain_queue(queue, &mut { receive }))
}

/// It writes nothing, so a thread in any VCI may ask.
#[inline]
pub fn has_records() -> bool {
    // SAFETY: only the engine changes the rings, and not while this runs.
    let rings = unsafe { state().rings.try_borrow_unguarded() }.expect("nothing is changing them");
    rings.iter().map(|ring| &ring.0).chain(state().queue.get()).any(|it| it.peek().is_some())
}

#[inline(never)]
fn drain_queue(queue: &Source, receive: Receive) -> bool {
    let mut gave_up_ring = false;
    drain(queue, |record| {
        let (name, payload) = record.payload.split_at(size_of::<ProcessId>());
        let id = bytemuck::pod_read_unaligned(name);
        let sender = Peer::find(id)
            .unwrap_or_else(|| Peer::register(id, Place::on(Peer::me().place().node)));
        if record.kind == RING_RECALLED {
            give_back_ring(sender, receive);
            gave_up_ring = true;
            return Flow::More;
        }
        close_rings(|source| source.sender == sender, receive);
        if record.kind == RING_OPENED {
            open_ring(record.header[0] as usize, sender, receive);
            return Flow::More;
        }
        state().rationing.borrow_mut().note_queued(sender);
        receive(sender, Record { payload, ..record })
    });
    let queued = state().rationing.borrow_mut().review();
    queued.into_iter().for_each(|queued| ration_rings(queued, receive));
    gave_up_ring
}

fn open_ring(index: usize, sender: Peer, receive: Receive) {
    let ring = own_mailbox().ring(index).expect("senders claim only rings that exist");
    let fastboxes = state().fastboxes(sender);
    if has_fastboxes(sender) {
        // SAFETY: the ring was new or closed, and its sender has the fastbox's other end.
        unsafe { fastboxes.add(own_mailbox().fastbox(index), Origin::Theirs) };
    }
    let source = Source::new(ring, sender, fastboxes);
    // It has not had a whole period in which to show its traffic.
    source.consumed.set(u32::MAX);
    // The caller may be about to sleep on the strength of this poll.
    drain(&source, |record| receive(sender, record));
    state().rings.borrow_mut().push((source, index));
}

/// Reads to their end the rings whose senders have let go of them.
fn close_rings(is_over: impl Fn(&Source) -> bool, receive: Receive) {
    loop {
        let Some(at) = state().rings.borrow().iter().position(|ring| is_over(&ring.0)) else {
            return;
        };
        let (source, index) = state().rings.borrow_mut().swap_remove(at);
        while pop(&source, 0, |record| Some(receive(source.sender, record))).is_some() {}
        source.close(own_mailbox().fastbox(index));
        state().spare_rings.borrow_mut().push(index);
    }
}

/// The ring's fastbox goes with it, so what the receiver has sent us there is read first.
fn give_back_ring(receiver: Peer, receive: Receive) {
    while state().fastboxes(receiver).has_unread_in_ours() {
        take_next_from(receiver, 0, |record| Some(receive(receiver, record)))
            .expect("all that was sent before the recall is visible");
    }
    Outbox::known(receiver).expect("only a sender has a ring").give_back_ring();
}

/// `queued` has the queue's senders and their counts, busiest first.
#[cold]
fn ration_rings(mut queued: Vec<(Peer, u32)>, receive: Receive) {
    close_rings(Source::is_given_back, receive);
    let (offers, rings) = (&own_control().offers, state().rings.borrow());
    let mut spare = state().spare_rings.borrow_mut();
    spare.extend((0..MOST_RINGS).filter(|&index| offers.withdraw(index)));
    queued.retain(|&(sender, _)| rings.iter().all(|ring| ring.0.sender != sender));
    let mut wanting = queued.into_iter();
    while let Some(&index) = spare.last()
        && let Some((sender, _)) = wanting.next()
    {
        offers.offer(index, key_of(sender));
        spare.pop();
    }
    // A sender that is computing does not answer, so a recall that is out counts for nothing.
    let mut holders: Vec<_> = rings.iter().map(|ring| (ring.0.consumed.take(), &ring.0)).collect();
    holders.retain(|holder| !holder.1.is_recalled.get());
    holders.sort_by_key(|holder| holder.0);
    for ((_, queued), (in_ring, source)) in wanting.zip(holders) {
        if deserves_ring(queued, in_ring) && Outbox::of(source.sender).is_ok_and(Outbox::try_recall)
        {
            source.note_recalled();
        }
    }
}

/// Shows `look` a record that waits in a ring. It stays there, and is the first that [`poll`] gives.
#[inline(always)]
pub fn peek_first<R>(look: impl FnOnce(Record) -> Option<R>) -> Option<R> {
    let (mut rings, mut seen) = (state().rings.borrow_mut(), None);
    let first = rings.iter().position(|ring| ring.0.peek().is_some())?;
    if first > 0 {
        rings.swap(0, first);
    }
    pop(&rings[0].0, 0, |record| {
        seen = look(record);
        None::<()>
    });
    seen
}

/// Watches the ring from `sender` alone, for up to `spins` looks, and shows its next record to
/// `take`. A record that is declined stays for [`poll`].
#[inline(always)]
pub fn take_next_from<R>(
    sender: Peer,
    spins: u32,
    take: impl FnOnce(Record) -> Option<R>,
) -> Option<R> {
    pop(&state().rings.borrow().iter().find(|ring| ring.0.sender == sender)?.0, spins, take)
}
