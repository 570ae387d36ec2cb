//! One round on a board, among any number of members.

use super::{Board, INLINE, SEGMENT, SEGMENTS, SLOTS, Signature, Slot};
use crate::Result;
use crate::datatype::Buffer;
use crate::progress::{Request, Status, wait_for};
use crate::transport;
use crate::transport::shm::{self, Block};

/// Below this, waiting for stores that go past the cache costs more than they can save.
const SMALLEST_BYPASS: usize = 2 << 10;
/// Whole laps of the segments, in one piece each or in eight.
const FILLS_PER_SAMPLE: u32 = 72;

/// Payloads of a round may be used until the caller begins the next.
#[derive(Clone, Copy)]
pub struct Round<'a> {
    board: &'a Board,
    number: u64,
    signature: Signature,
    own: &'a Slot,
    areas: Option<&'a [Block]>,
}

impl Board {
    /// Starts a round in which no member's payload exceeds `len`, which has been reserved.
    #[inline(always)]
    pub fn begin(&self, signature: Signature, len: usize) -> Round<'_> {
        let areas = self.bulk.get().filter(|_| len > INLINE).map(|bulk| &bulk.1[..]);
        let (number, own) = self.next_slot(if areas.is_some() { SEGMENTS } else { SLOTS });
        Round { board: self, number, signature, own, areas }
    }
}

impl<'a> Round<'a> {
    /// The address of `len` bytes of a member's payload.
    #[inline(always)]
    pub fn address(&self, member: usize, offset: usize, len: usize) -> *mut u8 {
        let (start, room) = match self.areas {
            Some(areas) => (
                areas[member].start().wrapping_add((self.number % SEGMENTS) as usize * SEGMENT),
                SEGMENT,
            ),
            None if member == self.board.me => (self.own.inline.get().cast(), INLINE),
            None => (self.board.slot_of(member, self.number).inline.get().cast(), INLINE),
        };
        assert!(offset + len <= room);
        start.wrapping_add(offset)
    }

    /// Part of a payload that has been awaited.
    #[inline(always)]
    pub fn payload(&self, member: usize, offset: usize, len: usize) -> &'a [u8] {
        // SAFETY: it is in bounds, and its owner leaves it alone until we post a later round.
        unsafe { std::slice::from_raw_parts(self.address(member, offset, len), len) }
    }

    /// Copies `len` bytes of `source`, from `start` on, to `offset` in the caller's payload.
    #[inline(always)]
    pub fn fill(&self, offset: usize, source: &Buffer, start: usize, len: usize) {
        let (target, board) = (self.payload_mut(offset, len), self.board);
        let may_bypass = len >= SMALLEST_BYPASS
            && source.contiguous().is_some()
            && !transport::is_oversubscribed();
        if may_bypass
            && board.long_fills.replace((board.long_fills.get() + 1) % FILLS_PER_SAMPLE) == 0
        {
            board.stores.sample_next_payload();
        }
        if !may_bypass || board.stores.are_ordinary() {
            return source.pack(start, target);
        }
        // SAFETY: the slice of a contiguous buffer is that many readable bytes.
        board.stores.copy(target, unsafe {
            std::slice::from_raw_parts(source.slice(start, len).base(), len)
        });
    }

    /// Part of the caller's payload that has not been posted.
    #[inline(always)]
    pub fn payload_mut(&self, offset: usize, len: usize) -> &'a mut [u8] {
        // SAFETY: it is in bounds, and `begin` saw that its last readers have finished.
        unsafe { std::slice::from_raw_parts_mut(self.address(self.board.me, offset, len), len) }
    }

    #[inline(always)]
    pub fn post(&self) {
        self.post_pieces(1);
    }

    /// Says that the payload's first `pieces`, at least one, are ready.
    #[inline(always)]
    pub fn post_pieces(&self, pieces: usize) {
        self.own.publish(self.signature, self.number, pieces);
        for member in self.board.others() {
            shm::wake(self.board.members[member].peer);
        }
    }

    #[inline(always)]
    pub fn await_pieces(&self, member: usize, pieces: usize) -> Result<()> {
        let theirs = self.board.await_slot(member, self.number, pieces);
        self.board.compare(self.signature, member, theirs)
    }

    /// Waits for a message to or from `member`, unless that turns out to be in another call.
    pub fn await_transfer(&self, member: usize, transfer: Request) -> Result<Status> {
        wait_for(
            || self.board.awaited(member),
            || transfer.is_done() || self.board.has_posted(member, self.number, 1),
        );
        if !transfer.is_done()
            && let Err(conflict) = self.await_pieces(member, 1)
        {
            transfer.cancel()?;
            transfer.wait_and_finish();
            return Err(conflict);
        }
        transfer.wait()
    }

    #[inline(always)]
    pub fn await_all(&self) -> Result<()> {
        for member in self.board.others() {
            self.await_pieces(member, 1)?;
        }
        self.board.reached.set(self.number);
        Ok(())
    }

    /// Takes a leader's word that every member has posted the round before this one.
    pub fn note_all_arrived(&self) {
        self.board.reached.set(self.board.reached.get().max(self.number - 1));
    }
}
