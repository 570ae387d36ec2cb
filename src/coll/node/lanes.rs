//! Lanes: a round's payloads that go from one member to just one other.
//!
//! Overwriting a line that another core holds is several times slower than reading it from there,
//! and the read brings ownership along. So each pair of members has two lanes and trades them after
//! every exchange: one always writes where one has just read.

use super::board::{Board, INLINE, LANES, Round};
use super::signature::Signature;
use crate::Result;

/// The most bytes in one lane of a board with this many members.
#[inline(always)]
pub fn capacity(members: usize) -> usize {
    LANES / (members - 1) / 64 * 64
}

/// The step in which `total` bytes go through `most` of a lane, in whole `grain`s. Steps are of one size, since
/// a short one would leave the rest of the lane in the wrong cache.
#[inline(always)]
pub fn step(most: usize, total: usize, grain: usize) -> usize {
    if total <= most {
        return most;
    }
    let most = most / grain * grain;
    total.div_ceil(total.div_ceil(most)).next_multiple_of(grain)
}

pub struct Lanes<'a> {
    board: &'a Board,
    round: Round<'a>,
    /// The distance between lanes.
    pitch: usize,
    /// Whether pairs have traded, unless the lanes are short and lie in the slots.
    traded: Option<bool>,
}

impl<'a> Lanes<'a> {
    /// Starts a round with `width` bytes for each other member, and no other payload.
    #[inline(always)]
    pub fn begin(board: &'a Board, signature: Signature, width: usize) -> Lanes<'a> {
        let round = board.begin(signature, 0);
        if width * (board.size() - 1) > INLINE {
            return Lanes::beside(board, round);
        }
        Lanes { board, round, pitch: width, traded: None }
    }

    /// The lanes of the bulk areas, for use beside a round's own payload.
    #[inline]
    pub fn beside(board: &'a Board, round: Round<'a>) -> Lanes<'a> {
        Lanes {
            board,
            round,
            pitch: capacity(board.size()),
            traded: Some(board.lanes_traded.get()),
        }
    }

    #[inline(always)]
    fn address(&self, from: usize, to: usize, len: usize) -> *mut u8 {
        let offset = |owner, other: usize| (other - usize::from(other > owner)) * self.pitch;
        assert!(len <= self.pitch);
        match self.traded {
            None => self.round.address(from, offset(from, to), len),
            Some(false) => self.board.lanes_of(from).wrapping_add(offset(from, to)),
            Some(true) => self.board.lanes_of(to).wrapping_add(offset(to, from)),
        }
    }

    /// What `member` will get, before the exchange.
    #[inline(always)]
    pub fn outgoing(&self, member: usize, len: usize) -> &'a mut [u8] {
        // SAFETY: it is in bounds, and either fresh in our slot or last read by ourselves.
        unsafe { std::slice::from_raw_parts_mut(self.address(self.board.me, member, len), len) }
    }

    /// What `member` sent, from the exchange until the next round's lanes are filled.
    #[inline(always)]
    pub fn incoming(&self, member: usize, len: usize) -> &'a [u8] {
        // SAFETY: it is in bounds, and nobody else touches it until we post again.
        unsafe { std::slice::from_raw_parts(self.address(member, self.board.me, len), len) }
    }

    /// Posts the round, does some work of the caller's own, and waits for all others.
    #[inline(always)]
    pub fn exchange(&self, meanwhile: impl FnOnce()) -> Result<()> {
        self.round.post();
        meanwhile();
        // A conflict is seen by all who use lanes, so either all trade or none does.
        self.round.await_all()?;
        if let Some(traded) = self.traded {
            self.board.lanes_traded.set(!traded);
        }
        Ok(())
    }
}
