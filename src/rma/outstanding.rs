//! What an origin has asked of one target, and how much of that is complete.

use super::wire;
use crate::datatype::{Buffer, Layout};
use crate::progress::{self, Request};
use crate::transport::Accesses;
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Instant;

/// Counts of the four things that an origin waits for, each of which ends in order.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Mark {
    answers: u64,
    messages: u64,
    stores: u64,
    /// The transport counts these, for all windows together.
    accesses: u64,
}

#[derive(Default)]
pub struct Client {
    begun: Cell<Mark>,
    ended: Cell<Mark>,
    /// Where each answer that is due goes: a buffer and an offset in its stream.
    pub awaited: RefCell<VecDeque<(Buffer, usize)>>,
    /// The ordinary messages of long puts and gets.
    messages: RefCell<VecDeque<Request>>,
    /// Whether something has been sent that no answer will vouch for.
    pub needs_flush: Cell<bool>,
    /// The puts and updates since the last flush.
    writes: Cell<u64>,
    /// Whether that flush followed a single one.
    flushed_one_write: Cell<bool>,
    /// Present once RDMA has been used.
    accesses: Cell<Option<&'static Accesses>>,
    /// Whether a put by RDMA has begun since the last flush by RDMA.
    pub has_unflushed_puts: Cell<bool>,
    /// What the target holds in its slots, and the one to replace next.
    pub layouts: RefCell<[Option<Rc<Layout>>; wire::LAYOUT_SLOTS]>,
    pub next_slot: Cell<usize>,
    pub backlog_bytes: Cell<usize>,
    pub is_in_use: Cell<bool>,
    /// Since when a passive target has had requests without its progress thread being woken.
    pub unanswered_since: Cell<Option<Instant>>,
}

fn count(mark: &Cell<Mark>, field: fn(&mut Mark) -> &mut u64) {
    let mut counts = mark.get();
    *field(&mut counts) += 1;
    mark.set(counts);
}

impl Client {
    /// All that has been begun so far.
    pub fn mark(&self) -> Mark {
        self.begun.get()
    }

    pub fn has_reached(&self, mark: Mark) -> bool {
        let mut messages = self.messages.borrow_mut();
        while let Some(message) = messages.front().copied().filter(|message| message.is_done()) {
            message.finish();
            messages.pop_front();
            count(&self.ended, |mark| &mut mark.messages);
        }
        if let Some(accesses) = self.accesses.get() {
            let accesses = accesses.ended().min(self.begun.get().accesses);
            self.ended.update(|ended| Mark { accesses, ..ended });
        }
        let ended = self.ended.get();
        ended.answers >= mark.answers
            && ended.messages >= mark.messages
            && ended.stores >= mark.stores
            && ended.accesses >= mark.accesses
    }

    /// Waits until the origin's buffers are free, and long puts are in the window.
    pub fn finish(&self) {
        let mark = self.mark();
        progress::wait_until(|| self.has_reached(mark));
    }

    /// Waits for the accesses that a later message could overtake.
    pub fn finish_long_accesses(&self) {
        let mark = Mark { answers: 0, ..self.mark() };
        progress::wait_until(|| self.has_reached(mark));
    }

    /// Whether everything sent is known to be complete at the target.
    #[inline(always)]
    pub fn is_settled(&self) -> bool {
        !self.needs_flush.get()
            && !self.has_unflushed_puts.get()
            && self.begun.get() == self.ended.get()
    }

    pub fn on_answer(&self, data: &[u8]) {
        let (buffer, offset) = self.awaited.borrow_mut().pop_front().expect("an answer is due");
        buffer.unpack(offset, data);
        count(&self.ended, |mark| &mut mark.answers);
    }

    pub fn on_stored(&self) {
        count(&self.ended, |mark| &mut mark.stores);
    }

    pub fn expect_answer(&self, buffer: Buffer, offset: usize) {
        self.awaited.borrow_mut().push_back((buffer, offset));
        count(&self.begun, |mark| &mut mark.answers);
        self.needs_flush.set(false);
    }

    pub fn note_flush(&self) {
        self.flushed_one_write.set(self.writes.take() == 1);
    }

    /// Counts a put or an update, and guesses whether the program will flush it at once.
    pub fn note_write(&self) -> bool {
        self.writes.update(|count| count + 1);
        self.flushed_one_write.take()
    }

    pub fn expect_store(&self) {
        count(&self.begun, |mark| &mut mark.stores);
    }

    /// Takes all the accesses that have begun for this window's.
    pub fn track_accesses(&self, accesses: &'static Accesses) {
        self.accesses.set(Some(accesses));
        self.begun.update(|begun| Mark { accesses: accesses.begun(), ..begun });
    }

    pub fn track(&self, message: Request) {
        self.has_reached(Mark::default());
        self.messages.borrow_mut().push_back(message);
        count(&self.begun, |mark| &mut mark.messages);
    }
}
