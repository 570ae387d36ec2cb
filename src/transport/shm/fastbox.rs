//! Fastboxes: room for one record each, which two ranks pass to and fro beside their rings.
//!
//! A record in a ring costs two transfers of its line, since the reader is polling it. Whoever has
//! just read a fastbox has its line already, so a prompt answer there costs one. Each ring brings a
//! fastbox, so both ends of an exchange have one.
//!
//! A stamp says how many of the writer's ring records come before it, which keeps the order.

use super::line::{self, INLINE_BYTES, Line};
use crate::base::sync::Ordering;
use crate::transport::{Header, Record};
use std::cell::Cell;

pub const LONGEST_PAYLOAD: usize = 16 << 10;

/// The shared memory of a fastbox.
#[derive(Clone, Copy)]
pub struct FastboxBuffer {
    pub line: &'static Line,
    pub area: *mut u8,
}

impl FastboxBuffer {
    /// For its receiver, once both ends have let go.
    pub fn make_blank(self) {
        self.line.stamp.store(0, Ordering::Relaxed);
    }
}

/// Whose ring brought a fastbox. That end holds it first, and a blank stamp is addressed to it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Ours,
    Theirs,
}

/// One end's view of both.
#[derive(Default)]
pub struct Fastboxes {
    /// By origin: each is in one of the two, once its ring is open.
    held: [Cell<Option<FastboxBuffer>>; 2],
    away: [Cell<Option<FastboxBuffer>>; 2],
    read_ours_last: Cell<bool>,
    /// By origin: it is about to change hands with its ring, so we only read it.
    is_recalled: [Cell<bool>; 2],
    /// By origin: how much of the area we have read since it was last written.
    read_lens: [Cell<usize>; 2],
    /// Whether an odd number has gone each way, which orders two that travel together.
    sent: Cell<bool>,
    consumed: Cell<bool>,
}

#[inline(always)]
fn number(records_before: u32, is_odd: bool, is_going_home: bool) -> u32 {
    records_before << 2 | u32::from(is_odd) << 1 | u32::from(!is_going_home)
}

impl Fastboxes {
    /// # Safety
    /// The buffer was blank and has [`LONGEST_PAYLOAD`] bytes in its area. It is given once to each
    /// of two ends, with opposite origins.
    pub unsafe fn add(&self, buffer: FastboxBuffer, origin: Origin) {
        (if origin == Origin::Ours { &self.held } else { &self.away })[origin as usize]
            .set(Some(buffer));
        self.is_recalled[origin as usize].set(false);
    }

    /// We have asked the other end for its ring, and will not write to that ring's fastbox again.
    pub fn recall_theirs(&self) {
        self.is_recalled[Origin::Theirs as usize].set(true);
        self.held[Origin::Theirs as usize].set(None);
    }

    /// After the other end's recall: whether it left a record for us in our ring's fastbox.
    pub fn has_unread_in_ours(&self) -> bool {
        let is_going_home = |buffer: FastboxBuffer| buffer.line.number() & 1 == 0;
        self.away[Origin::Ours as usize].get().is_some_and(is_going_home)
    }

    /// Lets go of a fastbox that has nothing more for us.
    pub fn remove(&self, origin: Origin) {
        self.held[origin as usize].set(None);
        self.away[origin as usize].set(None);
    }

    #[inline(always)]
    pub fn any_held(&self) -> bool {
        self.held.iter().any(|buffer| buffer.get().is_some())
    }

    /// Sends a record in a fastbox, one of which must be held.
    #[inline(always)]
    pub fn send(
        &self,
        records_before: u32,
        label: (u8, Header),
        len: usize,
        fill: impl FnOnce(&mut [u8]),
    ) {
        assert!(len <= LONGEST_PAYLOAD);
        let [ours, theirs] = self.held.each_ref().map(|buffer| buffer.get().is_some());
        let origin = if ours && (self.read_ours_last.get() || !theirs) {
            Origin::Ours
        } else {
            Origin::Theirs
        };
        let buffer = self.held[origin as usize].take().expect("a fastbox is held");
        let number = number(records_before, self.sent.get(), origin == Origin::Theirs);
        // SAFETY: the other end reads only the stamp while we hold the fastbox.
        unsafe {
            let read = self.read_lens[origin as usize].take();
            if read > len.max(INLINE_BYTES) {
                line::release(buffer.area, read);
            }
            buffer.line.write(number, label, (buffer.area, len), fill)
        };
        self.away[origin as usize].set(Some(buffer));
        self.sent.set(!self.sent.get());
    }

    /// The record that comes next after `records_before` of the other end's ring, if a fastbox has it.
    /// Ask after looking at the ring: a later record there proves that this one is visible.
    #[inline(always)]
    pub fn peek(&self, records_before: u32) -> Option<(Record<'_>, Origin)> {
        self.peek_at(Origin::Ours, records_before).or_else(
            #[inline(always)]
            || self.peek_at(Origin::Theirs, records_before),
        )
    }

    #[inline(always)]
    fn peek_at(&self, origin: Origin, records_before: u32) -> Option<(Record<'_>, Origin)> {
        let FastboxBuffer { line, area } = self.away[origin as usize].get()?;
        let stamp =
            line.stamp_of(number(records_before, self.consumed.get(), origin == Origin::Ours))?;
        // SAFETY: the other end has let go, and we write only after `consume`.
        Some((unsafe { line.read(stamp, area) }, origin))
    }

    /// Ends the use of a record that [`Fastboxes::peek`] gave, which had `len` bytes.
    #[inline(always)]
    pub fn consume(&self, origin: Origin, len: usize) {
        self.read_lens[origin as usize].set(len);
        let buffer = self.away[origin as usize].take();
        self.held[origin as usize].set(buffer.filter(|_| !self.is_recalled[origin as usize].get()));
        self.read_ours_last.set(origin == Origin::Ours);
        self.consumed.set(!self.consumed.get());
    }
}
