//! The sends and receives of MPI 5.0, chapter 3, on a communicator and with checked arguments.
//! A receive's own failure, truncation, is in the status that it returns.
//!
//! Buffers go by reference. Moving one loads several fresh stores at once, which waits for every
//! earlier store, and so for the last message's cache miss.

use super::send::{send_now, start};
use super::{Address, Mode, buffered, checked, receive};
use crate::Result;
use crate::datatype::{Buffer, Packed};
use crate::object::Comm;
use crate::progress::{ANY_TAG, Awaited, Envelope, Operation, PROC_NULL, Phase, Request, Status};
use crate::tools::check;
use crate::tools::profile;
use crate::transport::Peer;
use std::cell::Cell;
use std::rc::Rc;
use stride_common::profile::Kind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SendMode {
    Standard,
    Synchronous,
    Ready,
    Buffered,
}

impl SendMode {
    #[inline(always)]
    fn protocol(self) -> Mode {
        if self == SendMode::Synchronous { Mode::Synchronous } else { Mode::Standard }
    }
}

#[inline(always)]
pub(super) fn note_send(to: Peer, bytes: usize) {
    if profile::is_on() {
        profile::note_message(Kind::PointToPoint, Peer::me().0, to.0, bytes);
    }
}

#[inline(always)]
pub fn send(comm: &Rc<Comm>, buffer: &Buffer, to: Address, mode: SendMode) -> Result<()> {
    match to.destination(comm)?.inspect(|&(peer, _)| note_send(peer, buffer.len())) {
        None => Ok(()),
        Some((peer, envelope)) if mode == SendMode::Buffered => {
            buffered::send(comm, peer, envelope, buffer)
        }
        Some(to) if check::is_on() => checked::isend(to, buffer, mode.protocol())?.wait().map(drop),
        Some((peer, envelope)) => send_now(peer, envelope, buffer, mode.protocol()),
    }
}

#[inline(always)]
pub fn isend(comm: &Rc<Comm>, buffer: &Buffer, to: Address, mode: SendMode) -> Result<Request> {
    match to.destination(comm)?.inspect(|&(peer, _)| note_send(peer, buffer.len())) {
        None => Ok(Request::COMPLETED),
        Some((peer, envelope)) if mode == SendMode::Buffered => {
            buffered::send(comm, peer, envelope, buffer).map(|()| Request::COMPLETED)
        }
        Some(to) if check::is_on() => checked::isend(to, buffer, mode.protocol()),
        Some((peer, envelope)) => start(peer, envelope, buffer, mode.protocol()),
    }
}

#[inline(always)]
pub fn recv(comm: &Rc<Comm>, buffer: &Buffer, from: Address) -> Result<Status> {
    match from.source(comm)? {
        None => Ok(Status::FROM_PROC_NULL),
        Some((_, pattern)) if check::is_on() => checked::recv(comm, pattern, buffer.clone()),
        Some((_, pattern)) if profile::is_on() => receive::start_on(comm, pattern, buffer)?.wait(),
        Some((sender, pattern)) => receive::receive_now(sender, pattern, buffer),
    }
}

#[inline(always)]
pub fn irecv(comm: &Rc<Comm>, buffer: &Buffer, from: Address) -> Result<Request> {
    match from.source(comm)? {
        None => receive_from_proc_null(),
        Some((_, pattern)) if check::is_on() => checked::irecv(comm, pattern, buffer.clone()),
        Some((_, pattern)) => receive::start_on(comm, pattern, buffer),
    }
}

/// A complete request with the status of a receive from `MPI_PROC_NULL`.
pub fn receive_from_proc_null() -> Result<Request> {
    let nobody = Envelope { source: PROC_NULL, tag: ANY_TAG, ..Envelope::from_header([0; 2]) };
    Request::new(Phase::Done, true, nobody, Buffer::empty())
}

pub fn sendrecv(
    comm: &Rc<Comm>,
    out: Buffer,
    to: Address,
    into: Buffer,
    from: Address,
) -> Result<Status> {
    from.source(comm)?;
    let sending = isend(comm, &out, to, SendMode::Standard)?;
    let status = recv(comm, &into, from);
    sending.wait()?;
    status
}

pub fn sendrecv_replace(
    comm: &Rc<Comm>,
    buffer: Buffer,
    to: Address,
    from: Address,
) -> Result<Status> {
    let copy = Packed::of(&buffer)?;
    sendrecv(comm, copy.buffer().clone(), to, buffer, from)
}

pub fn isendrecv(
    comm: &Rc<Comm>,
    out: Buffer,
    to: Address,
    into: Buffer,
    from: Address,
) -> Result<Request> {
    exchange(comm, (out, to), (into, from), None)
}

pub fn isendrecv_replace(
    comm: &Rc<Comm>,
    buffer: Buffer,
    to: Address,
    from: Address,
) -> Result<Request> {
    let copy = Packed::of(&buffer)?;
    exchange(comm, (copy.buffer().clone(), to), (buffer, from), Some(copy))
}

fn exchange(
    comm: &Rc<Comm>,
    (out, to): (Buffer, Address),
    (into, from): (Buffer, Address),
    copy: Option<Packed>,
) -> Result<Request> {
    from.source(comm)?;
    let sending = isend(comm, &out, to, SendMode::Standard)?;
    let receiving = irecv(comm, &into, from)?;
    Request::for_operation(Rc::new(Exchange { sending, receiving, copy: Cell::new(copy) }))
}

struct Exchange {
    sending: Request,
    receiving: Request,
    /// What is sent, if the receive replaces it.
    copy: Cell<Option<Packed>>,
}

impl Operation for Exchange {
    fn is_done(&self) -> bool {
        self.sending.is_done() && self.receiving.is_done()
    }

    fn status(&self) -> Status {
        self.receiving.status()
    }

    fn ends_with_its_requests(&self) -> bool {
        true
    }

    fn awaited(&self) -> Awaited {
        let both = [self.sending, self.receiving];
        Awaited::AnyOf(both.into_iter().filter(|transfer| !transfer.is_done()).collect())
    }

    /// Cancelling is only ever a wish, and half an exchange cannot be taken back.
    fn cancel(&self) -> Result<()> {
        Ok(())
    }

    fn release(&self) -> Result<()> {
        let copy = self.copy.take();
        self.sending.then(move || drop(copy));
        if self.receiving.is_done() {
            self.receiving.finish();
            return Ok(());
        }
        self.receiving.free()
    }
}
