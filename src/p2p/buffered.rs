//! Buffered sends (MPI 5.0, section 3.6).
//!
//! The attached buffer sets how many bytes may be in flight. The copies themselves are on the heap,
//! so fragmentation never refuses a message that the standard's model would accept.

use super::send::try_send_eagerly;
use super::{Mode, checked, start_send};
use crate::base::lock::Global;
use crate::datatype::{Buffer, Packed};
use crate::object::Comm;
use crate::progress::{self, Envelope, Request, Status, spawn_future, until, wait_until};
use crate::tools::check;
use crate::transport::Peer;
use crate::{Result, ensure, error};
use std::any::Any;
use std::cell::{Cell, LazyCell, RefCell};
use std::collections::BTreeSet;
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attached {
    Memory {
        address: usize,
        len: usize,
    },
    /// `MPI_BUFFER_AUTOMATIC`: no limit.
    Automatic,
}

/// The place where a process, a communicator or a session can have a buffer attached.
#[derive(Default)]
pub struct Pool {
    attached: Cell<Option<Attached>>,
    /// The serial numbers of the messages that have not left.
    in_flight: RefCell<BTreeSet<u64>>,
    bytes_in_flight: Cell<usize>,
    started: Cell<u64>,
}

/// In the extensions of a communicator that comes from a session: that session's pool.
pub struct SessionPool(pub Rc<Pool>);

// SAFETY: used only inside the engine.
static OF_PROCESS: Global<LazyCell<Rc<Pool>>> = unsafe { Global::new(LazyCell::new(Rc::default)) };

impl Pool {
    pub fn of_process() -> Rc<Pool> {
        Rc::clone(&OF_PROCESS)
    }

    pub fn of_comm(comm: &Comm) -> Rc<Pool> {
        comm.extensions.get_or_insert_with(Pool::default)
    }

    pub fn attach(&self, buffer: Attached) -> Result<()> {
        ensure!(self.attached.get().is_none(), Buffer, "a buffer is already attached");
        self.attached.set(Some(buffer));
        Ok(())
    }

    /// Waits for its messages to leave. `None` if nothing was attached.
    pub fn detach(&self) -> Option<Attached> {
        self.flush();
        self.attached.take()
    }

    pub fn flush(&self) {
        let end = self.started.get();
        wait_until(|| self.has_sent_all_before(end));
    }

    /// The request's errors go to the handler of `owner`.
    pub fn iflush(self: Rc<Self>, owner: Rc<dyn Any>) -> Result<Request> {
        let end = self.started.get();
        spawn_future(owner, async move {
            until(|| self.has_sent_all_before(end)).await;
            Ok(Status::EMPTY)
        })
    }

    fn has_sent_all_before(&self, end: u64) -> bool {
        self.in_flight.borrow().first().is_none_or(|&oldest| oldest >= end)
    }

    fn room(&self) -> usize {
        match self.attached.get() {
            Some(Attached::Memory { len, .. }) => len - self.bytes_in_flight.get(),
            _ => usize::MAX,
        }
    }
}

fn pool_for(comm: &Comm) -> Result<Rc<Pool>> {
    let of_session = comm.extensions.get::<SessionPool>().map(|session| session.0.clone());
    let pools = [comm.extensions.get::<Pool>(), of_session, Some(Pool::of_process())];
    pools.into_iter().flatten().find(|pool| pool.attached.get().is_some()).ok_or_else(|| {
        error!(Buffer, "no buffer is attached for buffered sends")
            .with_hint("call MPI_Buffer_attach")
    })
}

#[inline(never)]
pub(super) fn send(comm: &Comm, peer: Peer, envelope: Envelope, buffer: &Buffer) -> Result<()> {
    let (pool, len) = (pool_for(comm)?, buffer.len());
    while pool.room() < len && progress::progress() {}
    let room = pool.room();
    ensure!(
        len <= room,
        Buffer,
        "the message has {len} bytes, and the attached buffer {room} free"
    );
    if !check::is_on() && try_send_eagerly(peer, envelope, buffer)? {
        return Ok(());
    }
    let copy = Packed::of(buffer)?;
    let request = match check::is_on() {
        true => {
            buffer.take_note();
            checked::start_send(peer, envelope, copy.buffer().clone())?
        }
        false => start_send(peer, envelope, copy.buffer().clone(), Mode::Standard)?,
    };
    let serial = pool.started.replace(pool.started.get() + 1);
    pool.in_flight.borrow_mut().insert(serial);
    pool.bytes_in_flight.set(pool.bytes_in_flight.get() + len);
    request.then(move || {
        pool.in_flight.borrow_mut().remove(&serial);
        pool.bytes_in_flight.set(pool.bytes_in_flight.get() - len);
        drop(copy);
    });
    Ok(())
}
