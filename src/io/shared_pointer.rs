//! The shared file pointer. It lives in rank 0's memory, so there is no hidden file to leave behind.
//!
//! On one host all ranks reach it as an atomic counter. Otherwise rank 0 serves requests for it
//! whenever that rank is inside MPI.

use crate::Result;
use crate::coll::plain;
use crate::datatype::Buffer;
use crate::object::{Channel, Comm, Context};
use crate::p2p;
use crate::p2p::service;
use crate::progress;
use crate::progress::Envelope;
use crate::progress::Service;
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

struct Keeper(Cell<usize>);

impl Service for Keeper {
    fn serve(&self, sender: Peer, envelope: Envelope, payload: &[u8]) {
        let [sets, value]: [usize; 2] = bytemuck::pod_read_unaligned(payload);
        let change = if sets == 1 { Change::Set(value) } else { Change::Add(value) };
        let old = Box::new(self.0.replace(change.apply(self.0.get())));
        let reply = async move {
            // SAFETY: `old` lives until the send has ended.
            let buffer = unsafe { Buffer::bytes((&raw const *old).cast(), size_of::<usize>()) };
            p2p::start_send(
                sender,
                Envelope { source: 0, ..envelope },
                buffer,
                p2p::Mode::Standard,
            )?
            .await
        };
        progress::spawn_future(Rc::new(()), reply)
            .and_then(|request| request.free())
            .expect("a rank that asked can be answered");
    }
}

impl SharedPointer {
    /// Collective. The pointer starts at 0.
    pub fn new(comm: &Comm) -> Result<SharedPointer> {
        let (owner, context) = (comm.peers()[0], comm.context().on(Channel::Service));
        let one_host = comm.peers().iter().all(|peer| peer.is_on_this_node());
        let own =
            (one_host && comm.rank() == 0).then(|| Block::pooled(size_of::<AtomicU64>())).flatten();
        if comm.rank() == 0 {
            service::register(context, Rc::new(Keeper(Cell::new(0))));
        }
        let address = plain::broadcast_encoded(comm, 0, own.as_ref().map(Block::address))?;
        let block = own.or_else(|| Block::map(owner, address?).ok());
        Ok(
            match plain::allreduce(comm, block.is_some(), |a, b| a && b)?.then_some(block).flatten()
            {
                Some(block) => SharedPointer::Mapped(block),
                None => SharedPointer::Served {
                    owner,
                    envelope: Envelope { context, source: comm.rank() as i32, tag: 0 },
                },
            },
        )
    }

    /// Changes the pointer and gives its old value. Changes apply in the order of their first poll.
    pub async fn change(&self, change: Change) -> Result<usize> {
        match *self {
            SharedPointer::Mapped(ref block) => {
                let update = |old| Some(change.apply(old as usize) as u64);
                let (Ok(old) | Err(old)) =
                    block.view::<AtomicU64>(0).fetch_update(AcqRel, Acquire, update);
                Ok(old as usize)
            }
            SharedPointer::Served { owner, envelope } => {
                let words = match change {
                    Change::Add(amount) => [0, amount],
                    Change::Set(new) => [1, new],
                };
                service::post(owner, envelope, bytemuck::bytes_of(&words))?;
                let mut old = 0usize;
                // SAFETY: `old` lives until the receive has ended.
                let buffer = unsafe { Buffer::bytes((&raw mut old).cast(), size_of::<usize>()) };
                p2p::start_receive(Envelope { source: 0, ..envelope }, buffer)?.await?;
                Ok(old)
            }
        }
    }

    /// The blocking form of [`SharedPointer::change`].
    pub fn change_now(&self, change: Change) -> Result<usize> {
        let (mut steps, mut result) = (std::pin::pin!(self.change(change)), None);
        progress::wait_until(|| {
            let context = &mut std::task::Context::from_waker(std::task::Waker::noop());
            if result.is_none()
                && let std::task::Poll::Ready(ready) = steps.as_mut().poll(context)
            {
                result = Some(ready);
            }
            result.is_some()
        });
        result.expect("the wait ended with it")
    }

    /// Ends the service, once no rank uses the pointer any more.
    pub fn close(context: Context) {
        service::unregister(context.on(Channel::Service));
    }
}
