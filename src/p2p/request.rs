//! Requests: a table of transfers in flight, which also holds the operations of higher layers.

use super::{Awaited, Envelope, Operation, Status, note_event, receive, send, wait_for};
use crate::datatype::Buffer;
use crate::object::{Comm, Context, Handle};
use crate::runtime::check::Site;
use crate::runtime::lock::Global;
use crate::transport::{Peer, shm};
use crate::{Error, Result, ensure, error};
use std::cell::{RefCell, RefMut};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Phase {
    Free,
    /// A send whose first record waits for room.
    Queued,
    /// A send whose receiver has not yet answered.
    Offered,
    /// A receive that is in the matching queue.
    Posted,
    /// Matched, and its data is on the way.
    Moving,
    Done,
    Cancelled,
    /// An operation of a higher layer.
    Active,
    /// A persistent one, between its completion and its next start.
    Inactive,
}

/// Kept small: a program may have millions.
pub(super) struct Slot {
    handle: Handle,
    pub phase: Phase,
    pub is_receive: bool,
    /// The user has freed it, so completion recycles the slot.
    detached: bool,
    /// A receive's pattern until the match, and the message's envelope after it.
    pub envelope: Envelope,
    pub buffer: Buffer,
    /// The length of the message that a receive matched, which may exceed the buffer. For a send
    /// in pieces, how much has left.
    pub message_len: usize,
    pub peer: Peer,
    /// Whose handler gets its errors.
    comm: Option<Rc<Comm>>,
    extra: Option<Box<Extra>>,
}

enum Extra {
    /// With the call that made it, under `--check`.
    Operation(Rc<dyn Operation>, Option<Rc<Site>>),
    /// A receive whose buffer only tells the length.
    Sink(Sink),
}

/// Takes a message piece by piece, each with its offset, straight from the transport's memory.
/// It must not call into the engine.
pub type Sink = Box<dyn Fn(usize, &[u8])>;

/// A message of this length would push everything else out of the cache, and then itself.
const LONGER_THAN_CACHE: usize = 4 << 20;

struct Slots {
    slots: Vec<Slot>,
    free: Vec<u32>,
}

static TABLE: Global<RefCell<Slots>> =
    Global::new(RefCell::new(Slots { slots: Vec::new(), free: Vec::new() }));

/// A transfer or an operation in flight. It stays valid until it is finished or freed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request(Handle);

const COMPLETED: Request = Request(Handle::predefined(0));

impl Slots {
    #[inline(always)]
    fn occupy(
        &mut self,
        phase: Phase,
        is_receive: bool,
        envelope: Envelope,
        buffer: Buffer,
    ) -> Result<&mut Slot> {
        let index = self.free.pop().map_or_else(|| self.grow(), Ok)?;
        let slot = &mut self.slots[index as usize];
        (slot.phase, slot.is_receive, slot.detached) = (phase, is_receive, false);
        (slot.envelope, slot.buffer, slot.message_len) = (envelope, buffer, 0);
        Ok(slot)
    }

    /// Returns what the slot held, whose drop may free other requests.
    #[inline(always)]
    fn vacate(&mut self, handle: Handle) -> (Option<Rc<Comm>>, Option<Box<Extra>>) {
        let slot = &mut self.slots[handle.index()];
        (slot.handle, slot.phase) = (handle.successor(), Phase::Free);
        if slot.buffer.layout().is_some() {
            slot.buffer = Buffer::empty();
        }
        self.free.push(handle.index() as u32);
        (slot.comm.take(), slot.extra.take())
    }

    #[cold]
    fn grow(&mut self) -> Result<u32> {
        if self.slots.is_empty() {
            self.push(Phase::Done);
        }
        let (index, limit) = (self.slots.len(), Handle::LIMIT);
        ensure!(index < limit, NoMem, "{limit} requests are pending, which is the limit");
        self.push(Phase::Free);
        Ok(index as u32)
    }

    #[cold]
    fn push(&mut self, phase: Phase) {
        self.slots.push(Slot {
            handle: Handle::from_bits(self.slots.len() as u32),
            phase,
            is_receive: false,
            detached: false,
            envelope: Envelope::from_header([0; 2]),
            buffer: Buffer::empty(),
            message_len: 0,
            peer: Peer(0),
            comm: None,
            extra: None,
        });
    }
}

