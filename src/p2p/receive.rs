//! The receiver's half of the protocols: matching what arrives with what is posted.

use super::matching::{Posted, Unexpected};
use super::partner::Partner;
use super::request::{Phase, Sink};
use super::{Envelope, Request, Status, counters, progress, pull, wait, wire};
use crate::Result;
use crate::datatype::Buffer;
use crate::object::Comm;
use crate::runtime::lock::Global;
use crate::runtime::settings;
use crate::transport::{Flow, Peer, shm};
use smallvec::SmallVec;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// A message that has arrived and has no receive yet.
pub(super) struct Arrival {
    pub peer: Peer,
    pub body: Body,
}

pub(super) enum Body {
    Eager(SmallVec<[u8; 16]>),
    Offered(wire::Offer),
}

impl Arrival {
    pub fn len(&self) -> usize {
        match &self.body {
            Body::Eager(payload) => payload.len(),
            Body::Offered(offer) => offer.len,
        }
    }
}

static POSTED: Global<RefCell<Posted>> = Global::new(RefCell::new(Posted::new()));
pub(super) static UNEXPECTED: Global<RefCell<Unexpected<Arrival>>> =
    Global::new(RefCell::new(Unexpected::new()));

/// The running call has already watched its sender's ring in vain.
pub(super) static SHORTCUT_FAILED: Global<Cell<bool>> = Global::new(Cell::new(false));

/// Frees the empty hash tables, which valgrind would report at exit.
pub fn shrink_queues() {
    POSTED.borrow_mut().shrink();
    UNEXPECTED.borrow_mut().shrink();
}

/// What a queue entry costs beside its payload, so that empty messages use up the budget too.
const ENTRY_BYTES: usize = 96;

#[inline(always)]
pub fn start_receive(pattern: Envelope, buffer: Buffer) -> Result<Request> {
    Ok(post(Request::new(Phase::Posted, true, pattern, buffer)?, pattern))
}

/// The same for a receive of the program, whose errors go to the communicator's handler.
#[inline(always)]
pub(super) fn start_on(comm: &Rc<Comm>, pattern: Envelope, buffer: &Buffer) -> Result<Request> {
    Ok(post(Request::receiving_on(comm, Phase::Posted, pattern, buffer.clone())?, pattern))
}

/// Receives up to `len` bytes into `sink`. Every piece but the last is a multiple of 4 KiB.
pub fn start_receive_into(pattern: Envelope, len: usize, sink: Sink) -> Result<Request> {
    // SAFETY: the bytes of a receive with a sink are never touched.
    let room = unsafe { Buffer::bytes(std::ptr::dangling(), len) };
    let request = Request::new(Phase::Posted, true, pattern, room)?;
    request.slot().set_sink(sink);
    Ok(post(request, pattern))
}

#[inline(always)]
pub(super) fn post(request: Request, pattern: Envelope) -> Request {
    let waiting = UNEXPECTED.borrow_mut().take(pattern);
    match waiting {
        Some((envelope, arrival)) => deliver(request, envelope, arrival),
        None => POSTED.borrow_mut().push(pattern, request.index()),
    }
    request
}

