//! A round between just two members. It posts what a [`Round`](super::Round) or its lanes would, in
//! far fewer instructions, so each member may use either.

use super::{Board, INLINE, LANES, SLOTS, Signature, Slot};
use crate::Result;
use crate::base::sync;
use crate::transport::shm;

pub struct Swap<'a> {
    board: &'a Board,
    number: u64,
    signature: Signature,
    own: &'a Slot,
    /// Whether the payloads are too long for the slots.
    uses_lanes: bool,
}

impl<'a> Swap<'a> {
    /// Starts a round in which neither payload exceeds `width`, which has been reserved.
    #[inline(always)]
    pub fn begin(board: &'a Board, signature: Signature, width: usize) -> Swap<'a> {
        assert!(board.size() == 2 && board.me < 2 && width <= LANES);
        let (number, own) = board.next_slot(SLOTS);
        Swap { board, number, signature, own, uses_lanes: width > INLINE }
    }

    /// Where the payload of `member` lies, given the slot that it posts in.
    #[inline(always)]
    fn address(&self, member: usize, slot: &Slot, len: usize) -> *mut u8 {
        assert!(len <= if self.uses_lanes { LANES } else { INLINE });
        match self.uses_lanes {
            true => self.board.lanes_of(member ^ usize::from(self.board.lanes_traded.get())),
            false => slot.inline.get().cast(),
        }
    }

    /// Posts the `len` bytes that `fill` writes.
    #[inline(always)]
    pub fn post(&self, len: usize, fill: impl FnOnce(&mut [u8])) {
        let start = self.address(self.board.me, self.own, len);
        // SAFETY: it is in bounds, and either fresh in our slot or last read by ourselves.
        fill(unsafe { std::slice::from_raw_parts_mut(start, len) });
        self.own.publish(self.signature, self.number, 1);
        shm::wake(self.board.members[1 - self.board.me].peer);
    }

    /// Waits for the other's `len` bytes, which stay until the caller's next post. Both members call
    /// it, unless the payloads lie in the slots.
    #[inline(always)]
    pub fn finish(self, len: usize) -> Result<&'a [u8]> {
        let (board, other) = (self.board, 1 - self.board.me);
        // A look that runs ahead of our post takes away the line that the other is about to write.
        sync::hold_back_loads();
        let theirs = board.await_slot(other, self.number, 1);
        board.compare(self.signature, other, theirs)?;
        board.reached.set(self.number);
        let start = self.address(other, theirs, len);
        if self.uses_lanes {
            board.lanes_traded.set(!board.lanes_traded.get());
        }
        // SAFETY: it is in bounds, and nobody else touches it until we post again.
        Ok(unsafe { std::slice::from_raw_parts(start, len) })
    }
}
