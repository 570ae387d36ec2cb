//! Partitioned communication (MPI 5.0, chapter 4).
//!
//! The two init calls match through one message, in which the sender names a context of its own
//! and its partitioning. Each partition then travels as a message whose tag is its index.

use super::{Address, Mode, start_receive, start_send};
use crate::base::memory;
use crate::datatype::{Buffer, Packed};
use crate::object::{Channel, Comm, Context};
use crate::progress::{ANY_SOURCE, ANY_TAG, Envelope, Operation, PROC_NULL, Request, Status, Task};
use crate::progress::{defer, note_event, poll};
use crate::transport::Peer;
use crate::{Error, Result, ensure, error};
use bytemuck::{Pod, Zeroable};
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Terms {
    context: u64,
    partitions: usize,
    partition_len: usize,
}

impl Terms {
    fn envelope(&self, partition: usize) -> Envelope {
        Envelope { context: Context(self.context), source: 0, tag: partition as i32 }
    }

    /// The owner must keep `self` in place until the transfer is done.
    fn as_buffer(terms: &Cell<Terms>) -> Buffer {
        // SAFETY: both callers keep the cell until the transfer is done, in an `Rc`, whose moves
        // leave pointers into it valid.
        unsafe { Buffer::bytes(terms.as_ptr().cast(), size_of::<Terms>()) }
    }
}

fn on_setup_channel(envelope: Envelope) -> Envelope {
    Envelope { context: envelope.context.on(Channel::Partitioned), ..envelope }
}

fn check_partition(partition: usize, partitions: usize) -> Result<()> {
    ensure!(partition < partitions, Arg, "partition is {partition}, and there are {partitions}");
    Ok(())
}

struct Sender {
    comm: Rc<Comm>,
    buffer: Buffer,
    peer: Option<Peer>,
    terms: Terms,
    is_ready: RefCell<Vec<bool>>,
    unready: Cell<usize>,
    sends: RefCell<Vec<Request>>,
}

/// `buffer` holds all the partitions.
pub fn psend_init(
    comm: &Rc<Comm>,
    buffer: Buffer,
    partitions: usize,
    to: Address,
) -> Result<Request> {
    let destination = to.destination(comm)?;
    let context = comm.context().derive(crate::base::random_u64()).on(Channel::Partitioned).0;
    let terms = Terms { context, partitions, partition_len: buffer.len() / partitions.max(1) };
    let is_ready = RefCell::new(memory::filled(false, partitions, "partitions")?);
    if let Some((peer, envelope)) = destination {
        let kept = Rc::new(Cell::new(terms));
        let sending =
            start_send(peer, on_setup_channel(envelope), Terms::as_buffer(&kept), Mode::Standard)?;
        sending.then(move || drop(kept));
    }
    Request::for_operation(Rc::new(Sender {
        comm: comm.clone(),
        buffer,
        peer: destination.map(|found| found.0),
        terms,
        is_ready,
        unready: Cell::new(0),
        sends: RefCell::default(),
    }))
}

pub fn pready(request: Request, partition: usize) -> Result<()> {
    let Some(sender) = request.operation_as::<Sender>() else {
        return Err(error!(Request, "the request does not come from MPI_Psend_init"));
    };
    let ready = || {
        ensure!(!request.is_inactive(), Request, "the request has not been started");
        sender.ready(partition)
    };
    ready().map_err(|error| error.raised_on(sender.comm.clone()))
}

impl Sender {
    fn ready(&self, partition: usize) -> Result<()> {
        let Terms { partitions, partition_len: len, .. } = self.terms;
        check_partition(partition, partitions)?;
        let again = self.is_ready.borrow()[partition];
        ensure!(!again, Arg, "partition {partition} was already marked ready");
        if let Some(peer) = self.peer {
            let (envelope, part) =
                (self.terms.envelope(partition), self.buffer.slice(partition * len, len));
            memory::reserve(&mut self.sends.borrow_mut(), 1, "partitions")?;
            let send = start_send(peer, envelope, part, Mode::Standard)?;
            super::calls::note_send(peer, len);
            if send.is_done() {
                send.finish();
            } else {
                self.sends.borrow_mut().push(send);
            }
        }
        self.is_ready.borrow_mut()[partition] = true;
        self.unready.set(self.unready.get() - 1);
        note_event();
        Ok(())
    }
}

impl Operation for Sender {
    fn is_done(&self) -> bool {
        let mut sends = self.sends.borrow_mut();
        while let Some(send) = sends.pop_if(|send| send.is_done()) {
            send.finish();
        }
        self.unready.get() == 0 && sends.is_empty()
    }

    fn status(&self) -> Status {
        Status::EMPTY
    }

    fn is_persistent(&self) -> bool {
        true
    }

    fn start(self: Rc<Self>) -> Result<Option<Request>> {
        self.is_ready.borrow_mut().fill(false);
        self.unready.set(self.terms.partitions);
        Ok(None)
    }

    fn release(&self) -> Result<()> {
        ensure!(self.is_done(), Request, "a partitioned send cannot be freed while it is active");
        Ok(())
    }
}

struct Receiver {
    comm: Rc<Comm>,
    buffer: Buffer,
    partitions: usize,
    from: Address,
    terms: OnceCell<Terms>,
    round: RefCell<Round>,
}

