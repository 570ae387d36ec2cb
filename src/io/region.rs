//! The bytes of a file that one rank's access covers.

use crate::datatype::{Buffer, Layout};
use crate::{Result, ensure, error};
use std::ops::Range;
use std::rc::Rc;

/// A layout tiles the file from `displacement` on, and its data make a stream. A region is a range
/// of that stream. Positions count from the region's start, and offsets from the file's.
#[derive(Clone, Debug)]
pub(super) struct Region {
    layout: Rc<Layout>,
    displacement: usize,
    stream: Range<usize>,
    /// The tiles up to the region's end, with offsets for addresses.
    tiles: Buffer,
    /// Whether offsets rise with positions, which searches rely on.
    pub ascends: bool,
}

impl Region {
    pub fn new(
        layout: &Rc<Layout>,
        displacement: usize,
        start: usize,
        len: usize,
    ) -> Result<Region> {
        let beyond = || error!(Arg, "the access lies outside the offsets that a file can have");
        let stream =
            if len == 0 { 0..0 } else { start..start.checked_add(len).ok_or_else(beyond)? };
        ensure!(len == 0 || layout.size() > 0, Type, "the view's filetype holds no data");
        let count = stream.end.div_ceil(layout.size().max(1));
        let span = layout.span(count).map_err(|_| beyond())?;
        let offset =
            |bound: isize| (displacement as isize).checked_add(bound).filter(|&offset| offset >= 0);
        offset(span.start).and(offset(span.end)).ok_or_else(beyond)?;
        // SAFETY: the span fits, and only the addresses of these blocks are ever used.
        let tiles = unsafe {
            Buffer::from_layout(std::ptr::without_provenance(displacement), count, layout)
        };
        let ascends = layout.ascends(count - stream.start / layout.size().max(1));
        Ok(Region { layout: layout.clone(), displacement, stream, tiles, ascends })
    }

    pub fn len(&self) -> usize {
        self.stream.len()
    }

    /// The offsets of each contiguous block among these positions.
    pub fn blocks(&self, positions: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let blocks = self.tiles.blocks(self.stream.start + positions.start, positions.len());
        blocks.map(|(at, len)| at.addr()..at.addr() + len)
    }

    /// About how many blocks `len` bytes are.
    pub fn blocks_in(&self, len: usize) -> usize {
        self.tiles.layout().map_or(1, |layout| len.div_ceil(layout.size() / layout.block_count()))
    }

    pub fn offset_of(&self, position: usize) -> usize {
        self.blocks(position..position + 1).next().expect("a byte lies in a block").start
    }

    /// How many bytes of the region lie below `offset`.
    pub fn position_of(&self, offset: usize) -> usize {
        if self.len() == 0 || self.offset_of(self.len() - 1) < offset {
            return self.len();
        }
        let (mut low, mut high) = (0, self.len() - 1);
        while low < high {
            let middle = low.midpoint(high);
            if self.offset_of(middle) < offset { low = middle + 1 } else { high = middle }
        }
        low
    }

    /// From the offset of the first of these positions to just past that of the last.
    pub fn hull(&self, positions: Range<usize>) -> Range<usize> {
        self.offset_of(positions.start)..self.offset_of(positions.end - 1) + 1
    }

    /// Offsets that include every byte of the region, in whatever order those lie.
    pub fn bounds(&self) -> Range<usize> {
        if self.ascends && self.len() > 0 { self.hull(0..self.len()) } else { self.tiles.span() }
    }

    /// Copies these positions to `to`, from byte `at` of its stream on, out of `image`, which holds
    /// the file from offset `origin` on.
    pub fn gather(
        &self,
        positions: Range<usize>,
        image: &[u8],
        origin: usize,
        to: &Buffer,
        at: usize,
    ) {
        let tiles = self.in_image(&positions, image, origin);
        to.copy_range(at, &tiles, self.stream.start + positions.start, positions.len());
    }

    /// The inverse of [`Region::gather`].
    pub fn scatter(
        &self,
        positions: Range<usize>,
        image: &mut [u8],
        origin: usize,
        from: &Buffer,
        at: usize,
    ) {
        let tiles = self.in_image(&positions, &raw mut *image, origin);
        tiles.copy_range(self.stream.start + positions.start, from, at, positions.len());
    }

    fn in_image(&self, positions: &Range<usize>, image: *const [u8], origin: usize) -> Buffer {
        let hull = self.hull(positions.clone());
        assert!(self.ascends && origin <= hull.start && hull.end <= origin + image.len());
        let base = image.cast::<u8>().wrapping_add(self.displacement).wrapping_sub(origin);
        // SAFETY: the callers touch only these positions, which were just shown to lie in the image.
        unsafe { Buffer::from_layout(base, self.tiles.len() / self.layout.size(), &self.layout) }
    }

    pub fn encode(&self) -> Vec<u8> {
        let mut out =
            [self.displacement, self.stream.start, self.len()].map(usize::to_le_bytes).concat();
        self.layout.encode(&mut out);
        out
    }

    pub fn decode(bytes: &[u8]) -> Result<Region> {
        let (words, mut rest) = bytes.split_at(3 * size_of::<usize>());
        let [displacement, start, len] =
            std::array::from_fn(|at| usize::from_le_bytes(words.as_chunks().0[at]));
        Region::new(&Layout::decode(&mut rest), displacement, start, len)
    }
}
