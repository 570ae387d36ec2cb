//! Messages under `mpirun --check`. Every one is offered, so none relies on buffering, and a label
//! with its type signature goes ahead of the offer.

use super::partner::Partner;
use super::request::Phase;
use super::{Awaited, Envelope, Mode, Operation, Request, SendMode, Status};
use super::{buffered, receive, wire};
use crate::Result;
use crate::datatype::{Buffer, Contents, Datatype, Seal};
use crate::object::Comm;
use crate::runtime::check::{self, Site};
use crate::runtime::lock::Global;
use crate::transport::Peer;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

/// The labels of unmatched offers, by sender and send.
static LABELS: Global<RefCell<BTreeMap<(u32, u64), Label>>> =
    Global::new(RefCell::new(BTreeMap::new()));
/// What unmatched receives take, by the index of their request.
static EXPECTED: Global<RefCell<BTreeMap<u32, Expectation>>> =
    Global::new(RefCell::new(BTreeMap::new()));

type Label = (Contents, Site);
type Expectation = (Option<Rc<Datatype>>, Site);

/// The request that the program holds for a transfer.
struct Watched {
    transfer: Request,
    seal: Seal,
}

#[cold]
pub(super) fn send(
    comm: &Comm,
    to: (Peer, Envelope),
    buffer: Buffer,
    mode: SendMode,
) -> Result<()> {
    isend(comm, to, buffer, mode)?.wait().map(drop)
}

#[cold]
pub(super) fn recv(comm: &Rc<Comm>, pattern: Envelope, buffer: Buffer) -> Result<Status> {
    Ok(irecv(comm, pattern, buffer)?.wait_and_finish())
}

#[cold]
pub(super) fn isend(
    comm: &Comm,
    (peer, envelope): (Peer, Envelope),
    buffer: Buffer,
    mode: SendMode,
) -> Result<Request> {
    if mode == SendMode::Buffered {
        return buffered::send(comm, peer, envelope, &buffer).and_then(|()| Request::completed());
    }
    let seal = Seal::default();
    seal.close(std::slice::from_ref(&buffer));
    let transfer = start_send(peer, envelope, buffer)?;
    Request::for_operation(Rc::new(Watched { transfer, seal }))
}

pub(super) fn start_send(peer: Peer, envelope: Envelope, buffer: Buffer) -> Result<Request> {
    let label: Label = (Contents::of(buffer.take_note().as_deref(), buffer.len()), Site::here());
    let label = postcard::to_allocvec(&label).expect("every part has a known length");
    let partner = Partner::of(peer)?;
    let request = Request::new(Phase::Queued, false, envelope, buffer)?;
    partner.post(wire::LABEL, [request.to_wire(), 0], &label);
    Ok(super::send::launch(partner, peer, request, Mode::Synchronous))
}

#[cold]
pub(super) fn irecv(comm: &Rc<Comm>, pattern: Envelope, buffer: Buffer) -> Result<Request> {
    let transfer = Request::receiving_on(comm, Phase::Posted, pattern, buffer)?;
    let watched = watch_receive(transfer)?;
    receive::post(transfer, pattern);
    Ok(watched)
}

/// The program's request for a receive that has yet to be given its message.
pub(super) fn watch_receive(transfer: Request) -> Result<Request> {
    let datatype = transfer.slot().buffer.take_note();
    EXPECTED.borrow_mut().insert(transfer.index(), (datatype, Site::here()));
    Request::for_operation(Rc::new(Watched { transfer, seal: Seal::default() }))
}

pub(super) fn on_label(peer: Peer, send: u64, label: &[u8]) {
    if let Ok(label) = postcard::from_bytes(label) {
        LABELS.borrow_mut().insert((peer.0, send), label);
    }
}

/// Compares an offer with its receive. A message that is too long is that receive's own error.
#[cold]
pub(super) fn on_match(receive: Request, peer: Peer, envelope: Envelope, send: u64) {
    let label = LABELS.borrow_mut().remove(&(peer.0, send));
    let expected = EXPECTED.borrow_mut().remove(&receive.index());
    let (Some((sent, sender)), Some((datatype, receiver))) = (label, expected) else { return };
    let (datatype, room) = (datatype.as_deref(), receive.slot().buffer.len());
    let is_users = envelope.context.is_on(crate::object::Channel::User);
    if is_users && sent.bytes <= room && !sent.matches(&Contents::of(datatype, sent.bytes)) {
        check::fail(format_args!(
            "the type signatures of a message (tag {}) and its receive do not match\n  \
             rank {} sends {} in {sender}\n  rank {} receives {} in {receiver}",
            envelope.tag,
            peer.id().rank,
            sent.text,
            Peer::me().id().rank,
            Contents::of(datatype, room).text,
        ));
    }
}

impl Operation for Watched {
    fn is_done(&self) -> bool {
        let is_done = self.transfer.is_done();
        if is_done {
            self.seal.open();
        }
        is_done
    }

    fn status(&self) -> Status {
        self.transfer.status()
    }

    fn awaited(&self) -> Awaited {
        Awaited::Request(self.transfer)
    }

    fn cancel(&self) -> Result<()> {
        self.transfer.cancel()
    }

    fn release(&self) -> Result<()> {
        self.transfer.free()
    }
}
