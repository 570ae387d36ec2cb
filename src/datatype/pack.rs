//! Packing and unpacking: walks a shape from any byte and hands whole loops to the kernels.
//!
//! # Safety
//! For every function here, the walked part of the shape at `memory` and as many bytes at `packed`
//! must be valid, and whichever is the target must be writable.

use super::moves::{self, Strided, direct};
use super::shape::{Items, List, Shape};
use std::ops::Range;

/// An array of structs is copied field by field, a tile at a time, so that each field gets the
/// kernel of its width. These bound the structs for which that pays; a tile stays in the L1 cache.
const COLUMN_FIELDS: usize = 16;
const COLUMN_STRIDE: usize = 512;
const TILE_ITEMS: usize = 64;

/// Copies `len` bytes from byte `skip` on, of an endless loop over `item`.
#[inline]
pub(super) unsafe fn stream<const PACK: bool>(
    item: &Shape,
    memory: Strided,
    skip: usize,
    len: usize,
    packed: *mut u8,
) {
    let size = item.size();
    // SAFETY: each call gets a part of what the caller vouches for.
    unsafe {
        if skip + len <= size {
            return part::<PACK>(item, memory.at, skip, len, packed);
        }
        let cut = Cut {
            start: (skip / size, skip % size),
            end: ((skip + len) / size, (skip + len) % size),
        };
        cut.run(
            packed,
            len,
            |_| size,
            |index, skip, len, packed| part::<PACK>(item, memory.nth(index), skip, len, packed),
            |range, packed| {
                repeated::<PACK>(
                    item,
                    Strided { at: memory.nth(range.start), ..memory },
                    range.len(),
                    packed,
                )
            },
        )
    }
}

/// A range of a packed stream, as the item and the byte within it where it starts and ends.
struct Cut {
    start: (usize, usize),
    end: (usize, usize),
}

impl Cut {
    /// Visits the rest of the first item, the whole items, and the beginning of the last.
    #[inline(always)]
    fn run(
        self,
        packed: *mut u8,
        len: usize,
        size_of: impl Fn(usize) -> usize,
        partial: impl Fn(usize, usize, usize, *mut u8),
        whole: impl Fn(Range<usize>, *mut u8),
    ) {
        let ((first, skip), (last, tail)) = (self.start, self.end);
        if first == last {
            return partial(first, skip, len, packed);
        }
        let head = if skip > 0 { size_of(first) - skip } else { 0 };
        if head > 0 {
            partial(first, skip, head, packed);
        }
        whole(first + usize::from(head > 0)..last, packed.wrapping_add(head));
        if tail > 0 {
            partial(last, 0, tail, packed.wrapping_add(len - tail));
        }
    }
}

#[inline(always)]
unsafe fn part<const PACK: bool>(
    shape: &Shape,
    memory: *mut u8,
    skip: usize,
    len: usize,
    packed: *mut u8,
) {
    // SAFETY: the caller's promise is passed on.
    unsafe {
        match len == shape.size() {
            true => whole::<PACK>(shape, memory, packed),
            false => fragment::<PACK>(shape, memory, skip, len, packed),
        }
    }
}

unsafe fn fragment<const PACK: bool>(
    shape: &Shape,
    memory: *mut u8,
    skip: usize,
    len: usize,
    packed: *mut u8,
) {
    // SAFETY: each call gets a part of what the caller vouches for.
    unsafe {
        match shape {
            Shape::Block(_) => whole::<PACK>(&Shape::Block(len), memory.wrapping_add(skip), packed),
            Shape::Repeat(repeat) => stream::<PACK>(
                &repeat.item,
                Strided { at: memory, stride: repeat.stride },
                skip,
                len,
                packed,
            ),
            Shape::List(list) => Cut { start: list.locate(skip), end: list.locate(skip + len) }
                .run(
                    packed,
                    len,
                    |index| list.with_item(index, Shape::size),
                    |index, skip, len, packed| {
                        let at = memory.wrapping_offset(list.offsets[index]);
                        list.with_item(index, |item| fragment::<PACK>(item, at, skip, len, packed))
                    },
                    |range, packed| listed::<PACK>(list, range, memory, packed),
                ),
        }
    }
}

