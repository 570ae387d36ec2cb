//! Probes and matched probes (MPI 5.0, section 3.8).

use super::arrival::Arrival;
use super::state::{Queues, state};
use super::{Address, checked, receive, wire};
use crate::datatype::Buffer;
use crate::object::{Comm, Handle, Identity, Object};
use crate::progress::{Awaited, Envelope, Phase, Request, Status, now_and_then, poll};
use crate::progress::{spin_briefly, wait_for};
use crate::tools::check;
use crate::transport::{self, Peer};
use crate::{Class, Result, error};
use std::cell::Cell;
use std::rc::Rc;

/// A message that a matched probe took out of the queue.
pub struct Message {
    identity: Identity,
    comm: Rc<Comm>,
    envelope: Envelope,
    arrival: Cell<Option<Arrival>>,
}

impl Object for Message {
    const NOUN: &'static str = "message";
    const CLASS: Class = Class::Request;
    const PREDEFINED: usize = 1;
    crate::object_table!(Message);
}

/// What a matched probe found. There is no message if the source was `MPI_PROC_NULL`.
pub type Matched = (Option<Rc<Message>>, Status);

/// Waits, or looks once, for a message that fits.
fn look(pattern: Envelope, blocking: bool) -> Option<(usize, Status)> {
    let find = || {
        let mut unexpected = Queues::of(pattern.context).unexpected.borrow_mut();
        unexpected
            .find(pattern)
            .map(|(id, envelope, arrival)| (id, Status::of(envelope, arrival.len())))
    };
    if blocking {
        wait_for(|| Awaited::Message(pattern), || find().is_some());
    } else {
        poll(|| find().is_some());
    }
    find()
}

/// A message that fits and is the next to arrive. It stays in its ring, from where a receive takes it
/// with one copy.
#[inline(always)]
fn look_in_rings(sender: Option<Peer>, pattern: Envelope, blocking: bool) -> Option<Status> {
    now_and_then();
    (Queues::of(pattern.context).are_empty() && !state().has_vci_rings.get()).then_some(())?;
    let comes_by_ring = || sender.map_or(!transport::is_network_up(), Peer::is_on_this_node);
    if blocking && !transport::has_records() && comes_by_ring() {
        spin_briefly(|| false);
    }
    transport::peek_first(|record| {
        let envelope = Envelope::from_header(record.header);
        (record.kind == wire::EAGER && pattern.fits(envelope))
            .then(|| Status::of(envelope, record.payload.len()))
    })
}

#[inline(always)]
fn peek(comm: &Comm, from: Address, blocking: bool) -> Result<Option<Status>> {
    Ok(match from.source(comm)? {
        None => Some(Status::FROM_PROC_NULL),
        Some((sender, pattern)) => {
            look_in_rings(sender, pattern, blocking).or_else(|| Some(look(pattern, blocking)?.1))
        }
    })
}

fn take(comm: &Rc<Comm>, from: Address, blocking: bool) -> Result<Option<Matched>> {
    let Some((_, pattern)) = from.source(comm)? else {
        return Ok(Some((None, Status::FROM_PROC_NULL)));
    };
    Ok(look(pattern, blocking).map(|(id, status)| {
        let (envelope, arrival) = Queues::of(pattern.context).unexpected.borrow_mut().remove(id);
        let (identity, arrival) = (Identity::default(), Cell::new(Some(arrival)));
        (Some(Rc::new(Message { identity, comm: comm.clone(), envelope, arrival })), status)
    }))
}

#[inline]
pub fn probe(comm: &Comm, from: Address) -> Result<Status> {
    Ok(peek(comm, from, true)?.expect("a wait ends with the lock held"))
}

pub fn iprobe(comm: &Comm, from: Address) -> Result<Option<Status>> {
    peek(comm, from, false)
}

pub fn mprobe(comm: &Rc<Comm>, from: Address) -> Result<Matched> {
    Ok(take(comm, from, true)?.expect("a wait ends with the lock held"))
}

pub fn improbe(comm: &Rc<Comm>, from: Address) -> Result<Option<Matched>> {
    take(comm, from, false)
}

impl Message {
    /// Stands for the message of `MPI_PROC_NULL`. No object has this handle.
    pub const NO_PROC: Handle = Handle::predefined(0);

    /// The communicator whose handler takes the errors of receiving it.
    pub fn comm(&self) -> &Rc<Comm> {
        &self.comm
    }

    /// `MPI_Imrecv`; the message's handle ends here.
    pub fn receive(&self, buffer: Buffer) -> Result<Request> {
        let arrival = self.arrival.take();
        let arrival = arrival.ok_or_else(|| error!(Request, "the message was already received"))?;
        let request = Request::receiving_on(&self.comm, Phase::Moving, self.envelope, buffer)?;
        let held = if check::is_on() { checked::watch_receive(request)? } else { request };
        receive::deliver(request, self.envelope, arrival);
        self.release();
        Ok(held)
    }
}
