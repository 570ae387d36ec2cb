//! Persistent sends and receives (MPI 5.0, section 3.9).

use super::{Address, SendMode, irecv, isend};
use crate::Result;
use crate::datatype::{Buffer, Datatype};
use crate::object::Comm;
use crate::progress::{Awaited, Operation, Request, Status};
use crate::tools::check;
use std::cell::Cell;
use std::rc::Rc;

struct Persistent {
    comm: Rc<Comm>,
    buffer: Buffer,
    /// Known only under `--check`.
    datatype: Option<Rc<Datatype>>,
    address: Address,
    /// `None` for a receive.
    mode: Option<SendMode>,
    /// The transfer of the latest start.
    current: Cell<Option<Request>>,
}

pub fn send_init(comm: &Rc<Comm>, buffer: Buffer, to: Address, mode: SendMode) -> Result<Request> {
    to.destination(comm)?;
    init(comm, buffer, to, Some(mode))
}

pub fn recv_init(comm: &Rc<Comm>, buffer: Buffer, from: Address) -> Result<Request> {
    from.source(comm)?;
    init(comm, buffer, from, None)
}

fn init(
    comm: &Rc<Comm>,
    buffer: Buffer,
    address: Address,
    mode: Option<SendMode>,
) -> Result<Request> {
    let (comm, current) = (comm.clone(), Cell::new(None));
    let datatype = buffer.take_note();
    Request::for_operation(Rc::new(Persistent { comm, buffer, datatype, address, mode, current }))
}

impl Persistent {
    #[inline(always)]
    fn start_transfer(&self) -> Result<()> {
        let started = match self.mode {
            Some(mode) => isend(&self.comm, &self.buffer, self.address, mode),
            None => irecv(&self.comm, &self.buffer, self.address),
        };
        self.current.set(Some(started.map_err(|error| error.raised_on(self.comm.clone()))?));
        Ok(())
    }

    #[cold]
    fn start_checked(&self) -> Result<()> {
        self.buffer.note(self.datatype.clone());
        self.start_transfer()?;
        self.current.get().into_iter().for_each(Request::forget_site);
        Ok(())
    }
}

impl Operation for Persistent {
    fn is_done(&self) -> bool {
        self.current.get().is_none_or(Request::is_done)
    }

    fn status(&self) -> Status {
        self.current.get().map_or(Status::EMPTY, Request::status)
    }

    fn ends_with_its_requests(&self) -> bool {
        true
    }

    fn awaited(&self) -> Awaited {
        Awaited::AnyOf(self.current.get().into_iter().collect())
    }

    fn is_persistent(&self) -> bool {
        true
    }

    fn start(self: Rc<Self>) -> Result<()> {
        self.release()?;
        if check::is_on() {
            return self.start_checked();
        }
        self.start_transfer()
    }

    fn cancel(&self) -> Result<()> {
        self.current.get().map_or(Ok(()), Request::cancel)
    }

    fn release(&self) -> Result<()> {
        self.current.take().map_or(Ok(()), Request::free)
    }
}
