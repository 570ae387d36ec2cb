//! The shared file pointer. It lives in rank 0's memory, so there is no hidden file to leave behind.
//!
//! On one host all ranks reach it as an atomic counter. Otherwise rank 0 serves requests for it,
//! through its file thread while the program computes.

use super::file_thread::Attendance;
use crate::Result;
use crate::coll::plain;
use crate::datatype::Buffer;
use crate::object::{Channel, Comm, Context};
use crate::p2p;
use crate::p2p::service;
use crate::progress::{Envelope, Request, Service};
use crate::transport::{Block, Peer};
use std::cell::Cell;
use std::rc::Rc;
use std::sync::atomic::{AtomicU64, Ordering::AcqRel, Ordering::Acquire};

/// In bytes of the view's stream.
pub(super) enum SharedPointer {
    Mapped(Block),
    Served { owner: Peer, envelope: Envelope },
}

#[derive(Clone, Copy)]
pub(super) enum Change {
    Add(usize),
    Set(usize),
}

impl Change {
    fn apply(self, old: usize) -> usize {
        match self {
            Change::Add(amount) => old.saturating_add(amount),
            Change::Set(new) => new,
        }
    }
}

struct Keeper {
    pointer: Cell<usize>,
    _attendance: Attendance,
}

/// The cell must be kept until the transfer has ended.
fn lend(value: &Rc<Cell<usize>>) -> Buffer {
    // SAFETY: as stated.
    unsafe { Buffer::bytes(value.as_ptr().cast(), size_of::<usize>()) }
}

impl Service for Keeper {
    fn serve(&self, sender: Peer, envelope: Envelope, payload: &[u8]) {
        let [sets, value]: [usize; 2] = bytemuck::pod_read_unaligned(payload);
        let change = if sets == 1 { Change::Set(value) } else { Change::Add(value) };
        let old = Rc::new(Cell::new(self.pointer.replace(change.apply(self.pointer.get()))));
        p2p::start_send(
            sender,
            Envelope { source: 0, ..envelope },
            lend(&old),
            p2p::Mode::Standard,
        )
        .expect("a rank that asked can be answered")
        .then(move || drop(old));
    }
}

/// A place in the view's stream, which may still be on its way from rank 0.
pub(super) enum Position {
    Known(usize),
    Asked(Request, Rc<Cell<usize>>),
}

impl Position {
    pub async fn get(self) -> Result<usize> {
        match self {
            Position::Known(position) => Ok(position),
            Position::Asked(answer, position) => answer.await.map(|_| position.get()),
        }
    }
}

impl SharedPointer {
    /// Collective. The pointer starts at 0, and other ranks may use it after one more collective.
    pub fn new(comm: &Comm) -> Result<SharedPointer> {
        let (owner, context) = (comm.peers()[0], comm.context().on(Channel::Service));
        let one_host = comm.peers().iter().all(|peer| peer.is_on_this_node());
        let own =
            (one_host && comm.rank() == 0).then(|| Block::pooled(size_of::<AtomicU64>())).flatten();
        let address = plain::broadcast_encoded(comm, 0, own.as_ref().map(Block::address))?;
        let block = own.or_else(|| Block::map(owner, address?).ok());
        if plain::allreduce(comm, block.is_some(), |a, b| a && b)?
            && let Some(block) = block
        {
            return Ok(SharedPointer::Mapped(block));
        }
        if comm.rank() == 0 {
            service::register(
                context,
                Rc::new(Keeper { pointer: Cell::new(0), _attendance: Attendance::begin() }),
            );
        }
        let envelope = Envelope { context, source: comm.rank() as i32, tag: 0 };
        Ok(SharedPointer::Served { owner, envelope })
    }

    /// Changes the pointer and gives its old value.
    pub fn change(&self, change: Change) -> Result<Position> {
        match *self {
            SharedPointer::Mapped(ref block) => {
                let update = |old| Some(change.apply(old as usize) as u64);
                let (Ok(old) | Err(old)) =
                    block.view::<AtomicU64>(0).fetch_update(AcqRel, Acquire, update);
                Ok(Position::Known(old as usize))
            }
            SharedPointer::Served { owner, envelope } => {
                let words = match change {
                    Change::Add(amount) => [0, amount],
                    Change::Set(new) => [1, new],
                };
                service::post(owner, envelope, bytemuck::bytes_of(&words))?;
                let old = Rc::default();
                let answer = p2p::start_receive(Envelope { source: 0, ..envelope }, lend(&old))?;
                Ok(Position::Asked(answer, old))
            }
        }
    }

    /// The blocking form of [`SharedPointer::change`].
    pub fn change_now(&self, change: Change) -> Result<usize> {
        match self.change(change)? {
            Position::Known(old) => Ok(old),
            Position::Asked(answer, old) => answer.wait().map(|_| old.get()),
        }
    }

    /// Ends the service, once no rank uses the pointer any more.
    pub fn close(context: Context) {
        service::unregister(context.on(Channel::Service));
    }
}
