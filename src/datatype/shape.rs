//! The normal form: nested loops over blocks in typemap order, merged where they are adjacent.
//!
//! A shape's size follows its description, never its element count. Offsets count from the shape's
//! first block, so that equal layouts are equal shapes wherever they lie. Callers have checked that
//! every size and distance fits.

use crate::Result;
use crate::base::memory;
use std::rc::Rc;

pub(super) const BLOCKS: &str = "blocks of a datatype";
/// Lists up to this length are spliced into the list that holds them, and compared by value.
const SHORT_LIST: usize = 16;
/// Unequal blocks are cut into equal ones if that makes at most this many of each, on average:
/// a mispredicted branch on the length costs more than these few moves.
const CUTS_PER_BLOCK: usize = 4;

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Shape {
    Block(usize),
    Repeat(Rc<Repeat>),
    List(Rc<List>),
}

#[derive(Debug, PartialEq)]
pub(super) struct Repeat {
    pub size: usize,
    pub blocks: usize,
    pub count: usize,
    pub stride: isize,
    pub item: Shape,
}

#[derive(Debug, PartialEq)]
pub(super) struct List {
    pub size: usize,
    pub blocks: usize,
    pub offsets: Box<[isize]>,
    pub items: Items,
}

/// `starts` holds each item's place in the packed stream, and then the list's size.
#[derive(Debug, PartialEq)]
pub(super) enum Items {
    Same(Shape),
    Blocks { starts: Box<[usize]> },
    Mixed { starts: Box<[usize]>, shapes: Box<[Shape]> },
}

/// A shape at an offset.
pub(super) type Piece = (isize, Shape);

impl Shape {
    #[inline(always)]
    pub fn size(&self) -> usize {
        match self {
            Shape::Block(len) => *len,
            Shape::Repeat(repeat) => repeat.size,
            Shape::List(list) => list.size,
        }
    }

    pub fn blocks(&self) -> usize {
        match self {
            Shape::Block(len) => usize::from(*len > 0),
            Shape::Repeat(repeat) => repeat.blocks,
            Shape::List(list) => list.blocks,
        }
    }

    pub fn repeat(&self, count: usize, stride: isize) -> Shape {
        let size = count * self.size();
        if count == 1 {
            return self.clone();
        } else if size == 0 || self.is_dense(stride) {
            return Shape::Block(size);
        }
        let (item, stride) = self.fused(stride);
        let (count, blocks) = (size / item.size(), count * self.blocks());
        Shape::Repeat(Rc::new(Repeat { size, blocks, count, stride, item: item.clone() }))
    }

    /// Whether repetitions at this stride leave no gap.
    pub fn is_dense(&self, stride: isize) -> bool {
        matches!(self, Shape::Block(len) if *len as isize == stride)
    }

    /// The innermost loop body and stride that repetitions of this shape merely continue.
    pub fn fused(&self, stride: isize) -> (&Shape, isize) {
        match self {
            Shape::Repeat(inner)
                if inner.stride.checked_mul(inner.count as isize) == Some(stride) =>
            {
                (&inner.item, inner.stride)
            }
            _ => (self, stride),
        }
    }

    /// The pieces one after the other, as one piece.
    pub fn join(pieces: Vec<Piece>) -> Result<Piece> {
        let mut merged: Vec<Piece> = memory::with_capacity(pieces.len(), BLOCKS)?;
        // Splicing the members of a long array of structs would hide that they are all alike.
        let splice = pieces.len() <= SHORT_LIST;
        for (offset, shape) in pieces {
            match shape {
                Shape::List(list) if splice && list.offsets.len() <= SHORT_LIST => {
                    list.pieces().for_each(|(at, item)| append(&mut merged, offset + at, item));
                }
                _ => append(&mut merged, offset, shape),
            }
        }
        let first = merged.first().map_or(0, |piece| piece.0);
        merged.iter_mut().for_each(|piece| piece.0 -= first);
        Ok((first, Shape::of_merged(&merged)?))
    }

    fn of_merged(pieces: &[Piece]) -> Result<Shape> {
        Ok(match pieces {
            [] => Shape::Block(0),
            [(_, only)] => only.clone(),
            _ => match period(pieces) {
                Some(len) => {
                    Shape::of_merged(&pieces[..len])?.repeat(pieces.len() / len, pieces[len].0)
                }
                None => List::of(equal_blocks(pieces).as_deref().unwrap_or(pieces))?,
            },
        })
    }