impl Slot {
    pub fn set_sink(&mut self, sink: Sink) {
        self.extra = Some(Box::new(Extra::Sink(sink)));
    }

    pub fn has_sink(&self) -> bool {
        matches!(self.extra.as_deref(), Some(Extra::Sink(_)))
    }

    /// Stores a piece of a receive's message.
    #[inline(always)]
    pub fn store(&self, offset: usize, piece: &[u8]) {
        match (self.extra.as_deref(), self.buffer.contiguous()) {
            (Some(Extra::Sink(sink)), _) => sink(offset, piece),
            (_, Some(base)) if piece.len() >= shm::SHORTEST_IN_TWO_STREAMS => {
                assert!(offset + piece.len() <= self.buffer.len());
                // SAFETY: the range lies in the buffer, which is ours until the receive completes.
                let to = unsafe { std::slice::from_raw_parts_mut(base.add(offset), piece.len()) };
                match self.message_len >= LONGER_THAN_CACHE {
                    true => shm::copy_past_cache(to, piece),
                    false => shm::copy_in_two_streams(to, piece),
                }
            }
            _ => self.buffer.unpack(offset, piece),
        }
    }

    /// The same for a piece that may lie beyond the end of the buffer.
    #[inline(always)]
    pub fn store_what_fits(&self, offset: usize, piece: &[u8]) {
        let len = piece.len().min(self.buffer.len().saturating_sub(offset));
        if len > 0 {
            self.store(offset, &piece[..len]);
        }
    }

    #[inline(always)]
    fn status(&self) -> Status {
        if self.phase == Phase::Cancelled {
            return Status { cancelled: true, ..Status::EMPTY };
        }
        if !self.is_receive {
            return Status::EMPTY;
        }
        let mut status = Status::of(self.envelope, self.message_len.min(self.buffer.len()));
        if self.message_len > self.buffer.len() {
            status.error = Some(self.truncation());
        }
        status
    }

    #[cold]
    fn truncation(&self) -> Error {
        let Envelope { source, tag, .. } = self.envelope;
        let (sent, room) = (self.message_len, self.buffer.len());
        let error =
            error!(Truncate, "rank {source} sent {sent} bytes, and the buffer holds {room}");
        match &self.comm {
            Some(comm) => {
                error.with_hint(format!("the message's tag is {tag}")).raised_on(comm.clone())
            }
            _ => error,
        }
    }
}

impl Request {
    #[inline(always)]
    pub(super) fn new(
        phase: Phase,
        is_receive: bool,
        envelope: Envelope,
        buffer: Buffer,
    ) -> Result<Request> {
        Ok(Request(TABLE.borrow_mut().occupy(phase, is_receive, envelope, buffer)?.handle))
    }

    /// A receive whose errors go to the communicator's handler.
    #[inline(always)]
    pub(super) fn receiving_on(
        comm: &Rc<Comm>,
        phase: Phase,
        envelope: Envelope,
        buffer: Buffer,
    ) -> Result<Request> {
        let table = &mut *TABLE.borrow_mut();
        let slot = table.occupy(phase, true, envelope, buffer)?;
        slot.comm = Some(comm.clone());
        Ok(Request(slot.handle))
    }

    /// Completes the receive at `index` with a whole message.
    #[inline(always)]
    pub(super) fn fill(index: u32, envelope: Envelope, payload: &[u8]) {
        let mut table = TABLE.borrow_mut();
        let slot = &mut table.slots[index as usize];
        (slot.phase, slot.envelope, slot.message_len) = (Phase::Done, envelope, payload.len());
        slot.store_what_fits(0, payload);
        if slot.detached {
            let freed = Request(slot.handle);
            drop(table);
            freed.recycle();
        }
        note_event();
    }

    /// The one request for everything that is complete from the start. It reports the empty
    /// status, and can be finished any number of times.
    #[inline(always)]
    pub fn completed() -> Result<Request> {
        let table = &mut *TABLE.borrow_mut();
        if table.slots.is_empty() {
            table.push(Phase::Done);
        }
        Ok(COMPLETED)
    }

