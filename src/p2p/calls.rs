//! The sends and receives of MPI 5.0, chapter 3, on a communicator and with checked arguments.
//! A receive's own failure, truncation, is in the status that it returns.
//!
//! Buffers go by reference. Moving one loads several fresh stores at once, which waits for every
//! earlier store, and so for the last message's cache miss.

use super::request::Phase;
use super::send::{send_now, start};
use super::{ANY_SOURCE, ANY_TAG, Envelope, Mode, PROC_NULL, Request, Status, TAG_UB};
use super::{buffered, checked, receive, spawn_future, until};
use crate::datatype::Buffer;
use crate::object::Comm;
use crate::runtime::check;
use crate::runtime::profile::{self, record::Kind};
use crate::transport::Peer;
use crate::{Error, Result, ensure, error};
use std::rc::Rc;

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

/// A rank and a tag, as a send or a receive names them.
#[derive(Clone, Copy, Debug)]
pub struct Address {
    pub rank: i32,
    pub tag: i32,
}

#[cold]
fn no_such_rank(comm: &Comm, name: &str, rank: i32) -> Error {
    let group = if comm.is_inter() { "remote group" } else { "communicator" };
    let last = comm.peers().len() - 1;
    match rank {
        ANY_SOURCE => error!(Rank, "{name} is MPI_ANY_SOURCE, which only receives may use"),
        _ => error!(Rank, "{name} is {rank}, and the {group} has ranks 0 to {last}"),
    }
}

impl Address {
    /// The peer and the envelope of a send; `None` for `MPI_PROC_NULL`.
    #[inline(always)]
    pub(super) fn destination(self, comm: &Comm) -> Result<Option<(Peer, Envelope)>> {
        let Address { rank, tag } = self;
        ensure!(tag >= 0, Tag, "tag is {tag}, and a send's tag lies from 0 to {TAG_UB}");
        let envelope = Envelope { context: comm.context(), source: comm.rank() as i32, tag };
        match comm.peers().get(rank as usize) {
            Some(&peer) => Ok(Some((peer, envelope))),
            None if rank == PROC_NULL => Ok(None),
            None => Err(no_such_rank(comm, "dest", rank)),
        }
    }

    /// The sender, if it is named, and the pattern of a receive; `None` for `MPI_PROC_NULL`.
    #[inline(always)]
    pub(super) fn source(self, comm: &Comm) -> Result<Option<(Option<Peer>, Envelope)>> {
        let Address { rank, tag } = self;
        ensure!(tag >= ANY_TAG, Tag, "tag is {tag}: neither MPI_ANY_TAG nor from 0 to {TAG_UB}");
        let pattern = Envelope { context: comm.context(), source: rank, tag };
        match comm.peers().get(rank as usize) {
            Some(&peer) => Ok(Some((Some(peer), pattern))),
            None if rank == ANY_SOURCE => Ok(Some((None, pattern))),
            None if rank == PROC_NULL => Ok(None),
            None => Err(no_such_rank(comm, "source", rank)),
        }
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
        Some(to) if check::is_on() => checked::send(comm, to, buffer.clone(), mode),
        Some((peer, envelope)) if mode == SendMode::Buffered => {
            buffered::send(comm, peer, envelope, buffer)
        }
        Some((peer, envelope)) => send_now(peer, envelope, buffer, mode.protocol()),
    }
}

#[inline(always)]
pub fn isend(comm: &Rc<Comm>, buffer: &Buffer, to: Address, mode: SendMode) -> Result<Request> {
    match to.destination(comm)?.inspect(|&(peer, _)| note_send(peer, buffer.len())) {
        None => Request::completed(),
        Some(to) if check::is_on() => checked::isend(comm, to, buffer.clone(), mode),
        Some((peer, envelope)) if mode == SendMode::Buffered => {
            buffered::send(comm, peer, envelope, buffer).and_then(|()| Request::completed())
        }
        Some((peer, envelope)) => start(peer, envelope, buffer, mode.protocol()),
    }
}

#[inline(always)]
pub fn recv(comm: &Rc<Comm>, buffer: &Buffer, from: Address) -> Result<Status> {
    match from.source(comm)? {
        None => Ok(Status::FROM_PROC_NULL),
        Some((_, pattern)) if check::is_on() => checked::recv(comm, pattern, buffer.clone()),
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
    sendrecv(comm, copy.buffer(), to, buffer, from)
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
    exchange(comm, (copy.buffer(), to), (buffer, from), Some(copy))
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
    spawn_future(comm.clone(), async move {
        sending.await?;
        drop(copy);
        until(|| receiving.is_done()).await;
        Ok(receiving.finish())
    })
}

/// A private copy of a message.
pub(super) struct Packed(Vec<u8>);

impl Packed {
    pub fn zeroed(len: usize) -> Result<Packed> {
        let mut bytes = Vec::new();
        ensure!(bytes.try_reserve_exact(len).is_ok(), NoMem, "no memory to copy {len} bytes");
        bytes.resize(len, 0);
        Ok(Packed(bytes))
    }

    pub fn of(buffer: &Buffer) -> Result<Packed> {
        let mut copy = Packed::zeroed(buffer.len())?;
        buffer.pack(0, &mut copy.0);
        if check::is_on() {
            copy.buffer().note(buffer.noted());
        }
        Ok(copy)
    }

    pub fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// The owner must keep the copy until the transfer that uses this is done.
    pub fn buffer(&self) -> Buffer {
        // SAFETY: the bytes are on the heap and stay there, as each caller keeps the copy.
        unsafe { Buffer::bytes(self.0.as_ptr(), self.0.len()) }
    }
}
