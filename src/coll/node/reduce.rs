//! Reductions on a board. Operands combine in the order of `algorithm::fold`, so the bits are those
//! that messages would give.

use super::board::{Board, INLINE, SEGMENT, Swap};
use super::lanes::{self, Lanes};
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

/// From here on, what two members save by halving the work outweighs a second round.
pub const SMALLEST_HALVED: usize = 64 << 10;

/// Where each member's slice starts, and the last ends.
pub type Edges = smallvec::SmallVec<[usize; 33]>;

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
    /// Whether an element fits a lane.
    #[inline(always)]
    pub fn is_possible(members: usize, element: usize) -> bool {
        element <= 64 || element <= lanes::capacity(members).min(SEGMENT)
    }

    /// To the member `root`, or with none to all.
    #[inline(never)]
    pub fn reduce(&self, root: Option<usize>) -> Result<()> {
        let (size, len) = (self.board.size(), self.input.len());
        if size == 2 && root.is_none() {
            return if len < SMALLEST_HALVED { self.swapped() } else { self.halved() };
        } else if len <= INLINE || len * size <= WHOLE_VECTORS {
            return self.whole(root);
        }
        let element = self.reduction.element();
        let edges: Edges =
            (0..=size).map(|member| share_start(len, member, size, element)).collect();
        self.sliced(&edges, Some(root.is_none_or(|root| root == self.board.me)))
    }

    /// Two members swap their vectors and both combine them.
    #[inline(always)]
    fn swapped(&self) -> Result<()> {
        let len = self.input.len();
        let theirs = self.swap(len, self.input, (0, len), len)?;
        self.combine(self.output.slice(0, len).base(), 0, len, |_| theirs)
    }

    /// Gives the other member a part of `source`, and returns `wanted` bytes of its own.
    #[inline(always)]
    fn swap(
        &self,
        width: usize,
        source: &Buffer,
        (start, len): (usize, usize),
        wanted: usize,
    ) -> Result<&[u8]> {
        let swap = Swap::begin(self.board, self.signature, width);
        swap.post(len, |out| source.pack(start, out));
        swap.finish(wanted)
    }

    /// Each of two members combines one half, and returns the result in the lane that brought it.
    fn halved(&self) -> Result<()> {
        let (me, other) = (self.board.me, 1 - self.board.me);
        let (total, element) = (self.input.len(), self.reduction.element());
        let edges = [0, total.div_ceil(2).next_multiple_of(element), total];
        let step = lanes::step(2 * SEGMENT, edges[1], fitting(TILE, element));
        for (offset, width) in steps(edges[1], step) {
            let [(own, own_len), (theirs, their_len)] = [me, other].map(|member| {
                let start = edges[member + 1].min(edges[member] + offset);
                (start, width.min(edges[member + 1] - start))
            });
            let operands = self.swap(width, self.input, (theirs, their_len), own_len)?;
            self.combine(self.output.slice(own, own_len).base(), own, own_len, |_| operands)?;
            self.output.unpack(theirs, self.swap(width, self.output, (own, own_len), their_len)?);
        }
        Ok(())
    }

    /// Members post their vectors, and whoever wants the result combines them all: one round.
    #[inline(always)]
    pub fn whole(&self, root: Option<usize>) -> Result<()> {
        let (board, len) = (self.board, self.input.len());
        let round = board.begin(self.signature, len);
        if root != Some(board.me) {
            round.fill(0, self.input, 0, len);
        }
        round.post();
        if root.is_some_and(|root| root != board.me) {
            return Ok(());
        }
        round.await_all()?;
        self.combine(
            self.output.slice(0, len).base(),
            0,
            len,
            #[inline(always)]
            |member| round.payload(member, 0, len),
        )
    }

    /// Member j combines the bytes from `edges[j]` to `edges[j + 1]`. If results are not shared
    /// (`collects` is none), the output takes just the caller's. A round carries a piece of each
    /// slice in that member's lane, and as its payload the poster's result of the round before.
    #[inline(never)]
    pub fn sliced(&self, edges: &[usize], collects: Option<bool>) -> Result<()> {
        let (board, me) = (self.board, self.board.me);
        let longest = edges.windows(2).map(|pair| pair[1] - pair[0]).max().unwrap_or(0);
        let width = longest
            .min(fitting(lanes::capacity(board.size()).min(SEGMENT), self.reduction.element()));
        let piece = |member: usize, index: usize| {
            let start = edges[member + 1].min(edges[member] + index * width);
            (start, width.min(edges[member + 1] - start))
        };
        let pieces = longest.div_ceil(width.max(1)).max(1);
        let room = Temporary::new(if collects == Some(false) { width } else { 0 })?;
        let result = |index| match (collects, piece(me, index)) {
            (None, (start, len)) => self.output.slice(start - edges[me], len),
            (Some(true), (start, len)) => self.output.slice(start, len),
            (Some(false), (_, len)) => room.buffer().slice(0, len),
        };
        for index in 0..pieces + usize::from(collects.is_some()) {
            let shared = (index > 0 && collects.is_some()).then(|| {
                let (round, result) = (board.begin(self.signature, width), result(index - 1));
                round.fill(0, &result, 0, result.len());
                round
            });
            if index < pieces {
                let lanes = match shared {
                    Some(round) => Lanes::beside(board, round),
                    None => Lanes::begin(board, self.signature, width),
                };
                for member in board.others() {
                    let (start, len) = piece(member, index);
                    self.input.pack(start, lanes.outgoing(member, len));
                }
                lanes.exchange(|| ())?;
                let (start, len) = piece(me, index);
                self.combine(result(index).base(), start, len, |member| {
                    lanes.incoming(member, len)
                })?;
            } else if let Some(round) = shared {
                round.post();
            }
            let Some(round) = shared.filter(|_| collects == Some(true)) else { continue };
            for member in board.others() {
                let (start, len) = piece(member, index - 1);
                round.await_pieces(member, 1)?;
                self.output.unpack(start, round.payload(member, 0, len));
            }
        }
        Ok(())
    }

    /// Combines `len` bytes of the input from `start` on with what the others have `posted`.
    #[inline(always)]
    fn combine<'a>(
        &self,
        out: *mut u8,
        start: usize,
        len: usize,
        posted: impl Fn(usize) -> &'a [u8],
    ) -> Result<()> {
        let own = self.input.slice(start, len).base().cast_const();
        let me = self.board.me;
        if len == 0 {
            Ok(())
        } else if self.board.size() == 2 {
            let other = posted(1 - me).as_ptr();
            let (left, right) = if me == 0 { (own, other) } else { (other, own) };
            // SAFETY: all three hold `len` bytes of whole items, and `out` is `own` or apart.
            unsafe { self.reduction.combine(out, left, right, len) }
        } else {
            self.combine_many(out, len, &|member| {
                if member == me { own } else { posted(member).as_ptr() }
            })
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
