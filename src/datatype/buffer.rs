//! Items of a datatype at an address, seen as a packed stream of bytes.

use super::cursor::{Blocks, Run};
use super::moves::{self, Strided};
use super::{Datatype, Layout, pack};
use crate::{Result, error};
use std::mem::MaybeUninit;
use std::ops::Range;
use std::rc::Rc;

/// No process has memory below this address, so data there comes from a null pointer.
const FIRST_MAPPED_ADDRESS: isize = 4096;
/// From this many bytes on, a block or a loop is worth a search in the other side's layout.
const LONG_RUN: usize = 256;
/// Two unlike, finely cut layouts are copied through this many bytes, which stay in the L1 cache.
pub(super) const STAGE: usize = 4096;

/// A contiguous buffer has no layout, and its `base` is the address of its first byte.
#[derive(Clone, Debug)]
pub struct Buffer {
    base: *mut u8,
    len: usize,
    layout: Option<Rc<Layout>>,
}

impl Buffer {
    /// # Safety
    /// The items stay valid while the buffer is used, and are writable if it is written.
    #[inline(always)]
    pub unsafe fn new(base: *const u8, count: usize, datatype: &Datatype) -> Result<Buffer> {
        // SAFETY: the same promise.
        if let Some(plain) = unsafe { Buffer::plain(base, count, datatype) } {
            return Ok(plain);
        }
        // The buffer is built here: one returned through memory would stall the case above too.
        Buffer::check_items(base, count, datatype)?;
        // SAFETY: the span fits, and the caller vouches for the rest.
        Ok(unsafe { Buffer::from_layout(base, count, datatype.any_layout()) })
    }

    /// [`Buffer::new`], if the items are evidently valid and one block.
    ///
    /// # Safety
    /// As for [`Buffer::new`].
    #[inline(always)]
    pub unsafe fn plain(base: *const u8, count: usize, datatype: &Datatype) -> Option<Buffer> {
        let len = datatype.plain_len(count).filter(|_| !base.is_null())?;
        Some(Buffer { base: base.cast_mut(), len, layout: None })
    }

    #[inline(never)]
    fn check_items(base: *const u8, count: usize, datatype: &Datatype) -> Result<()> {
        let span = datatype.committed_layout()?.span(count)?;
        if base.is_null() && !span.is_empty() && span.start < FIRST_MAPPED_ADDRESS {
            return Err(error!(Buffer, "the buffer is NULL but the count is {count}")
                .with_hint("MPI_BOTTOM needs a datatype whose displacements are addresses"));
        }
        if crate::tools::check::is_on() {
            // SAFETY: the span fits, and the bytes are not touched.
            unsafe { Buffer::from_layout(base, count, datatype.any_layout()) }
                .note_handle_of(datatype);
        }
        Ok(())
    }

    /// # Safety
    /// As for [`Buffer::new`], and `layout.span(count)` succeeds. If only [`Buffer::blocks`] is
    /// used, `base` may be any number, such as an offset in a file.
    #[inline(always)]
    pub unsafe fn from_layout(base: *const u8, count: usize, layout: &Rc<Layout>) -> Buffer {
        let (base, len) = (base.cast_mut(), count * layout.size());
        if len == 0 {
            Buffer::empty()
        } else if layout.is_contiguous(len) {
            Buffer { base: base.wrapping_offset(layout.first), len, layout: None }
        } else {
            Buffer { base, len, layout: Some(layout.clone()) }
        }
    }

    /// # Safety
    /// As for [`Buffer::new`].
    #[inline(always)]
    pub unsafe fn bytes(base: *const u8, len: usize) -> Buffer {
        Buffer { base: base.cast_mut(), len, layout: None }
    }

    #[inline(always)]
    pub fn empty() -> Buffer {
        Buffer { base: std::ptr::dangling_mut(), len: 0, layout: None }
    }

    /// The length of the packed stream in bytes.
    #[inline(always)]
    pub fn len(&self) -> usize {
        self.len
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    #[inline(always)]
    pub fn contiguous(&self) -> Option<*mut u8> {
        self.layout.is_none().then_some(self.base)
    }

    /// The address that [`Buffer::layout`] counts from, or that of the first byte if it has none.
    #[inline(always)]
    pub fn base(&self) -> *mut u8 {
        self.base
    }

    /// `None` if the buffer is contiguous.
    #[inline(always)]
    pub fn layout(&self) -> Option<&Rc<Layout>> {
        self.layout.as_ref()
    }

    /// The addresses from the lowest byte to just past the highest.
    #[inline(always)]
    pub fn span(&self) -> Range<usize> {
        let span = self.layout.as_ref().map_or(0..self.len as isize, |layout| {
            layout
                .span(self.len.div_ceil(layout.size()))
                .expect("it was checked when the buffer was made")
        });
        self.base.addr().wrapping_add_signed(span.start)
            ..self.base.addr().wrapping_add_signed(span.end)
    }

    /// `len` bytes of the stream from `offset` on, which must be where an item starts.
    #[inline(always)]
    pub fn slice(&self, offset: usize, len: usize) -> Buffer {
        self.check(offset, len);
        let Some(layout) = &self.layout else {
            return Buffer { base: self.base.wrapping_add(offset), len, layout: None };
        };
        assert!(offset.is_multiple_of(layout.size()), "a slice starts at an item");
        let base = self
            .base
            .wrapping_offset(layout.extent().wrapping_mul((offset / layout.size()) as isize));
        match len == 0 || layout.is_contiguous(len) {
            true => Buffer { base: base.wrapping_offset(layout.first), len, layout: None },
            false => Buffer { base, len, layout: Some(layout.clone()) },
        }
    }

    pub fn blocks(&self, offset: usize, len: usize) -> Blocks<'_> {
        self.check(offset, len);
        Blocks::new(self.layout.as_deref(), self.base, offset, len)
    }

