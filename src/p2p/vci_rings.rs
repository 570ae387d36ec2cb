//! Short messages between the threads of one node, through a ring for each pair of ranks and VCI.
//!
//! Everything else still goes the connection's own way. So that neither overtakes the other, a
//! message in a ring says how many of the connection's records come before it. It waits for those,
//! and the next of them waits for it.

use super::connection::Connection;
use super::state::{Queues, state};
use super::wire;
use crate::base::vci_lock::{self, InVci};
use crate::bootstrap::job;
use crate::datatype::Buffer;
use crate::progress::{self, Envelope, Request, Status, counters};
use crate::transport::{self, Flow, Header, Peer, RingReader, RingWriter};

/// A ring is polled for ever, so a few messages do not earn one.
const SENDS_TO_EARN_A_RING: u8 = 16;
/// Messages that the engine takes from one ring before the others get their turn.
const BATCH: usize = 64;
const COUNT_BYTES: usize = size_of::<u32>();

/// For a short message that a VCI has sent through the engine.
#[inline(never)]
pub fn note_sent_without(connection: &Connection, vci: usize) {
    let rings = connection.vci_rings.get_or_init(Box::default);
    let sent = rings.sent_without[vci].get().wrapping_add(1);
    rings.sent_without[vci].set(sent);
    if sent == SENDS_TO_EARN_A_RING && rings.outgoing[vci].get().is_none() {
        let header = [vci as u64, connection.records_sent.get().into()];
        let announce = |address| {
            connection.try_send_bytes(wire::VCI_RING, header, bytemuck::bytes_of(&address))
        };
        if let Some(writer) = RingWriter::open(connection.peer, announce) {
            rings.outgoing[vci].get_or_init(|| Box::new(writer));
        }
    }
}

pub fn on_announcement(sender: Peer, [vci, records_before]: Header, address: &[u8]) {
    // SAFETY: a sender announces each ring once.
    let reader = unsafe { RingReader::open(sender, bytemuck::pod_read_unaligned(address)) };
    let reader: &_ = Box::leak(Box::new(reader.unwrap_or_else(|error| job::fail(&error))));
    let connection = Connection::answering(sender);
    let rings = connection.vci_rings.get_or_init(Box::default);
    rings.records_received.set((records_before as u32).wrapping_add(1));
    rings.incoming.borrow_mut().push(reader);
    state().vcis[vci as usize].rings.borrow_mut().push((connection, reader));
    state().has_vci_rings.set(true);
}

/// The connection must have no backlog.
#[inline(always)]
pub fn try_send(
    vci: &InVci,
    connection: &Connection,
    envelope: Envelope,
    buffer: &Buffer,
) -> Option<()> {
    let writer = connection.vci_rings.get()?.outgoing[vci.index()].get()?;
    let len = Some(COUNT_BYTES + buffer.len()).filter(|&len| len <= RingWriter::LONGEST_PAYLOAD)?;
    let is_sent = writer.try_send(
        envelope.to_header(),
        len,
        #[inline(always)]
        |out| {
            let (count, payload) = out.split_at_mut(COUNT_BYTES);
            count.copy_from_slice(&connection.records_sent.get().to_ne_bytes());
            buffer.pack(0, payload)
        },
    );
    is_sent.then(|| counters::RECORDS_SENT.add_in(vci.index(), 1))
}

/// Shows `take` the next message of a ring, if its turn has come. `Some` consumes it.
#[inline(always)]
fn take_next<R>(
    (sender, ring): (&Connection, &RingReader),
    take: impl FnOnce(Envelope, &[u8]) -> Option<R>,
) -> Option<R> {
    ring.take(
        #[inline(always)]
        |record| {
            let (count, payload) = record.payload.split_first_chunk()?;
            let is_due =
                u32::from_ne_bytes(*count) == sender.vci_rings.get()?.records_received.get();
            let envelope = Some(Envelope::from_header(record.header)).filter(|_| is_due)?;
            take(envelope, payload)
                .inspect(|_| counters::RECORDS_RECEIVED.add_in(envelope.context.vci(), 1))
        },
    )
}

/// What the engine does with a message.
pub type Receive = fn(Peer, Envelope, &[u8], Flow) -> Flow;

#[inline(always)]
pub fn lead_here_from(sender: Peer) -> bool {
    let has_rings =
        |it: &Connection| it.vci_rings.get().is_some_and(|it| !it.incoming.borrow().is_empty());
    state().has_vci_rings.get() && Connection::known(sender).is_some_and(has_rings)
}

/// For a record of the connection itself: receives the messages that come before it, and counts it.
#[inline(never)]
pub fn catch_up_with(sender: Peer, receive: Receive) {
    let connection = Connection::answering(sender);
    let Some(rings) = connection.vci_rings.get() else { return };
    let take = |envelope, payload: &_| Some(receive(sender, envelope, payload, Flow::More));
    for ring in rings.incoming.borrow().iter() {
        while take_next((connection, ring), take).is_some() {}
    }
    rings.records_received.update(|count| count.wrapping_add(1));
}

/// The engine's pass over all rings.
#[inline(never)]
pub fn poll(receive: Receive, after_buffering: Flow) {
    for queues in &state().vcis {
        for &ring in queues.rings.borrow().iter() {
            let take = |envelope, payload: &_| {
                Some(receive(ring.0.peer, envelope, payload, after_buffering))
            };
            (0..BATCH).all(|_| take_next(ring, take) == Some(Flow::More));
        }
    }
}

/// Asks `look` for some tens of microseconds, until it gives an answer or the engine is needed.
#[inline(always)]
fn spin<R>(mut look: impl FnMut() -> Option<Option<R>>) -> Option<R> {
    // What comes from other nodes cannot be seen from here.
    let patience = if transport::is_network_up() { 1 } else { 10 };
    for _ in 0..=patience * progress::undivided_spins() {
        if let Some(answer) = look() {
            return answer;
        } else if vci_lock::are_wanted_by_engine() || transport::has_records() {
            break;
        }
        std::hint::spin_loop();
    }
    None
}

/// Gives the messages in the VCI's rings to their posted receives until `done`. Unless it `waits`,
/// it looks once.
#[inline(always)]
pub fn deliver_until(vci: &InVci, waits: bool, done: impl Fn() -> bool) -> Option<()> {
    let Queues { posted, rings, .. } = &*state().vcis[vci.index()];
    let rings = Some(rings.borrow()).filter(|it| !it.is_empty() && Request::may_fill_in_vcis())?;
    spin(
        #[inline(always)]
        || {
            let mut is_stuck = !waits;
            for &ring in rings.iter() {
                while ring.1.has_record() {
                    let filled = take_next(
                        ring,
                        #[inline(always)]
                        |envelope, payload| {
                            Request::fill_in_vci(
                                posted.borrow_mut().take(envelope)?,
                                envelope,
                                payload,
                            );
                            Some(())
                        },
                    );
                    if filled.is_none() {
                        is_stuck = true;
                        break;
                    }
                }
            }
            if done() { Some(Some(())) } else { is_stuck.then_some(None) }
        },
    )
}

/// Receives the next message of `sender` with `take`, if that comes soon and no other is ahead of it.
#[inline(always)]
pub fn receive_directly(
    vci: &InVci,
    sender: Peer,
    take: impl Fn(Envelope, &[u8]) -> Option<Status>,
) -> Option<Status> {
    let queues = Some(&*state().vcis[vci.index()]).filter(|it| it.are_empty())?;
    let ring = *queues.rings.borrow().iter().find(|ring| ring.0.peer == sender)?;
    spin(|| ring.1.has_record().then(|| take_next(ring, &take)))
}
