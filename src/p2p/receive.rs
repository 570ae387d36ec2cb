//! The receiver's half of the protocols: matching what arrives with what is posted.

use super::arrival::{Admitted, Arrival, Body, Forwarding};
use super::connection::Connection;
use super::state::{Queues, state};
use super::{rendezvous, vci_rings, wire};
use crate::datatype::{Buffer, Packed};
use crate::object::{Comm, Context};
use crate::progress::{self, Envelope, Phase, Request, Status, counters};
use crate::transport::{self, Flow, Peer, Record};
use crate::{Error, Result, error};
use smallvec::SmallVec;
use std::rc::Rc;

/// Frees the empty hash tables, which valgrind would report at exit.
pub fn shrink_queues() {
    for queues in &state().vcis {
        queues.posted.borrow_mut().shrink();
        queues.unexpected.borrow_mut().shrink();
    }
}

#[inline(always)]
pub fn start_receive(pattern: Envelope, buffer: Buffer) -> Result<Request> {
    post(Request::new(Phase::Posted, true, pattern, buffer)?, pattern)
}

/// The same for a receive of the program, whose errors go to the communicator's handler.
#[inline(always)]
pub(super) fn start_on(comm: &Rc<Comm>, pattern: Envelope, buffer: &Buffer) -> Result<Request> {
    post(Request::receiving_on(comm, Phase::Posted, pattern, buffer.clone())?, pattern)
}

#[inline(always)]
pub(super) fn post(request: Request, pattern: Envelope) -> Result<Request> {
    let queues = Queues::of(pattern.context);
    let waiting = queues.unexpected.borrow_mut().take(pattern);
    match waiting {
        Some((envelope, arrival)) => deliver(request, envelope, arrival),
        None if queues.posted.borrow_mut().push(pattern, request.index()) => {}
        None => return Err(abandon(request)),
    }
    Ok(request)
}

#[cold]
fn abandon(receive: Request) -> Error {
    receive.complete(Phase::Cancelled);
    receive.finish();
    error!(NoMem, "no memory to post another receive")
}

/// A blocking receive. If `sender` is known and nothing stands before the message, it goes from the
/// transport to the buffer with no request.
#[inline(always)]
pub(super) fn receive_now(
    sender: Option<Peer>,
    pattern: Envelope,
    buffer: &Buffer,
) -> Result<Status> {
    if !state().fast_path_failed.take() {
        progress::now_and_then();
        if let Some(sender) = sender
            && let Some(status) = receive_directly(sender, pattern, buffer)
        {
            return Ok(status);
        }
    }
    receive_by_request(pattern, buffer.clone())
}

/// Receives the next message of `sender`, if that comes at once, is whole and fits.
#[inline(always)]
pub fn receive_directly(sender: Peer, pattern: Envelope, buffer: &Buffer) -> Option<Status> {
    if !Queues::of(pattern.context).are_empty() || vci_rings::lead_here_from(sender) {
        return None;
    }
    let status = transport::take_next_from(
        sender,
        progress::undivided_spins(),
        #[inline(always)]
        |record| {
            (record.kind == wire::EAGER).then_some(())?;
            take_if_it_fits(pattern, buffer, Envelope::from_header(record.header), record.payload)
        },
    )?;
    counters::RECORDS_RECEIVED.add(1);
    Some(status)
}

#[inline(always)]
pub(super) fn take_if_it_fits(
    pattern: Envelope,
    buffer: &Buffer,
    envelope: Envelope,
    payload: &[u8],
) -> Option<Status> {
    (pattern.fits(envelope) && payload.len() <= buffer.len()).then_some(())?;
    buffer.unpack(0, payload);
    Some(Status::of(envelope, payload.len()))
}

#[inline(never)]
fn receive_by_request(pattern: Envelope, buffer: Buffer) -> Result<Status> {
    Ok(start_receive(pattern, buffer)?.wait_and_finish())
}

pub(super) fn cancel(request: Request) {
    let pattern = request.slot().envelope;
    Queues::of(pattern.context).posted.borrow_mut().remove(pattern, request.index());
    request.complete(Phase::Cancelled);
}

#[inline(never)]
pub(super) fn deliver(request: Request, envelope: Envelope, arrival: Arrival) {
    let (peer, len) = (arrival.peer, arrival.len());
    match arrival.body {
        Body::Rendezvous(rts) => return rendezvous::start(request, peer, envelope, rts),
        Body::HeldBack(rts) => {
            state().flow.forget_held_back(len);
            return rendezvous::start(request, peer, envelope, rts);
        }
        Body::Eager(payload) => Request::fill(request.index(), envelope, &payload),
        Body::Admitted(admitted) => {
            request.slot().phase = Phase::Moving;
            progress::spawn(Rc::new(Forwarding(admitted, request, envelope)));
        }
    }
    state().flow.note_received(Connection::answering(peer), len);
}

