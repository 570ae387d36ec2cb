//! Persistent sends and receives (MPI 5.0, section 3.9).

use super::{Address, SendMode, irecv, isend};
use crate::Result;
use crate::datatype::{Buffer, Datatype};
use crate::object::Comm;
use crate::progress::{Operation, Request, Status};
use crate::tools::check;
use std::rc::Rc;

struct Persistent {
    comm: Rc<Comm>,
    buffer: Buffer,
    /// Known only under `--check`.
    datatype: Option<Rc<Datatype>>,
    address: Address,
    /// `None` for a receive.
    mode: Option<SendMode>,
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
    let (comm, datatype) = (comm.clone(), buffer.take_note());
    Request::for_operation(Rc::new(Persistent { comm, buffer, datatype, address, mode }))
}

/// Once it is started, its transfer answers for it.
impl Operation for Persistent {
    fn is_done(&self) -> bool {
        true
    }

    fn status(&self) -> Status {
        Status::EMPTY
    }

    fn is_persistent(&self) -> bool {
        true
    }

    fn start(self: Rc<Self>) -> Result<Option<Request>> {
        if check::is_on() {
            self.buffer.note(self.datatype.clone());
        }
        let started = match self.mode {
            Some(mode) => isend(&self.comm, &self.buffer, self.address, mode),
            None => irecv(&self.comm, &self.buffer, self.address),
        };
        let transfer = started.map_err(|error| error.raised_on(self.comm.clone()))?;
        transfer.forget_site();
        Ok(Some(transfer))
    }
}