/// A blocking receive. If `sender` is known and nothing stands before the message, it goes from the
/// ring to the buffer with no request.
#[inline(always)]
pub(super) fn receive_now(
    sender: Option<Peer>,
    pattern: Envelope,
    buffer: &Buffer,
) -> Result<Status> {
    if !SHORTCUT_FAILED.take() {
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
    if !POSTED.borrow().is_empty() || !UNEXPECTED.borrow().is_empty() {
        return None;
    }
    let status = shm::take_next_from(
        sender,
        wait::undivided_spins(),
        #[inline(always)]
        |record| {
            let (envelope, len) = (Envelope::from_header(record.header), record.payload.len());
            let fits = record.kind == wire::EAGER
                && envelope.with_shape(pattern.shape()) == pattern
                && len <= buffer.len();
            fits.then(|| {
                buffer.unpack(0, record.payload);
                Status::of(envelope, len)
            })
        },
    )?;
    counters::RECORDS_RECEIVED.add(1);
    Some(status)
}

#[inline(never)]
fn receive_by_request(pattern: Envelope, buffer: Buffer) -> Result<Status> {
    Ok(start_receive(pattern, buffer)?.wait_and_finish())
}

pub(super) fn cancel(request: Request) {
    POSTED.borrow_mut().remove(request.slot().envelope, request.index());
    request.complete(Phase::Cancelled);
}

#[inline(never)]
pub(super) fn deliver(request: Request, envelope: Envelope, arrival: Arrival) {
    let payload = match arrival.body {
        Body::Offered(offer) => return pull::start(request, arrival.peer, envelope, offer),
        Body::Eager(payload) => payload,
    };
    Request::fill(request.index(), envelope, &payload);
    let partner = Partner::answering(arrival.peer);
    let held = partner.unexpected_bytes.get() - (payload.len() + ENTRY_BYTES);
    partner.unexpected_bytes.set(held);
    if held <= settings::UNEXPECTED_LIMIT.get() / 2 && partner.throttled_by_us.replace(false) {
        partner.post(wire::THROTTLE, [0, 0], &[]);
    }
}

#[inline(always)]
pub(super) fn on_eager(
    peer: Peer,
    envelope: Envelope,
    payload: &[u8],
    after_buffering: Flow,
) -> Flow {
    let Some(index) = POSTED.borrow_mut().take(envelope) else {
        hold_copy(peer, envelope, payload);
        return after_buffering;
    };
    Request::fill(index, envelope, payload);
    appetite()
}

#[inline(always)]
pub(super) fn take_posted(envelope: Envelope) -> Option<Request> {
    POSTED.borrow_mut().take(envelope).map(Request::at)
}

/// With no receive left, the next message is better off in the ring than copied to the queue.
#[inline(always)]
pub(super) fn appetite() -> Flow {
    if POSTED.borrow().is_empty() { Flow::Enough } else { Flow::More }
}

#[inline(never)]
fn hold_copy(peer: Peer, envelope: Envelope, payload: &[u8]) {
    hold_eager(peer, envelope, SmallVec::from_slice(payload));
}

pub(super) fn hold_eager(peer: Peer, envelope: Envelope, payload: SmallVec<[u8; 16]>) {
    let partner = Partner::answering(peer);
    let held = partner.unexpected_bytes.get() + payload.len() + ENTRY_BYTES;
    partner.unexpected_bytes.set(held);
    hold(envelope, Arrival { peer, body: Body::Eager(payload) });
    if held > settings::UNEXPECTED_LIMIT.get() && !partner.throttled_by_us.replace(true) {
        partner.post(wire::THROTTLE, [1, 0], &[]);
    }
}

fn hold(envelope: Envelope, arrival: Arrival) {
    counters::UNEXPECTED.add(1);
    UNEXPECTED.borrow_mut().push(envelope, arrival);
}

pub(super) fn on_offer(peer: Peer, envelope: Envelope, offer: wire::Offer) {
    match take_posted(envelope) {
        Some(receive) => pull::start(receive, peer, envelope, offer),
        None => hold(envelope, Arrival { peer, body: Body::Offered(offer) }),
    }
}

pub(super) fn on_withdraw(peer: Peer, send: u64) {
    let is_it = |arrival: &Arrival| {
        arrival.peer == peer && matches!(arrival.body, Body::Offered(offer) if offer.send == send)
    };
    let found = UNEXPECTED.borrow().iter().find(|entry| is_it(entry.2)).map(|entry| entry.0);
    if let Some(id) = found {
        UNEXPECTED.borrow_mut().remove(id);
        Partner::answering(peer).post(wire::WITHDRAWN, [send, 0], &[]);
    }
}