    /// Equality in bounded time, which may miss that two long lists are equal.
    fn is_like(&self, other: &Shape) -> bool {
        match (self, other) {
            (Shape::Block(a), Shape::Block(b)) => a == b,
            (Shape::Repeat(a), Shape::Repeat(b)) => {
                (a.count, a.stride) == (b.count, b.stride) && a.item.is_like(&b.item)
            }
            (Shape::List(a), Shape::List(b)) => {
                Rc::ptr_eq(a, b) || a.blocks <= SHORT_LIST && a == b
            }
            _ => false,
        }
    }
}

fn append(pieces: &mut Vec<Piece>, offset: isize, shape: Shape) {
    match (pieces.last_mut(), shape) {
        (_, Shape::Block(0)) => {}
        (Some((at, Shape::Block(len))), Shape::Block(more)) if *at + *len as isize == offset => {
            *len += more
        }
        (_, shape) => pieces.push((offset, shape)),
    }
}

/// The fewest leading pieces that the rest repeat at a fixed stride.
fn period(pieces: &[Piece]) -> Option<usize> {
    // Trying first where the last candidate failed keeps an almost regular list linear.
    let mut suspect = pieces.len() - 1;
    (1..=pieces.len() / 2).filter(|&len| pieces.len().is_multiple_of(len)).find(|&len| {
        let breaks = |&at: &usize| {
            let (piece, before) = (&pieces[at], &pieces[at - len]);
            piece.0 - before.0 != pieces[len].0 || !piece.1.is_like(&before.1)
        };
        let failure = std::iter::once(suspect.max(len)).chain(len..pieces.len()).find(breaks);
        failure.inspect(|&at| suspect = at).is_none()
    })
}

/// Cuts a long list of short, unequal blocks into blocks of one width, if there is memory for that.
fn equal_blocks(pieces: &[Piece]) -> Option<Vec<Piece>> {
    let (mut width, mut size) = (0, 0);
    for (_, shape) in pieces {
        let &Shape::Block(mut len) = shape else { return None };
        size += len;
        while len > 0 {
            (width, len) = (len, width % len);
        }
    }
    let worthwhile =
        pieces.len() > SHORT_LIST && width <= 32 && size / width <= CUTS_PER_BLOCK * pieces.len();
    let cut = |(offset, shape): &Piece| (*offset..offset + shape.size() as isize).step_by(width);
    let blocks = pieces.iter().flat_map(cut).map(|at| (at, Shape::Block(width)));
    worthwhile.then(|| memory::collect(blocks, BLOCKS).ok())?
}

impl List {
    /// Lists at least two pieces as they are.
    pub fn of(pieces: &[Piece]) -> Result<Shape> {
        let shapes = || pieces.iter().map(|piece| &piece.1);
        let starts = || {
            let mut starts = memory::filled(0, pieces.len() + 1, BLOCKS)?;
            for (index, shape) in shapes().enumerate() {
                starts[index + 1] = starts[index] + shape.size();
            }
            Ok::<_, crate::Error>(starts.into())
        };
        let items = if shapes().all(|shape| shape.is_like(&pieces[0].1)) {
            Items::Same(pieces[0].1.clone())
        } else if shapes().all(|shape| matches!(shape, Shape::Block(_))) {
            Items::Blocks { starts: starts()? }
        } else {
            Items::Mixed {
                starts: starts()?,
                shapes: memory::collect(shapes().cloned(), BLOCKS)?.into(),
            }
        };
        let (size, blocks) = (shapes().map(Shape::size).sum(), shapes().map(Shape::blocks).sum());
        let offsets = memory::collect(pieces.iter().map(|piece| piece.0), BLOCKS)?.into();
        Ok(Shape::List(Rc::new(List { size, blocks, offsets, items })))
    }

    pub fn pieces(&self) -> impl Iterator<Item = Piece> {
        (0..self.offsets.len())
            .map(|index| (self.offsets[index], self.with_item(index, Shape::clone)))
    }

    #[inline(always)]
    pub fn with_item<R>(&self, index: usize, look: impl FnOnce(&Shape) -> R) -> R {
        match &self.items {
            Items::Same(shape) => look(shape),
            Items::Blocks { starts } => look(&Shape::Block(starts[index + 1] - starts[index])),
            Items::Mixed { shapes, .. } => look(&shapes[index]),
        }
    }

    /// The item that holds this byte of the packed stream, and the byte's place in that item.
    #[inline]
    pub fn locate(&self, byte: usize) -> (usize, usize) {
        match &self.items {
            Items::Same(shape) => (byte / shape.size(), byte % shape.size()),
            Items::Blocks { starts } | Items::Mixed { starts, .. } => {
                let index = starts.partition_point(|&start| start <= byte) - 1;
                (index, byte - starts[index])
            }
        }
    }
}
