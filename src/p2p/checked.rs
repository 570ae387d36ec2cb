//! Messages under `mpirun --check`. Every one goes by rendezvous, where its signature is compared.

use super::connection::Connection;
use super::state::state;
use super::{Mode, receive, signatures, wire};
use crate::Result;
use crate::base::settings;
use crate::datatype::{Buffer, Packed, Seal};
use crate::object::Comm;
use crate::progress::{Awaited, Envelope, Operation, Phase, Request, Status};
use crate::tools::check;
use crate::transport::Peer;
use std::rc::Rc;

/// The request that the program holds for a transfer.
struct Watched {
    transfer: Request,
    seal: Seal,
}

#[cold]
pub(super) fn recv(comm: &Rc<Comm>, pattern: Envelope, buffer: Buffer) -> Result<Status> {
    Ok(irecv(comm, pattern, buffer)?.wait_and_finish())
}

#[cold]
pub(super) fn isend(
    (peer, envelope): (Peer, Envelope),
    buffer: &Buffer,
    mode: Mode,
) -> Result<Request> {
    let seal = Seal::default();
    seal.close(std::slice::from_ref(buffer));
    let is_short = mode == Mode::Standard && buffer.len() <= settings::EAGER_LIMIT.get();
    let transfer = if is_short && !check::forbids_buffering() {
        let copy = Packed::of(buffer)?;
        buffer.take_note();
        start_send(peer, envelope, copy.buffer().clone())?.then(move || drop(copy));
        Request::COMPLETED
    } else {
        start_send(peer, envelope, buffer.clone())?
    };
    Request::for_operation(Rc::new(Watched { transfer, seal }))
}

pub(super) fn start_send(peer: Peer, envelope: Envelope, buffer: Buffer) -> Result<Request> {
    let signature = signatures::encode(&buffer);
    let connection = Connection::of(peer)?;
    let request = Request::new(Phase::Queued, false, envelope, buffer)?;
    connection.post(wire::SIGNATURE, [request.to_wire(), 0], &signature);
    Ok(super::send::launch(connection, peer, request, Mode::Synchronous))
}

#[cold]
pub(super) fn irecv(comm: &Rc<Comm>, pattern: Envelope, buffer: Buffer) -> Result<Request> {
    let transfer = Request::receiving_on(comm, Phase::Posted, pattern, buffer)?;
    state().signatures.expect(transfer);
    watch(receive::post(transfer, pattern)?)
}

/// The program's request for a receive that has yet to be given its message.
pub(super) fn watch_receive(transfer: Request) -> Result<Request> {
    state().signatures.expect(transfer);
    watch(transfer)
}

fn watch(transfer: Request) -> Result<Request> {
    Request::for_operation(Rc::new(Watched { transfer, seal: Seal::default() }))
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

    fn ends_with_its_requests(&self) -> bool {
        true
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