    pub fn for_operation(operation: Rc<dyn Operation>) -> Result<Request> {
        let request =
            Request::new(Phase::Done, false, Envelope::from_header([0; 2]), Buffer::empty())?;
        let phase = if operation.is_persistent() { Phase::Inactive } else { Phase::Active };
        let mut slot = request.slot();
        (slot.phase, slot.extra) =
            (phase, Some(Box::new(Extra::Operation(operation, Site::if_checking()))));
        Ok(request)
    }

    #[inline(always)]
    pub fn from_handle(handle: Handle) -> Result<Request> {
        let table = TABLE.borrow();
        let live =
            |slot: &Slot| slot.handle == handle && slot.phase != Phase::Free && !slot.detached;
        ensure!(
            table.slots.get(handle.index()).is_some_and(live),
            Request,
            "the request was completed or freed, or its handle was never set"
        );
        Ok(Request(handle))
    }

    #[inline(always)]
    pub fn handle(self) -> Handle {
        self.0
    }

    #[inline(always)]
    pub(super) fn index(self) -> u32 {
        self.0.index() as u32
    }

    #[inline(always)]
    pub(super) fn at(index: u32) -> Request {
        Request(TABLE.borrow().slots[index as usize].handle)
    }

    pub(super) fn to_wire(self) -> u64 {
        self.0.bits().into()
    }

    pub(super) fn from_wire(word: u64) -> Request {
        Request(Handle::from_bits(word as u32))
    }

