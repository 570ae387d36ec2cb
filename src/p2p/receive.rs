//! The receiver's half of the protocols: matching what arrives with what is posted.

use super::calls::Packed;
use super::matching::{Posted, Unexpected};
use super::partner::Partner;
use super::request::{Phase, Sink};
use super::{Envelope, Request, Status, Task, counters, flow, progress, pull, wait, wire};
use crate::Result;
use crate::datatype::Buffer;
use crate::object::Comm;
use crate::runtime::lock::Global;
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
    /// Offered only because of flow control.
    HeldBack(wire::Offer),
    /// It was held back, and the bound gave way.
    Admitted(Box<Admitted>),
}

/// A transfer into memory of our own, ahead of the program's receive.
pub(super) struct Admitted {
    transfer: Request,
    copy: Packed,
}

/// A receive that has matched an admitted message, which may still be on its way.
struct Forwarding(Box<Admitted>, Request, Envelope);

impl Task for Forwarding {
    fn advance(&self) -> bool {
        let Forwarding(admitted, receive, envelope) = self;
        let has_arrived = admitted.transfer.is_done();
        if has_arrived {
            admitted.transfer.finish();
            Request::fill(receive.index(), *envelope, admitted.copy.bytes());
        }
        has_arrived
    }

    fn suits_any_thread(&self) -> bool {
        true
    }
}

impl Arrival {
    pub fn len(&self) -> usize {
        match &self.body {
            Body::Eager(payload) => payload.len(),
            Body::Offered(offer) | Body::HeldBack(offer) => offer.len,
            Body::Admitted(admitted) => admitted.copy.bytes().len(),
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
    let (peer, len) = (arrival.peer, arrival.len());
    match arrival.body {
        Body::Offered(offer) => return pull::start(request, peer, envelope, offer),
        Body::HeldBack(offer) => {
            flow::forget_held_back(len);
            return pull::start(request, peer, envelope, offer);
        }
        Body::Eager(payload) => Request::fill(request.index(), envelope, &payload),
        Body::Admitted(admitted) => {
            request.slot().phase = Phase::Moving;
            progress::spawn(Rc::new(Forwarding(admitted, request, envelope)));
        }
    }
    flow::note_received(Partner::answering(peer), len);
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
    flow::note_buffered(Partner::answering(peer), payload.len());
    hold(envelope, Arrival { peer, body: Body::Eager(payload) });
}

fn hold(envelope: Envelope, arrival: Arrival) {
    counters::UNEXPECTED.add(1);
    UNEXPECTED.borrow_mut().push(envelope, arrival);
}

pub(super) fn on_offer(peer: Peer, envelope: Envelope, offer: wire::Offer, is_held_back: bool) {
    match take_posted(envelope) {
        Some(receive) => pull::start(receive, peer, envelope, offer),
        None if is_held_back => {
            flow::note_held_back(offer.len);
            hold(envelope, Arrival { peer, body: Body::HeldBack(offer) });
        }
        None => hold(envelope, Arrival { peer, body: Body::Offered(offer) }),
    }
}

pub(super) fn on_withdraw(peer: Peer, send: u64) {
    let is_it = |arrival: &Arrival| match arrival.body {
        Body::Offered(offer) | Body::HeldBack(offer) => arrival.peer == peer && offer.send == send,
        _ => false,
    };
    let found = UNEXPECTED.borrow().iter().find(|entry| is_it(entry.2)).map(|entry| entry.0);
    if let Some(id) = found {
        if let Body::HeldBack(offer) = UNEXPECTED.borrow_mut().remove(id).1.body {
            flow::forget_held_back(offer.len);
        }
        Partner::answering(peer).post(wire::WITHDRAWN, [send, 0], &[]);
    }
}

/// For a wait or a poll that found nothing to do. Says whether that let a sender go on.
#[inline(always)]
pub(super) fn reconsider_bound() -> bool {
    flow::holds_back_any() && flow::note_stall() && admit_what_fits()
}

/// For when every rank of the job is waiting. Says whether that let a sender go on.
pub fn give_way() -> bool {
    flow::holds_back_any() && {
        flow::double_bound();
        admit_what_fits()
    }
}

#[cold]
fn admit_what_fits() -> bool {
    let mut admitted_any = false;
    for (envelope, arrival) in UNEXPECTED.borrow_mut().iter_mut() {
        if let Body::HeldBack(offer) = arrival.body
            && flow::has_room_for(offer.len)
            && let Ok(copy) = Packed::zeroed(offer.len)
            && let Ok(transfer) = Request::new(Phase::Moving, true, envelope, copy.buffer())
        {
            // The sender hears of the new bound before its send completes.
            flow::admit(Partner::answering(arrival.peer), offer.len);
            pull::start(transfer, arrival.peer, envelope, offer);
            arrival.body = Body::Admitted(Box::new(Admitted { transfer, copy }));
            admitted_any = true;
        }
    }
    admitted_any
}
