//! What is kept for one request.

use crate::base::memory;
use crate::datatype::Buffer;
use crate::object::{Comm, Handle};
use crate::progress::{Envelope, Operation, Status};
use crate::tools::check::Site;
use crate::transport::{self, Peer};
use crate::{Error, Result, ensure, error};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Free,
    /// A send whose first record waits for room.
    Queued,
    /// A send whose receiver has not yet answered.
    AwaitingCts,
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
pub(crate) struct Slot {
    pub(super) handle: Handle,
    pub phase: Phase,
    pub is_receive: bool,
    /// The user has freed it, so completion recycles the slot.
    pub(super) detached: bool,
    /// A receive's pattern until the match, and the message's envelope after it.
    pub envelope: Envelope,
    pub buffer: Buffer,
    /// The length of the message that a receive matched, which may exceed the buffer. For a send
    /// in pieces, how much has left.
    pub message_len: usize,
    pub peer: Peer,
    /// Whose handler gets its errors.
    pub(super) comm: Option<Rc<Comm>>,
    pub(super) extra: Option<Box<Extra>>,
}

pub(super) enum Extra {
    /// With the call that made it, under `--check`.
    Operation(Rc<dyn Operation>, Option<Rc<Site>>),
    /// A receive whose buffer only tells the length.
    Sink(Sink),
    /// A transfer that nobody waits for.
    Callback(#[expect(dead_code, reason = "dropping it calls it")] Callback),
}

/// Runs when its request is recycled, which costs the other requests no test.
pub(super) struct Callback(pub Option<Box<dyn FnOnce()>>);

impl Drop for Callback {
    fn drop(&mut self) {
        self.0.take().into_iter().for_each(|callback| callback());
    }
}

/// Takes a message piece by piece, each with its offset, straight from the transport's memory.
/// It must not call into the engine.
pub type Sink = Box<dyn Fn(usize, &[u8])>;

/// A message of this length would push everything else out of the cache, and then itself.
const LONGER_THAN_CACHE: usize = 4 << 20;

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
            (_, Some(base)) if piece.len() >= transport::SHORTEST_IN_TWO_STREAMS => {
                assert!(offset + piece.len() <= self.buffer.len());
                // SAFETY: the range lies in the buffer, which is ours until the receive completes.
                let to = unsafe { std::slice::from_raw_parts_mut(base.add(offset), piece.len()) };
                match self.message_len >= LONGER_THAN_CACHE {
                    true => transport::copy_past_cache(to, piece),
                    false => transport::copy_in_two_streams(to, piece),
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
    pub(super) fn status(&self) -> Status {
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

pub(crate) struct Slots {
    pub(super) slots: Vec<Slot>,
    free: Vec<u32>,
}

impl Slots {
    pub const fn new() -> Slots {
        Slots { slots: Vec::new(), free: Vec::new() }
    }

    #[inline(always)]
    pub(super) fn occupy(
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
    pub(super) fn vacate(&mut self, handle: Handle) -> (Option<Rc<Comm>>, Option<Box<Extra>>) {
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
        memory::reserve(&mut self.slots, 1, "requests")?;
        // Freeing a request must not need memory.
        memory::reserve(&mut self.free, index, "requests")?;
        self.push(Phase::Free);
        Ok(index as u32)
    }

    #[cold]
    pub(super) fn push(&mut self, phase: Phase) {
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
