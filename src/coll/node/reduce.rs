//! Reductions on a board. Operands combine in the order of `algorithm::fold`, so the bits are those
//! that messages would give.

use super::board::{Board, SEGMENT};
use super::moves::steps;
use super::signature::Signature;
use crate::Result;
use crate::coll::algorithm::fold::Leaves;
use crate::coll::reduction::Reduction;
use crate::coll::schedule::share_start;
use crate::coll::temporary::Temporary;
use crate::datatype::Buffer;
use std::ops::Range;

/// Partial results are made this many bytes at a time, so that they stay in the L1 cache.
const TILE: usize = 4 << 10;
/// Up to this many bytes of all members' vectors together, a second round costs more than it saves.
const WHOLE_VECTORS: usize = 16 << 10;

/// A reduction's arguments. The buffers are contiguous, and the same or apart.
pub struct Reducing<'a> {
    pub board: &'a Board,
    pub signature: Signature,
    pub reduction: &'a Reduction,
    pub input: &'a Buffer,
    pub output: &'a Buffer,
}

/// The most whole elements that fit `room`, in bytes, and whole cache lines too if they can be.
fn fitting(room: usize, element: usize) -> usize {
    let grain = if room >= 64 * element { 64 * element } else { element };
    (room / grain).max(1) * grain
}

impl Reducing<'_> {
    /// Whether a board's segments can hold a lane of elements for each member.
    #[inline(always)]
    pub fn is_possible(members: usize, element: usize) -> bool {
        members * element <= SEGMENT
    }

    /// To the member `root`, or with none to all.
    #[inline(always)]
    pub fn reduce(&self, root: Option<usize>) -> Result<()> {
        let (size, len) = (self.board.size(), self.input.len());
        if size == 2 || len * size <= WHOLE_VECTORS {
            return self.whole(root);
        }
        let element = self.reduction.element();
        let edges: smallvec::SmallVec<[usize; 33]> =
            (0..=size).map(|member| share_start(len, member, size, element)).collect();
        self.sliced(&edges, Some(root.is_none_or(|root| root == self.board.me)))
    }

    /// Members post their vectors, and whoever wants the result combines them all: one round.
    #[inline(always)]
    fn whole(&self, root: Option<usize>) -> Result<()> {
        let (board, total) = (self.board, self.input.len());
        let step =
            if total <= SEGMENT { SEGMENT } else { fitting(SEGMENT, self.reduction.element()) };
        for (offset, len) in steps(total, step) {
            let round = board.begin(self.signature, len);
            if root != Some(board.me) {
                self.input.pack(offset, round.payload_mut(0, len));
            }
            round.post();
            if root.is_none_or(|root| root == board.me) {
                round.await_all()?;
                let out = self.output.slice(offset, len).base();
                self.combine(out, offset, len, |member| round.address(member, 0, len))?;
            } else if offset == 0 && len < total {
                round.await_all()?;
            }
        }
        Ok(())
    }

    /// Member j combines the bytes from `edges[j]` to `edges[j + 1]`. If results are not shared
    /// (`collects` is none), the output takes just the caller's. A round carries a piece of each
    /// slice in that member's lane, and in the poster's own lane its result of the round before.
    #[inline(never)]
    pub fn sliced(&self, edges: &[usize], collects: Option<bool>) -> Result<()> {
        let (board, me) = (self.board, self.board.me);
        let longest = edges.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0);
        let lane = longest.min(fitting(SEGMENT / board.size(), self.reduction.element()));
        let piece = |member: usize, index: usize| {
            let start = edges[member + 1].min(edges[member] + index * lane);
            (start, lane.min(edges[member + 1] - start))
        };
        let pieces = longest.div_ceil(lane.max(1)).max(1);
        let mut round = board.begin(self.signature, lane * board.size());
        for index in 0..pieces + usize::from(collects.is_some()) {
            for member in board.others() {
                let (start, len) = piece(member, index);
                self.input.pack(start, round.payload_mut(member * lane, len));
            }
            round.post();
            round.await_all()?;
            if index > 0 && collects == Some(true) {
                for member in board.others().chain([me]) {
                    let (start, len) = piece(member, index - 1);
                    self.output.unpack(start, round.payload(member, member * lane, len));
                }
            }
            if index < pieces {
                let (posted, (start, len)) = (round, piece(me, index));
                if collects.is_some() || index + 1 < pieces {
                    round = board.begin(self.signature, lane * board.size());
                }
                let out = match collects {
                    Some(_) => round.address(me, me * lane, len),
                    None => self.output.slice(start - edges[me], len).base(),
                };
                self.combine(out, start, len, |member| posted.address(member, me * lane, len))?;
            }
        }
        Ok(())
    }

    /// Combines `len` bytes of the input from `start` on with what the others have `posted`.
    #[inline(always)]
    fn combine(
        &self,
        out: *mut u8,
        start: usize,
        len: usize,
        posted: impl Fn(usize) -> *mut u8,
    ) -> Result<()> {
        let own = self.input.slice(start, len).base();
        let operand =
            |member| if member == self.board.me { own } else { posted(member) }.cast_const();
        match self.board.size() {
            _ if len == 0 => Ok(()),
            // SAFETY: all three hold `len` bytes of whole items, and `out` is `own` or apart.
            2 => unsafe { self.reduction.combine(out, operand(0), operand(1), len) },
            _ => self.combine_many(out, len, &operand),
        }
    }

    #[inline(never)]
    fn combine_many(
        &self,
        out: *mut u8,
        len: usize,
        operand: &dyn Fn(usize) -> *const u8,
    ) -> Result<()> {
        let size = self.board.size();
        let tile =
            if len * size <= WHOLE_VECTORS { len } else { fitting(TILE, self.reduction.element()) };
        let tiles = Temporary::new(tile * (size.ilog2() as usize + 2))?;
        for (offset, len) in steps(len, tile) {
            let operand = &|member| operand(member).wrapping_add(offset);
            let tree = Tree { reduction: self.reduction, leaves: Leaves::of(size), operand, len };
            tree.merge(0..size, out.wrapping_add(offset), tiles.buffer().base())?;
        }
        Ok(())
    }
}

struct Tree<'a> {
    reduction: &'a Reduction,
    leaves: Leaves,
    operand: &'a dyn Fn(usize) -> *const u8,
    len: usize,
}

impl Tree<'_> {
    /// Combines two or more members into `out`, with a tile from `spare` on for each level below.
    fn merge(&self, members: Range<usize>, out: *mut u8, spare: *mut u8) -> Result<()> {
        let side = |members: Range<usize>, tile: *mut u8| match members.len() {
            1 => Ok((self.operand)(members.start)),
            _ => self.merge(members, tile, tile).map(|()| tile.cast_const()),
        };
        let split = self.leaves.split(&members);
        let left = side(members.start..split, spare)?;
        let right = side(split..members.end, spare.wrapping_add(self.len))?;
        // SAFETY: operands and tiles hold `len` bytes of whole items, and are equal or apart.
        unsafe { self.reduction.combine(out, left, right, self.len) }
    }
}
