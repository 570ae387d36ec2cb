//! The receiving end of one ring and of the fastboxes beside it, as one sequence of records.

use super::fastbox::{FastboxBuffer, Fastboxes, Origin};
use super::ring::{Position, Ring};
use crate::base::sync;
use crate::transport::{Peer, Record};
use std::cell::Cell;

pub struct Source {
    ring: Ring,
    at: Cell<Position>,
    pub sender: Peer,
    fastboxes: &'static Fastboxes,
    /// Whether the sender's bounce buffers have been faulted in here.
    pub is_populated: Cell<bool>,
    /// Records since the rings were last reviewed.
    pub consumed: Cell<u32>,
    /// Whether the sender has been asked to give the ring back.
    pub is_recalled: Cell<bool>,
}

impl Source {
    pub fn new(ring: Ring, sender: Peer, fastboxes: &'static Fastboxes) -> Source {
        let (at, (is_populated, consumed, is_recalled)) = (ring.start().into(), Default::default());
        Source { ring, at, sender, fastboxes, is_populated, consumed, is_recalled }
    }

    pub fn note_recalled(&self) {
        self.is_recalled.set(true);
        self.fastboxes.recall_theirs();
    }

    pub fn is_given_back(&self) -> bool {
        self.ring.is_given_back()
    }

    /// Once the sender has let go and all is read. The ring and its fastbox may then go to another.
    pub fn close(self, fastbox: FastboxBuffer) {
        self.fastboxes.remove(Origin::Theirs);
        fastbox.make_blank();
        self.ring.close(self.at.get());
    }

    #[inline(always)]
    pub fn has_record_in_ring(&self) -> bool {
        self.ring.peek(self.at.get()).is_some()
    }

    /// The next record, and the fastbox that has it.
    #[inline(always)]
    pub fn peek(&self) -> Option<(Record<'_>, Option<Origin>)> {
        let at = self.at.get();
        let in_ring = self.ring.peek(at);
        match self.fastboxes.peek(at.records()) {
            Some((record, fastbox)) => Some((record, Some(fastbox))),
            None => Some((in_ring?, None)),
        }
    }

    /// Ends the use of the record that [`Source::peek`] gave, which had `len` bytes. Says whether
    /// the sender must be woken. `is_awaited` is as in [`Ring::consume`].
    #[inline(always)]
    pub fn consume(&self, fastbox: Option<Origin>, len: usize, is_awaited: bool) -> bool {
        self.consumed.set(self.consumed.get().saturating_add(1));
        if let Some(fastbox) = fastbox {
            self.fastboxes.consume(fastbox, len);
            return false;
        }
        let mut at = self.at.get();
        let has_reported = self.ring.consume(&mut at, len, is_awaited);
        self.at.set(at);
        has_reported && {
            sync::light_fence();
            self.ring.producer_waits()
        }
    }
}