#[inline(always)]
unsafe fn whole<const PACK: bool>(shape: &Shape, memory: *mut u8, packed: *mut u8) {
    // SAFETY: the caller's promise is passed on.
    unsafe {
        match shape {
            Shape::Block(len) => {
                let (to, from) = direct::<PACK, _>(memory, packed);
                moves::block(to, from, *len)
            }
            Shape::Repeat(repeat) => repeated::<PACK>(
                &repeat.item,
                Strided { at: memory, stride: repeat.stride },
                repeat.count,
                packed,
            ),
            Shape::List(list) => listed::<PACK>(list, 0..list.offsets.len(), memory, packed),
        }
    }
}

#[inline(always)]
unsafe fn repeated<const PACK: bool>(item: &Shape, memory: Strided, count: usize, packed: *mut u8) {
    #[cfg(target_arch = "x86_64")]
    let (memory, count, packed) = {
        // SAFETY: the caller's promise is passed on.
        let done = unsafe { super::compress::leading_items::<PACK>(item, memory, count, packed) };
        (
            Strided { at: memory.nth(done), ..memory },
            count - done,
            packed.wrapping_add(done * item.size()),
        )
    };
    let packed = Strided { at: packed, stride: item.size() as isize };
    // SAFETY: the caller's promise is passed on.
    unsafe {
        match item {
            Shape::Block(width) => {
                let (to, from) = direct::<PACK, _>(memory, packed);
                moves::strided(to, from, *width, count)
            }
            _ => nested::<PACK>(item, memory, count, packed),
        }
    }
}

unsafe fn nested<const PACK: bool>(item: &Shape, memory: Strided, count: usize, packed: Strided) {
    let by_column =
        item.blocks() <= COLUMN_FIELDS.min(count) && memory.stride.unsigned_abs() <= COLUMN_STRIDE;
    for index in (0..count).step_by(if by_column { TILE_ITEMS } else { 1 }) {
        let [memory, packed] = [memory, packed].map(|side| Strided { at: side.nth(index), ..side });
        // SAFETY: these are items of the caller's loop.
        unsafe {
            match by_column {
                true => columns::<PACK>(item, memory, TILE_ITEMS.min(count - index), packed),
                false => whole::<PACK>(item, memory.at, packed.at),
            }
        }
    }
}

/// Copies the first block of `count` items, then their second, and so on.
unsafe fn columns<const PACK: bool>(
    item: &Shape,
    memory: Strided,
    count: usize,
    mut packed: Strided,
) {
    let mut field = |field: &Shape, offset: isize| {
        let memory = Strided { at: memory.at.wrapping_offset(offset), ..memory };
        let (to, from) = direct::<PACK, _>(memory, packed);
        // SAFETY: the field is a part of each item.
        unsafe {
            match field {
                Shape::Block(width) => moves::strided(to, from, *width, count),
                _ => columns::<PACK>(field, memory, count, packed),
            }
        }
        packed.at = packed.at.wrapping_add(field.size());
    };
    match item {
        Shape::Block(_) => field(item, 0),
        Shape::Repeat(repeat) => {
            (0..repeat.count).for_each(|index| field(&repeat.item, index as isize * repeat.stride))
        }
        Shape::List(list) => list
            .offsets
            .iter()
            .enumerate()
            .for_each(|(index, &at)| list.with_item(index, |item| field(item, at))),
    }
}

unsafe fn listed<const PACK: bool>(
    list: &List,
    range: Range<usize>,
    memory: *mut u8,
    mut packed: *mut u8,
) {
    let offsets = &list.offsets[range.clone()];
    // SAFETY: each call gets a part of what the caller vouches for.
    unsafe {
        match &list.items {
            Items::Same(Shape::Block(width)) => {
                moves::indexed::<PACK>(memory, offsets, *width, packed)
            }
            Items::Blocks { starts } => {
                moves::ragged::<PACK>(memory, offsets, &starts[range.start..], packed)
            }
            _ => {
                for index in range {
                    list.with_item(index, |item| {
                        whole::<PACK>(item, memory.wrapping_offset(list.offsets[index]), packed);
                        packed = packed.wrapping_add(item.size());
                    })
                }
            }
        }
    }
}
