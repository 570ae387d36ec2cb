//! What is kept for one request.

use crate::datatype::Buffer;
use crate::object::{Comm, Handle};
use crate::progress::{Envelope, Operation, Status};
use crate::transport::{self, Peer};
use crate::{Error, error};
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
    /// A persistent one whose start gave a transfer.
    Started,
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
    pub(super) is_persistent: bool,
    /// The next in the list of free slots, or the transfer of a request that is `Started`.
    pub(super) other: Handle,
    /// A receive's pattern until the match, and the message's envelope after it.
    pub envelope: Envelope,
    pub buffer: Buffer,
    /// The length of the message that a receive matched, which may exceed the buffer. For a send
    /// in pieces, how much has left.
    pub message_len: usize,
    pub peer: Peer,
    pub(super) extra: Extra,
}

#[derive(Default)]
pub(super) enum Extra {
    #[default]
    None,
    /// Whose handler gets a receive's errors.
    Comm(Rc<Comm>),
    Operation(Rc<dyn Operation>),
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

/// A message of this length would push everything else out of the cache, and then itself.
const LONGER_THAN_CACHE: usize = 4 << 20;

impl Slot {
    pub(super) fn free(handle: Handle) -> Slot {
        Slot {
            handle,
            phase: Phase::Free,
            is_receive: false,
            detached: false,
            is_persistent: false,
            other: handle,
            envelope: Envelope::from_header([0; 2]),
            buffer: Buffer::empty(),
            message_len: 0,
            peer: Peer(0),
            extra: Extra::None,
        }
    }

    /// For a slot that was free, and so holds nothing that must be dropped.
    #[inline(always)]
    pub(super) fn give(&mut self, extra: Extra) {
        std::mem::forget(std::mem::replace(&mut self.extra, extra));
    }

    /// A receive has matched a message of `len` bytes, or of at least so many if it comes in pieces.
    #[inline(always)]
    pub fn note_match(&mut self, envelope: Envelope, len: usize) {
        (self.phase, self.envelope, self.message_len) = (Phase::Moving, envelope, len);
    }

    /// Ends a receive with a whole message.
    #[inline(always)]
    pub(super) fn fill(&mut self, envelope: Envelope, payload: &[u8]) {
        self.note_match(envelope, payload.len());
        self.phase = Phase::Done;
        self.store_what_fits(0, payload);
    }

    /// Whether the program may hold this handle for it.
    #[inline(always)]
    pub(super) fn is_live(&self, handle: Handle) -> bool {
        self.handle == handle && self.phase != Phase::Free && !self.detached
    }

    /// Stores a piece of a receive's message.
    #[inline(always)]
    pub fn store(&self, offset: usize, piece: &[u8]) {
        match self.buffer.contiguous() {
            Some(base) if self.message_len >= LONGER_THAN_CACHE => {
                assert!(offset + piece.len() <= self.buffer.len());
                // SAFETY: the range lies in the buffer, which is ours until the receive completes.
                let to = unsafe { std::slice::from_raw_parts_mut(base.add(offset), piece.len()) };
                transport::copy_past_cache(to, piece)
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
        match &self.extra {
            Extra::Comm(comm) => {
                error.with_hint(format!("the message's tag is {tag}")).raised_on(comm.clone())
            }
            _ => error,
        }
    }
}