#[derive(Default)]
struct Round {
    is_active: bool,
    is_posted: bool,
    /// By index, which of the sender's partitions are still to come, and their number.
    is_missing: Vec<bool>,
    missing: usize,
    /// Where they land if the buffer has gaps, as they need not hold whole items of our type.
    staging: Option<Packed>,
    error: Option<Error>,
}

pub fn precv_init(
    comm: &Rc<Comm>,
    buffer: Buffer,
    partitions: usize,
    from: Address,
) -> Result<Request> {
    ensure!(from.rank != ANY_SOURCE, Rank, "a partitioned receive cannot use MPI_ANY_SOURCE");
    ensure!(from.tag != ANY_TAG, Tag, "a partitioned receive cannot use MPI_ANY_TAG");
    let source = from.source(comm)?;
    let (comm, (terms, round)) = (comm.clone(), Default::default());
    let receiver = Rc::new(Receiver { comm, buffer, partitions, from, terms, round });
    if let Some((_, pattern)) = source {
        let (arriving, receiver) = (Rc::new(Cell::new(Terms::zeroed())), receiver.clone());
        start_receive(on_setup_channel(pattern), Terms::as_buffer(&arriving))?.then(move || {
            receiver.terms.get_or_init(|| arriving.get());
            if !receiver.is_done() {
                defer(Rc::new(Posting(receiver)));
            }
        });
    }
    Request::for_operation(receiver)
}

pub fn parrived(request: Request, partition: usize) -> Result<bool> {
    let Some(receiver) = request.operation_as::<Receiver>() else {
        return Err(error!(Request, "the request does not come from MPI_Precv_init"));
    };
    check_partition(partition, receiver.partitions)
        .map_err(|error| error.raised_on(receiver.comm.clone()))?;
    Ok(poll(|| receiver.has_arrived(partition)))
}

impl Receiver {
    fn has_arrived(&self, partition: usize) -> bool {
        let (round, len) = (self.round.borrow(), self.buffer.len() / self.partitions);
        let Some(terms) = self.terms.get().filter(|_| round.is_posted) else {
            return !round.is_active;
        };
        // Empty partitions still arrive one by one, each standing for its share of the whole.
        let (len, theirs) = match terms.partition_len {
            0 => (terms.partitions, self.partitions),
            theirs => (len, theirs),
        };
        let (first, end) = (partition * len / theirs, ((partition + 1) * len).div_ceil(theirs));
        !round.is_missing.iter().take(end).skip(first).any(|&is_missing| is_missing)
    }

    /// Posts a round's receives, once the terms are known.
    fn post(self: &Rc<Self>) {
        let Some(terms) = self.terms.get() else { return };
        let error = self.post_each(terms).err();
        let round = &mut *self.round.borrow_mut();
        (round.is_posted, round.is_active, round.error) = (true, round.missing > 0, error);
    }

    fn post_each(self: &Rc<Self>, terms: &Terms) -> Result<()> {
        let (sent, room) = (terms.partitions * terms.partition_len, self.buffer.len());
        let is_staged = self.buffer.contiguous().is_none() || sent > room;
        let staging = is_staged.then(|| Packed::new(sent)).transpose()?;
        let landing = staging.as_ref().map_or(&self.buffer, Packed::buffer).clone();
        let is_missing = memory::filled(false, terms.partitions, "partitions")?;
        self.round.replace(Round { is_active: true, is_missing, staging, ..Round::default() });
        for partition in 0..terms.partitions {
            let part = landing.slice(partition * terms.partition_len, terms.partition_len);
            let (receive, receiver) =
                (start_receive(terms.envelope(partition), part)?, self.clone());
            self.round.borrow_mut().is_missing[partition] = true;
            self.round.borrow_mut().missing += 1;
            let len = terms.partition_len;
            receive.then(move || receiver.on_arrival(partition, len));
        }
        ensure!(sent <= room, Truncate, "the partitions hold {sent} bytes, and the buffer {room}");
        Ok(())
    }

    fn on_arrival(&self, partition: usize, len: usize) {
        let round = &mut *self.round.borrow_mut();
        if let Some(staging) = &round.staging {
            let start = (partition * len).min(self.buffer.len());
            let len = len.min(self.buffer.len() - start);
            self.buffer.copy_range(start, staging.buffer(), start, len);
        }
        round.is_missing[partition] = false;
        round.missing -= 1;
        round.is_active = round.missing > 0;
    }
}

/// A receive that was started before its terms came.
struct Posting(Rc<Receiver>);

impl Task for Posting {
    fn advance(&self) -> bool {
        self.0.post();
        true
    }
}

impl Operation for Receiver {
    fn is_done(&self) -> bool {
        !self.round.borrow().is_active
    }

    fn status(&self) -> Status {
        let Some(terms) = self.terms.get() else { return Status::FROM_PROC_NULL };
        let bytes = (terms.partitions * terms.partition_len).min(self.buffer.len());
        let error =
            self.round.borrow().error.clone().map(|error| error.raised_on(self.comm.clone()));
        Status { source: self.from.rank, tag: self.from.tag, bytes, cancelled: false, error }
    }

    fn is_persistent(&self) -> bool {
        true
    }

    fn start(self: Rc<Self>) -> Result<Option<Request>> {
        if self.from.rank != PROC_NULL {
            self.round.replace(Round { is_active: true, ..Round::default() });
            self.post();
        }
        Ok(None)
    }

    fn release(&self) -> Result<()> {
        ensure!(
            self.is_done(),
            Request,
            "a partitioned receive cannot be freed while it is active"
        );
        Ok(())
    }
}
