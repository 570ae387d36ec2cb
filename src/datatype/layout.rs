//! Where the bytes of a datatype lie, without their meaning, in a form that can travel.

use super::shape::{Items, List, Shape};
use super::typemap::Typemap;
use crate::{Result, error};
use foldhash::HashMap;
use std::ops::Range;
use std::rc::Rc;

/// Any number of items make one endless loop: `unit` at `first`, `first + stride` and so on.
#[derive(Debug, PartialEq)]
pub struct Layout {
    pub(super) first: isize,
    pub(super) unit: Shape,
    pub(super) stride: isize,
    size: usize,
    extent: isize,
    true_bounds: Range<isize>,
    ascending: bool,
}

impl Layout {
    pub(super) fn new(map: &Typemap) -> Rc<Layout> {
        let (size, extent, true_bounds) = (map.size(), map.extent(), map.true_bounds());
        let (unit, stride) = map.shape.fused(extent);
        let (first, unit, ascending) = (map.offset, unit.clone(), map.ascending);
        Rc::new(Layout { first, unit, stride, size, extent, true_bounds, ascending })
    }

    /// Bytes of data in one item.
    #[inline(always)]
    pub fn size(&self) -> usize {
        self.size
    }

    #[inline(always)]
    pub fn extent(&self) -> isize {
        self.extent
    }

    /// How many contiguous blocks one item has, at most.
    pub fn block_count(&self) -> usize {
        self.size.checked_div(self.unit.size()).map_or(0, |units| units * self.unit.blocks())
    }

    /// Whether each byte of `count` items lies above those before it.
    pub fn ascends(&self, count: usize) -> bool {
        self.ascending && (count <= 1 || self.extent >= self.true_bounds.len() as isize)
    }

    /// Whether an item's first byte is also its lowest.
    pub fn starts_lowest(&self) -> bool {
        self.first == self.true_bounds.start
    }

    /// Whether the first `len` bytes of the stream are one block.
    #[inline(always)]
    pub fn is_contiguous(&self, len: usize) -> bool {
        matches!(self.unit, Shape::Block(width) if len <= width || width as isize == self.stride)
    }

    /// The bytes that `count` items touch, counted from their base address.
    #[inline]
    pub fn span(&self, count: usize) -> Result<Range<isize>> {
        let checked = || {
            if count == 0 || self.size == 0 {
                return Some(0..0);
            }
            let count = isize::try_from(count).ok()?;
            count.checked_mul(self.size as isize)?;
            let last = self.extent.checked_mul(count - 1)?;
            let start = self.true_bounds.start.checked_add(last.min(0))?;
            let end = self.true_bounds.end.checked_add(last.max(0))?;
            end.checked_sub(start).map(|_| start..end)
        };
        let (size, extent) = (self.size, self.extent);
        checked().ok_or_else(|| {
            error!(
                Count,
                "{count} items of size {size} and extent {extent} overflow the address space"
            )
        })
    }

    /// Appends the layout to `out`, in bytes that follow the description's length.
    pub fn encode(&self, out: &mut Vec<u8>) {
        let mut encoder = Encoder { out, seen: HashMap::default() };
        let Range { start, end } = self.true_bounds;
        encoder.words([self.first, self.stride, self.size as isize, self.extent, start, end]);
        encoder.words([self.ascending.into()]);
        encoder.shape(&self.unit);
    }

    /// Rebuilds what [`Layout::encode`] wrote in a process of this job, and steps past it.
    pub fn decode(input: &mut &[u8]) -> Rc<Layout> {
        let mut decoder = Decoder { input, seen: Vec::new() };
        let [first, stride, size, extent, start, end, ascending] =
            std::array::from_fn(|_| decoder.word());
        let (unit, size) = (decoder.shape(), size as usize);
        Rc::new(Layout {
            first,
            unit,
            stride,
            size,
            extent,
            true_bounds: start..end,
            ascending: ascending != 0,
        })
    }
}

// A shape opens with one of these words, or with the length of a block.
const REPEAT: isize = -1;
const SAME_ITEMS: isize = -2;
const OWN_ITEMS: isize = -3;
/// Followed by the index of an earlier list: a shape that is used twice is written once.
const SEEN_LIST: isize = -4;

struct Encoder<'a> {
    out: &'a mut Vec<u8>,
    seen: HashMap<*const List, usize>,
}

impl Encoder<'_> {
    fn words(&mut self, words: impl IntoIterator<Item = isize>) {
        words.into_iter().for_each(|word| self.out.extend_from_slice(&word.to_le_bytes()));
    }

    fn shape(&mut self, shape: &Shape) {
        match shape {
            Shape::Block(len) => self.words([*len as isize]),
            Shape::Repeat(repeat) => {
                self.words([REPEAT, repeat.count as isize, repeat.stride]);
                self.shape(&repeat.item);
            }
            Shape::List(list) => self.list(list),
        }
    }

    fn list(&mut self, list: &List) {
        if let Some(&index) = self.seen.get(&(list as *const List)) {
            return self.words([SEEN_LIST, index as isize]);
        }
        let (len, same) = (list.offsets.len(), matches!(list.items, Items::Same(_)));
        self.words([if same { SAME_ITEMS } else { OWN_ITEMS }, len as isize]);
        for index in 0..if same { 1 } else { len } {
            list.with_item(index, |item| self.shape(item));
        }
        self.words(list.offsets.iter().copied());
        self.seen.insert(list, self.seen.len());
    }
}

struct Decoder<'a, 'b> {
    input: &'a mut &'b [u8],
    seen: Vec<Shape>,
}

impl Decoder<'_, '_> {
    fn word(&mut self) -> isize {
        let (word, rest) = self.input.split_first_chunk().expect("an encoded layout arrives whole");
        *self.input = rest;
        isize::from_le_bytes(*word)
    }

    fn shape(&mut self) -> Shape {
        match self.word() {
            REPEAT => {
                let (count, stride) = (self.word(), self.word());
                self.shape().repeat(count as usize, stride)
            }
            SEEN_LIST => {
                let index = self.word() as usize;
                self.seen[index].clone()
            }
            tag @ (SAME_ITEMS | OWN_ITEMS) => self.list(tag == SAME_ITEMS),
            len => Shape::Block(len as usize),
        }
    }

    fn list(&mut self, same: bool) -> Shape {
        let len = self.word() as usize;
        let mut items = Vec::new();
        for _ in 0..if same { 1 } else { len } {
            items.push(self.shape());
        }
        let pieces: Vec<_> =
            items.iter().cycle().take(len).map(|item| (self.word(), item.clone())).collect();
        let list = List::of(&pieces).expect("there is memory for a layout that has arrived");
        self.seen.push(list.clone());
        list
    }
}