    /// Borrows the whole table, so the borrow must end before anything else is called.
    #[inline(always)]
    pub(super) fn slot(self) -> RefMut<'static, Slot> {
        RefMut::map(TABLE.borrow_mut(), |table| &mut table.slots[self.0.index()])
    }

    /// Every request that is not known to be complete.
    pub fn pending() -> Vec<Request> {
        let is_over = |phase| matches!(phase, Phase::Free | Phase::Done | Phase::Cancelled);
        let table = TABLE.borrow();
        table.slots.iter().filter(|it| !is_over(it.phase)).map(|it| Request(it.handle)).collect()
    }

    /// Under `--check`: the requests that the program holds, and where it got them.
    pub fn sites() -> Vec<(Request, Rc<Site>)> {
        let site = |slot: &Slot| match slot.extra.as_deref() {
            Some(Extra::Operation(_, Some(site))) => Some((Request(slot.handle), site.clone())),
            _ => None,
        };
        TABLE.borrow().slots.iter().filter_map(site).collect()
    }

    /// For a request that belongs to another one, and so is not the program's to complete.
    pub(super) fn forget_site(self) {
        if let Some(Extra::Operation(_, site)) = self.slot().extra.as_deref_mut() {
            *site = None;
        }
    }

    /// Whether a send whose request was freed is still in flight.
    pub(super) fn any_freed_send_pending(counts: impl Fn(Context) -> bool) -> bool {
        let sending =
            |slot: &Slot| matches!(slot.phase, Phase::Queued | Phase::Offered | Phase::Moving);
        let freed = |slot: &Slot| slot.detached && counts(slot.envelope.context);
        TABLE.borrow().slots.iter().any(|slot| !slot.is_receive && sending(slot) && freed(slot))
    }

    #[inline(always)]
    pub(super) fn complete(self, phase: Phase) {
        let detached = {
            let mut slot = self.slot();
            slot.phase = phase;
            slot.detached
        };
        if detached {
            self.recycle();
        }
        note_event();
    }

    #[inline(always)]
    fn recycle(self) {
        if self == COMPLETED {
            return;
        }
        let (_comm, _extra) = TABLE.borrow_mut().vacate(self.0);
    }

    /// [`Request::finish`] for a caller that wants no status, if the handle is that of a plain
    /// transfer that has succeeded. Says whether it was.
    #[inline(always)]
    pub fn finish_if_fine(handle: Handle) -> bool {
        if handle == COMPLETED.0 {
            return true;
        }
        let mut table = TABLE.borrow_mut();
        let is_fine = table.slots.get(handle.index()).is_some_and(|slot| {
            slot.handle == handle
                && slot.phase == Phase::Done
                && slot.message_len <= slot.buffer.len()
        });
        if is_fine {
            let (_comm, _extra) = table.vacate(handle);
            drop(table);
        }
        is_fine
    }

    /// The operation behind the request, if it is not a plain transfer.
    pub fn operation(self) -> Option<Rc<dyn Operation>> {
        match self.slot().extra.as_deref() {
            Some(Extra::Operation(operation, _)) => Some(Rc::clone(operation)),
            _ => None,
        }
    }

    pub fn operation_as<T: Operation>(self) -> Option<Rc<T>> {
        (self.operation()? as Rc<dyn std::any::Any>).downcast().ok()
    }

    #[inline(always)]
    fn phase(self) -> Phase {
        self.slot().phase
    }

    /// Whether waiting would return at once, as it does for an inactive request.
    #[inline(always)]
    pub fn is_done(self) -> bool {
        match self.phase() {
            Phase::Done | Phase::Cancelled | Phase::Inactive | Phase::Free => true,
            Phase::Active => self.operation().is_some_and(|operation| operation.is_done()),
            _ => false,
        }
    }

    /// Whether it is persistent and not started. The calls on many requests skip such a one.
    #[inline(always)]
    pub fn is_inactive(self) -> bool {
        self.phase() == Phase::Inactive
    }

    /// Whether its handle outlives [`Request::finish`].
    #[inline(always)]
    pub fn is_persistent(self) -> bool {
        matches!(self.phase(), Phase::Active | Phase::Inactive)
            && self.operation().is_some_and(|operation| operation.is_persistent())
    }

    /// The status of a request that is done, which stays as it is.
    pub fn status(self) -> Status {
        match (self.phase(), self.operation()) {
            (Phase::Inactive | Phase::Free, _) => Status::EMPTY,
            (_, Some(operation)) => operation.status(),
            _ => self.slot().status(),
        }
    }

    /// Ends a request that is done: frees it, or makes it inactive if it is persistent.
    #[inline(always)]
    pub fn finish(self) -> Status {
        if !matches!(self.phase(), Phase::Done | Phase::Cancelled) {
            return self.finish_operation();
        }
        let status = self.slot().status();
        self.recycle();
        status
    }

    #[inline(never)]
    fn finish_operation(self) -> Status {
        let Some(operation) = self.operation() else {
            return Status::failed(error!(Request, "the same request was given twice"));
        };
        let mut status = self.status();
        if operation.is_persistent() {
            self.slot().phase = Phase::Inactive;
        } else {
            status.error = status.error.or(operation.release().err());
            self.recycle();
        }
        status
    }

    /// [`Request::finish`], with the status's error as the result.
    #[inline(always)]
    pub fn take(self) -> Result<Status> {
        self.finish().into_result()
    }

    #[inline(always)]
    pub fn wait_until_done(self) {
        wait_for(move || Awaited::Request(self), || self.is_done());
    }

    #[inline]
    pub fn wait_and_finish(self) -> Status {
        self.wait_until_done();
        self.finish()
    }

    pub fn wait(self) -> Result<Status> {
        self.wait_and_finish().into_result()
    }

    /// `MPI_Start`.
    pub fn start(self) -> Result<()> {
        let Some(operation) = self.operation().filter(|operation| operation.is_persistent()) else {
            return Err(error!(Request, "the request is not persistent"));
        };
        ensure!(self.is_inactive(), Request, "the request was started and has not been completed");
        operation.start()?;
        self.slot().phase = Phase::Active;
        Ok(())
    }

    /// `MPI_Cancel`. A transfer that has been matched carries on.
    pub fn cancel(self) -> Result<()> {
        match self.phase() {
            Phase::Posted => receive::cancel(self),
            Phase::Queued | Phase::Offered => send::cancel(self),
            Phase::Active => {
                return self.operation().map_or(Ok(()), |operation| operation.cancel());
            }
            Phase::Inactive => return Err(error!(Request, "the request has not been started")),
            _ => {}
        }
        Ok(())
    }

    /// `MPI_Request_free`. A transfer in flight still completes.
    pub fn free(self) -> Result<()> {
        if let Some(operation) = self.operation() {
            operation.release()?;
        } else if !self.is_done() {
            self.slot().detached = true;
            return Ok(());
        }
        self.recycle();
        Ok(())
    }
}