#[inline(always)]
pub(super) fn on_eager(
    peer: Peer,
    envelope: Envelope,
    payload: &[u8],
    after_buffering: Flow,
) -> Flow {
    let Some(index) = Queues::of(envelope.context).posted.borrow_mut().take(envelope) else {
        hold_copy(peer, envelope, payload);
        return after_buffering;
    };
    Request::fill(index, envelope, payload);
    wants_more(envelope.context)
}

/// Stores an eager message in its posted receive, and gives that without completing it.
pub(super) fn store_if_posted(Record { header, payload, .. }: Record) -> Option<Request> {
    let envelope = Envelope::from_header(header);
    let receive = take_posted(envelope)?;
    let mut slot = receive.slot();
    slot.note_match(envelope, payload.len());
    slot.store_what_fits(0, payload);
    Some(receive)
}

#[inline(always)]
pub(super) fn take_posted(envelope: Envelope) -> Option<Request> {
    Queues::of(envelope.context).posted.borrow_mut().take(envelope).map(Request::at)
}

/// With no receive left, the next message is better off in the ring than copied to the queue.
#[inline(always)]
pub(super) fn wants_more(context: Context) -> Flow {
    if Queues::of(context).expect_data() { Flow::More } else { Flow::Enough }
}

#[inline(never)]
fn hold_copy(peer: Peer, envelope: Envelope, payload: &[u8]) {
    hold_eager(peer, envelope, SmallVec::from_slice(payload));
}

pub(super) fn hold_eager(peer: Peer, envelope: Envelope, payload: SmallVec<[u8; 16]>) {
    state().flow.note_buffered(Connection::answering(peer), payload.len());
    hold(envelope, Arrival { peer, body: Body::Eager(payload) });
}

fn hold(envelope: Envelope, arrival: Arrival) {
    counters::UNEXPECTED.add(1);
    Queues::of(envelope.context).unexpected.borrow_mut().push(envelope, arrival);
    progress::note_unexpected(envelope);
}

pub(super) fn on_rts(peer: Peer, envelope: Envelope, rts: wire::Rts, is_held_back: bool) {
    match take_posted(envelope) {
        Some(receive) => rendezvous::start(receive, peer, envelope, rts),
        None if is_held_back => {
            state().flow.note_held_back(rts.len);
            hold(envelope, Arrival { peer, body: Body::HeldBack(rts) });
        }
        None => hold(envelope, Arrival { peer, body: Body::Rendezvous(rts) }),
    }
}

pub(super) fn on_withdraw(peer: Peer, send: u64) {
    let is_it = |arrival: &Arrival| match arrival.body {
        Body::Rendezvous(rts) | Body::HeldBack(rts) => arrival.peer == peer && rts.send == send,
        _ => false,
    };
    let found = state().vcis.iter().find_map(|queues| {
        let mut unexpected = queues.unexpected.borrow_mut();
        let (id, ..) = unexpected.iter().find(|entry| is_it(entry.2))?;
        Some(unexpected.remove(id).1)
    });
    if let Some(arrival) = found {
        if let Body::HeldBack(rts) = arrival.body {
            state().flow.forget_held_back(rts.len);
        }
        Connection::answering(peer).post(wire::WITHDRAWN, [send, 0], &[]);
    }
}

/// For a wait or a poll that found nothing to do. Says whether that let a sender go on.
#[inline(always)]
pub(super) fn reconsider_bound() -> bool {
    state().flow.holds_back_any() && state().flow.note_stall() && admit_what_fits()
}

/// For when every rank of the job is waiting. Says whether that let a sender go on.
pub fn give_way() -> bool {
    state().flow.holds_back_any() && {
        state().flow.double_bound();
        admit_what_fits()
    }
}

#[cold]
fn admit_what_fits() -> bool {
    let mut admitted_any = false;
    let mut queues = state().vcis.each_ref().map(|queues| queues.unexpected.borrow_mut());
    for (envelope, arrival) in queues.iter_mut().flat_map(|queue| queue.iter_mut()) {
        if let Body::HeldBack(rts) = arrival.body
            && state().flow.has_room_for(rts.len)
            && let Ok(copy) = Packed::new(rts.len)
            && let Ok(transfer) = Request::new(Phase::Moving, true, envelope, copy.buffer().clone())
        {
            // The sender hears of the new bound before its send completes.
            state().flow.admit(Connection::answering(arrival.peer), rts.len);
            rendezvous::start(transfer, arrival.peer, envelope, rts);
            arrival.body = Body::Admitted(Box::new(Admitted { transfer, copy }));
            admitted_any = true;
        }
    }
    admitted_any
}

/// Visits the messages that have arrived and have no receive, with their senders.
pub fn unreceived<R>(visit: impl FnOnce(&mut dyn Iterator<Item = (Peer, Envelope)>) -> R) -> R {
    let queues = state().vcis.each_ref().map(|queues| queues.unexpected.borrow());
    let all = queues.iter().flat_map(|queue| queue.iter());
    visit(&mut all.map(|(_, envelope, arrival)| (arrival.peer, envelope)))
}