    /// Fills `out` from the stream, starting at byte `offset`.
    #[inline(always)]
    pub fn pack(&self, offset: usize, out: &mut [u8]) {
        // SAFETY: `out` is writable.
        unsafe { self.transfer::<true>(offset, out.len(), out.as_mut_ptr()) }
    }

    /// Writes `data` to the stream, starting at byte `offset`.
    #[inline(always)]
    pub fn unpack(&self, offset: usize, data: &[u8]) {
        // SAFETY: unpacking only reads `data`.
        unsafe { self.transfer::<false>(offset, data.len(), data.as_ptr().cast_mut()) }
    }

    pub fn to_vec(&self) -> Vec<u8> {
        let mut packed = Vec::with_capacity(self.len);
        // SAFETY: packing initialises all of the capacity that was asked for.
        unsafe {
            self.transfer::<true>(0, self.len, packed.as_mut_ptr());
            packed.set_len(self.len);
        }
        packed
    }

    /// Copies the first `len` bytes of the stream of `source` to the start of this one.
    #[inline(always)]
    pub fn copy_from(&self, source: &Buffer, len: usize) {
        self.copy_range(0, source, 0, len)
    }

    #[inline]
    pub fn copy_range(&self, offset: usize, source: &Buffer, source_offset: usize, len: usize) {
        self.check(offset, len);
        source.check(source_offset, len);
        // SAFETY: both ranges were just checked.
        unsafe {
            match (&self.layout, &source.layout) {
                (None, _) => {
                    source.transfer::<true>(source_offset, len, self.base.wrapping_add(offset))
                }
                (_, None) => {
                    self.transfer::<false>(offset, len, source.base.wrapping_add(source_offset))
                }
                (Some(to), Some(from)) => {
                    copy_layouts(Side(self, to, offset), Side(source, from, source_offset), len)
                }
            }
        }
    }

    #[inline(always)]
    fn check(&self, offset: usize, len: usize) {
        assert!(
            offset <= self.len && len <= self.len - offset,
            "the range lies outside the buffer"
        );
    }

    /// # Safety
    /// `len` bytes at `packed` are valid, and writable when packing.
    #[inline(always)]
    unsafe fn transfer<const PACK: bool>(&self, offset: usize, len: usize, packed: *mut u8) {
        self.check(offset, len);
        // SAFETY: the range lies in the buffer, whose maker vouched for it.
        unsafe {
            match &self.layout {
                None => {
                    let (to, from) =
                        moves::direct::<PACK, _>(self.base.wrapping_add(offset), packed);
                    moves::block(to, from, len)
                }
                Some(layout) => transfer_laid_out::<PACK>(layout, self.base, offset, len, packed),
            }
        }
    }
}

#[inline(never)]
unsafe fn transfer_laid_out<const PACK: bool>(
    layout: &Layout,
    base: *mut u8,
    offset: usize,
    len: usize,
    packed: *mut u8,
) {
    let memory = Strided { at: base.wrapping_offset(layout.first), stride: layout.stride };
    if len > 0 {
        // SAFETY: the caller's promise is passed on.
        unsafe { pack::stream::<PACK>(&layout.unit, memory, offset, len, packed) }
    }
}

/// A buffer, its layout, and a place in its stream.
#[derive(Clone, Copy)]
struct Side<'a>(&'a Buffer, &'a Layout, usize);

impl Side<'_> {
    /// The whole blocks that come next at a fixed stride: their places, width and count.
    fn strided(self, done: usize) -> Option<(Strided, usize, usize)> {
        match Run::at(self.1, self.0.base, self.2 + done) {
            (Run::Strided { places, width, count }, 0) => Some((places, width, count)),
            _ => None,
        }
    }

    fn has_long_blocks(self) -> bool {
        self.1.unit.size() / LONG_RUN >= self.1.unit.blocks()
    }

    /// Packs the other side into this side's blocks, or unpacks it from them.
    unsafe fn by_block<const PACK: bool>(self, other: Side, done: usize, len: usize) {
        let mut offset = other.2 + done;
        for (at, len) in self.0.blocks(self.2 + done, len) {
            // SAFETY: the block is part of this side's buffer.
            unsafe { other.0.transfer::<PACK>(offset, len, at) };
            offset += len;
        }
    }
}

/// # Safety
/// Both sides have `len` more bytes.
unsafe fn copy_layouts(to: Side, from: Side, len: usize) {
    let mut done = 0;
    // SAFETY: every step stays within `len` bytes of both streams, and within the stage.
    unsafe {
        while done < len
            && let (Some((target, width, room)), Some((source, source_width, count))) =
                (to.strided(done), from.strided(done))
            && width == source_width
            && let count = count.min(room).min((len - done) / width)
            && count * width >= LONG_RUN.min(len - done)
        {
            moves::strided(target, source, width, count);
            done += count * width;
        }
        if done == len {
            return;
        }
        if to.has_long_blocks() {
            to.by_block::<true>(from, done, len - done);
        } else if from.has_long_blocks() {
            from.by_block::<false>(to, done, len - done);
        } else {
            let mut stage = MaybeUninit::<[u8; STAGE]>::uninit();
            for done in (done..len).step_by(STAGE) {
                let step = STAGE.min(len - done);
                from.0.transfer::<true>(from.2 + done, step, stage.as_mut_ptr().cast());
                to.0.transfer::<false>(to.2 + done, step, stage.as_mut_ptr().cast());
            }
        }
    }
}
