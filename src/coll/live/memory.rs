//! A call's work on its own memory: scratch, copies, frames and combining.

use super::execution::{Health, Live};
use super::signature::mismatch;
use crate::coll::fabric::{FRAME_HEADER, SENT_APART};
use crate::coll::order::Order;
use crate::coll::span::{Area, Span, cut};
use crate::datatype::{Buffer, Packed};
use std::ops::Range;

/// Partial results are made this many bytes at a time, so that they stay in the L1 cache.
const TILE: usize = 4 << 10;

/// The addresses of operands, and the order in which they combine.
type Tree<'a> = (&'a [*const u8], Order);

impl Live<'_> {
    /// A buffer that holds the span, and the span's offset there.
    #[inline(always)]
    pub(super) fn locate(&self, span: Span) -> (Buffer, usize) {
        match span.address() {
            // SAFETY: the span lies in a buffer of the call or in its scratch memory.
            Some(start) => (unsafe { Buffer::bytes(start, span.len) }, 0),
            None => (self.with_gaps(span).clone(), span.offset),
        }
    }

    #[inline(never)]
    fn with_gaps(&self, span: Span) -> &Buffer {
        match span.area {
            Area::Send(index) => &self.call.send.buffers()[index as usize],
            Area::Receive(index) => &self.call.receive.buffers()[index as usize],
            _ => unreachable!("an abandoned call touches no memory"),
        }
    }

    pub(super) fn allocate(&mut self, len: usize) -> Span {
        if len == 0 {
            return Span::EMPTY;
        }
        let index = self.scratch_in_use;
        let scratch = &mut self.workspace().scratch;
        if scratch.get(index).is_none_or(|kept| kept.buffer().len() < len) {
            scratch.truncate(index);
            match Packed::new(len) {
                Ok(room) => scratch.push(room),
                Err(error) => {
                    self.abandon(error);
                    return Span::whole(Area::Scratch, len);
                }
            }
        }
        let start = scratch[index].buffer().base();
        self.scratch_in_use += 1;
        Span::at(start, len)
    }

    #[inline(always)]
    pub(super) fn pack(&self, from: Span, out: &mut [u8]) {
        match from.address() {
            Some(_) => self.locate(from).0.pack(0, out),
            None => self.with_gaps(from).pack(from.offset, out),
        }
    }

    /// What does not fit is dropped, and is the sender's mistake.
    #[inline(always)]
    pub(super) fn unpack(&mut self, bytes: &[u8], to: Span, sender: usize) {
        let fitting = &bytes[..bytes.len().min(to.len)];
        match to.address() {
            Some(_) => self.locate(to).0.unpack(0, fitting),
            None => self.with_gaps(to).unpack(to.offset, fitting),
        }
        if bytes.len() > to.len {
            self.note(mismatch(sender, bytes.len(), to.len));
        }
    }

    #[inline(never)]
    pub(super) fn copy_bytes(&mut self, from: Span, to: Span, sender: usize) {
        if let Some(start) = from.address() {
            // SAFETY: these are the span's bytes, and `to` lies apart from them.
            return self.unpack(unsafe { std::slice::from_raw_parts(start, from.len) }, to, sender);
        }
        let (target, offset) = self.locate(to);
        target.copy_range(offset, self.with_gaps(from), from.offset, from.len.min(to.len));
        if from.len > to.len {
            self.note(mismatch(sender, from.len, to.len));
        }
    }

    pub(super) fn frame(&mut self, block: Option<Span>, frame: Span) {
        let room = frame.part(FRAME_HEADER, frame.len);
        assert!(room.len < usize::from(SENT_APART));
        let len = block.map_or(SENT_APART, |block| block.len.min(room.len) as u16);
        let start = frame.address().expect("a frame lies in scratch memory");
        // SAFETY: these are the frame's bytes.
        unsafe { start.write_bytes(0, frame.len) };
        self.unpack(&len.to_ne_bytes(), frame, 0);
        self.copy_bytes(block.unwrap_or(Span::EMPTY), room, self.comm.rank());
    }

    /// None if it comes in a message of its own. After a mismatch the header may be any bytes.
    pub(super) fn framed_block(&self, frame: Span) -> Option<Span> {
        let mut header = [0; FRAME_HEADER];
        self.pack(frame, &mut header);
        let len = u16::from_ne_bytes(header);
        (len != SENT_APART || !self.call.kind.is_rooted())
            .then(|| frame.part(FRAME_HEADER, FRAME_HEADER + usize::from(len)))
    }

    /// The address of the span's packed bytes, which may be a copy in scratch memory.
    #[inline(always)]
    pub(super) fn operand(&mut self, span: Span) -> *const u8 {
        match span.address() {
            Some(start) => start,
            None => self.packed_copy(span),
        }
    }

    #[inline(never)]
    fn packed_copy(&mut self, span: Span) -> *const u8 {
        let copy = self.allocate(span.len);
        if self.is_abandoned() {
            return std::ptr::null();
        }
        self.copy_bytes(span, copy, self.comm.rank());
        self.operand(copy)
    }

    pub(super) fn combine_spans(&mut self, left: Span, right: Span, out: Span) {
        let mark = self.scratch_in_use;
        let operands = [self.operand(left), self.operand(right)];
        // SAFETY: the spans are equally long, hold whole elements, and are equal or apart.
        unsafe { self.combine_all((&operands, Order::Sequential), out) };
        self.scratch_in_use = mark;
    }

    /// It may take scratch memory, which the caller releases.
    ///
    /// # Safety
    /// Unless the call has failed, each operand is `out.len` bytes that are `out` or lie apart from it.
    #[inline(always)]
    pub(super) unsafe fn combine_all(&mut self, tree: Tree, out: Span) {
        if out.len == 0 || self.health >= Health::Failed {
            return;
        }
        // SAFETY: the caller's promise.
        unsafe {
            match (tree.0, out.address()) {
                (&[left, right], Some(result)) => self.apply(result, left, right, out.len),
                _ => self.combine_by_tiles(tree, out),
            }
        }
    }

    #[inline(never)]
    unsafe fn combine_by_tiles(&mut self, tree: Tree, out: Span) {
        let (tile, tiles) = cut(out.len, TILE, self.call.element);
        let spare = self.allocate(tile * (tree.0.len().ilog2() as usize + 2));
        let spare = self.operand(spare).cast_mut();
        for (index, piece) in (0..tiles).map(out.pieces(tile)).enumerate() {
            if self.is_abandoned() {
                return;
            }
            let target = piece.address().unwrap_or(spare);
            // SAFETY: the piece lies in every operand, and there is a spare tile for each level.
            unsafe {
                let result =
                    self.bracket(tree, 0..tree.0.len(), (index * tile, piece.len), [target, spare]);
                if result != target || target == spare {
                    self.unpack(std::slice::from_raw_parts(result, piece.len), piece, 0);
                }
            }
        }
    }

    /// Combines `len` bytes of some operands, from `offset` on. Returns where the result is: in `out`,
    /// or in the only operand.
    unsafe fn bracket(
        &mut self,
        tree: Tree,
        part: Range<usize>,
        (offset, len): (usize, usize),
        [out, spare]: [*mut u8; 2],
    ) -> *const u8 {
        if part.len() == 1 {
            return tree.0[part.start].wrapping_add(offset);
        }
        let (split, next) = (tree.1.split(tree.0.len(), &part), spare.wrapping_add(len));
        // SAFETY: operands and tiles hold `len` bytes of whole elements, and are equal or apart.
        unsafe {
            let left = self.bracket(tree, part.start..split, (offset, len), [spare; 2]);
            let right = self.bracket(tree, split..part.end, (offset, len), [next; 2]);
            self.apply(out, left, right, len);
        }
        out
    }

    #[inline(always)]
    unsafe fn apply(&mut self, out: *mut u8, left: *const u8, right: *const u8, len: usize) {
        let reduction = self.call.reduction.as_ref().expect("only reductions combine data");
        // SAFETY: the caller's promise is passed on.
        if let Err(error) = unsafe { reduction.combine(out, left, right, len) } {
            self.abandon(error);
        }
    }
}
