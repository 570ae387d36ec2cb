//! A cursor over the blocks of a layout, which can start at any byte of the packed stream.

use super::layout::Layout;
use super::moves::Strided;
use super::shape::{Items, List, Shape};

/// Blocks that follow one another in an innermost loop.
#[derive(Clone, Copy)]
pub(super) enum Run<'a> {
    Strided {
        places: Strided,
        width: usize,
        count: usize,
    },
    /// The items of a list from `index` on, as far as they are blocks.
    Listed {
        base: *mut u8,
        list: &'a List,
        index: usize,
    },
}

impl<'a> Run<'a> {
    /// The run whose first block holds `byte` of the stream, and the byte's place in that block.
    pub fn at(layout: &'a Layout, base: *mut u8, mut byte: usize) -> (Run<'a>, usize) {
        let mut places = Strided { at: base.wrapping_offset(layout.first), stride: layout.stride };
        let (mut item, mut count) = (&layout.unit, usize::MAX);
        loop {
            let index = byte / item.size();
            (places.at, count, byte) = (places.nth(index), count - index, byte % item.size());
            match item {
                &Shape::Block(width) => return (Run::Strided { places, width, count }, byte),
                Shape::Repeat(repeat) => {
                    (item, count, places.stride) = (&repeat.item, repeat.count, repeat.stride)
                }
                Shape::List(list) => {
                    let (index, within) = list.locate(byte);
                    item = match &list.items {
                        Items::Same(shape) if !matches!(shape, Shape::Block(_)) => shape,
                        Items::Mixed { shapes, .. }
                            if !matches!(shapes[index], Shape::Block(_)) =>
                        {
                            &shapes[index]
                        }
                        _ => return (Run::Listed { base: places.at, list, index }, within),
                    };
                    (places.at, count, byte) =
                        (places.at.wrapping_offset(list.offsets[index]), 1, within);
                }
            }
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<(*mut u8, usize)> {
        match self {
            Run::Strided { places, width, count } => {
                *count = count.checked_sub(1)?;
                let next = places.nth(1);
                Some((std::mem::replace(&mut places.at, next), *width))
            }
            Run::Listed { base, list, index } => {
                let at = base.wrapping_offset(*list.offsets.get(*index)?);
                let len = list.with_item(*index, |item| {
                    matches!(item, Shape::Block(_)).then(|| item.size())
                })?;
                *index += 1;
                Some((at, len))
            }
        }
    }
}

/// The address and length of each block of a part of a buffer, in typemap order. Blocks that touch
/// come as one.
pub struct Blocks<'a> {
    layout: Option<&'a Layout>,
    base: *mut u8,
    run: Option<Run<'a>>,
    ahead: Option<(*mut u8, usize)>,
    /// The part of the stream that lies beyond `ahead`.
    rest: std::ops::Range<usize>,
}

impl<'a> Blocks<'a> {
    pub(super) fn new(
        layout: Option<&'a Layout>,
        base: *mut u8,
        offset: usize,
        len: usize,
    ) -> Self {
        let mut blocks =
            Blocks { layout, base, run: None, ahead: None, rest: offset..offset + len };
        blocks.ahead = blocks.advance();
        blocks
    }

    #[inline(always)]
    fn advance(&mut self) -> Option<(*mut u8, usize)> {
        if self.rest.is_empty() {
            return None;
        }
        let (at, len) = self.run.as_mut().and_then(Run::pop).unwrap_or_else(|| self.descend());
        let len = len.min(self.rest.len());
        self.rest.start += len;
        Some((at, len))
    }

    fn descend(&mut self) -> (*mut u8, usize) {
        let Some(layout) = self.layout else {
            return (self.base.wrapping_add(self.rest.start), self.rest.len());
        };
        let (run, skip) = Run::at(layout, self.base, self.rest.start);
        let (at, len) = self.run.insert(run).pop().expect("a run starts with a block");
        (at.wrapping_add(skip), len - skip)
    }
}

impl Iterator for Blocks<'_> {
    type Item = (*mut u8, usize);

    #[inline]
    fn next(&mut self) -> Option<(*mut u8, usize)> {
        let (at, mut len) = self.ahead?;
        loop {
            self.ahead = self.advance();
            match self.ahead {
                Some((next, more)) if next == at.wrapping_add(len) => len += more,
                _ => return Some((at, len)),
            }
        }
    }
}
