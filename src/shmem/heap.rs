//! The symmetric heap. All PEs make the same calls, so each finds the same offsets by itself.

use super::map::{HEAP, Region};
use super::runtime::Runtime;
use crate::base::lock::Global;
use crate::base::report;
use crate::coll::plain;
use crate::{Result, ensure, error};
use range_alloc::RangeAllocator;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;
use std::ptr::null_mut;

/// Blocks never share a cache line.
pub(super) const GRAIN: usize = 64;
/// What every PE's heap starts at a multiple of, and so the most that a block can be aligned to.
pub(super) const LARGEST_ALIGNMENT: usize = 64 << 20;

struct Heap {
    region: Region,
    free: RangeAllocator<usize>,
    /// By the offset that the program knows: the bytes that were taken, with any padding in front.
    blocks: BTreeMap<usize, Range<usize>>,
    /// From here on nothing was ever given out, so it is zero without being touched.
    fresh: usize,
    has_warned: bool,
}

// SAFETY: used only inside the engine.
static CURRENT: Global<RefCell<Option<Heap>>> = unsafe { Global::new(RefCell::new(None)) };

pub(super) fn forget() {
    CURRENT.take();
}

fn with_heap<R>(runtime: &Runtime, work: impl FnOnce(&mut Heap) -> R) -> R {
    let region = runtime.map.regions[HEAP];
    work(CURRENT.borrow_mut().get_or_insert_with(|| {
        let free = RangeAllocator::new(0..region.len);
        Heap { region, free, blocks: BTreeMap::new(), fresh: 0, has_warned: false }
    }))
}

impl Heap {
    fn take(&mut self, len: usize, alignment: usize) -> Option<usize> {
        let padded =
            len.checked_next_multiple_of(GRAIN)?.checked_add(alignment.saturating_sub(GRAIN));
        let padded =
            padded.filter(|&it| it <= self.region.len && alignment <= LARGEST_ALIGNMENT)?;
        let taken = self.free.allocate_range(padded).ok()?;
        let offset = taken.start.next_multiple_of(alignment);
        self.fresh = self.fresh.max(taken.end);
        self.blocks.insert(offset, taken);
        Some(offset)
    }

    fn give_back(&mut self, offset: usize) {
        self.blocks.remove(&offset).into_iter().for_each(|taken| self.free.free_range(taken));
    }

    fn offset_of(&self, block: *mut u8) -> Result<usize> {
        let offset = block.addr().wrapping_sub(self.region.start.addr());
        let is_known = self.blocks.contains_key(&offset);
        ensure!(is_known, Base, "{block:p} did not come from shmem_malloc, or was freed already");
        Ok(offset)
    }

    fn resize(&mut self, offset: usize, len: usize) -> Option<usize> {
        let old_len = self.blocks[&offset].end - offset;
        if len <= old_len && len > old_len / 2 {
            return Some(offset);
        }
        let before = self.blocks.range(..offset).next_back().map_or(0, |it| it.1.end);
        let after = self.blocks.range(offset + 1..).next().map_or(self.region.len, |it| it.1.start);
        // The block is given up first only where that is sure to leave room.
        let moved = if len <= after - before {
            self.give_back(offset);
            self.take(len, GRAIN)?
        } else {
            self.take(len, GRAIN).inspect(|_| self.give_back(offset))?
        };
        let start = self.region.start;
        if moved != offset {
            // SAFETY: both ranges lie in the heap, and they may overlap.
            unsafe { start.add(moved).copy_from(start.add(offset), old_len.min(len)) };
        }
        Some(moved)
    }

    /// Few programs test for null, so the first failure is explained.
    fn pointer(
        &mut self,
        offset: Option<usize>,
        len: usize,
        alignment: usize,
        pe: usize,
    ) -> *mut u8 {
        if offset.is_none() && pe == 0 && !std::mem::replace(&mut self.has_warned, true) {
            let (size, free) = (self.region.len, self.free.total_available());
            report::say(match alignment > LARGEST_ALIGNMENT {
                true => format!(
                    "no symmetric block can be aligned to more than {LARGEST_ALIGNMENT} bytes"
                ),
                false => format!(
                    "the symmetric heap has no room for {len} bytes: {free} of its {size} are free\n  \
                     SHMEM_SYMMETRIC_SIZE sets its size"
                ),
            });
        }
        offset.map_or(null_mut(), |offset| self.region.start.wrapping_add(offset))
    }
}

/// A barrier that also proves that the heaps stay alike.
fn agree(runtime: &Runtime, block: Option<usize>, len: usize, alignment: usize) -> Result<()> {
    runtime.flush()?;
    let own = Some((block, len, alignment));
    let common =
        plain::allreduce(&runtime.world, own, |left, right| left.filter(|_| left == right))?;
    common.map(drop).ok_or_else(|| {
        let block = block.map_or("a new block".into(), |at| format!("the block at offset {at}"));
        error!(NotSame, "the PEs did not all make the same call on the symmetric heap")
            .with_hint(format!("this one asked for {len} bytes in {block}"))
    })
}

fn cover(runtime: &Runtime) -> Result<()> {
    runtime.windows.cover_heap(&runtime.world, with_heap(runtime, |heap| heap.fresh))
}

/// Null if `len` is 0 or there is no room.
pub fn allocate(len: usize, alignment: usize, is_zeroed: bool) -> Result<*mut u8> {
    let runtime = Runtime::get()?;
    if len == 0 {
        return Ok(null_mut());
    }
    ensure!(alignment.is_power_of_two(), Arg, "the alignment {alignment} is not a power of two");
    let block = with_heap(&runtime, |heap| {
        let (fresh, offset) = (heap.fresh, heap.take(len, alignment));
        let block = heap.pointer(offset, len, alignment, runtime.world.rank());
        if let Some(offset) = offset.filter(|_| is_zeroed) {
            // SAFETY: the block has `len` bytes.
            unsafe { block.write_bytes(0, len.min(fresh.saturating_sub(offset))) };
        }
        block
    });
    agree(&runtime, None, len, alignment)?;
    cover(&runtime).map(|()| block)
}

/// `shmem_realloc`, which with a `len` of 0 is `shmem_free`.
pub fn reallocate(block: *mut u8, len: usize) -> Result<*mut u8> {
    if block.is_null() {
        return allocate(len, 1, false);
    }
    let runtime = Runtime::get()?;
    let offset = with_heap(&runtime, |heap| heap.offset_of(block))?;
    agree(&runtime, Some(offset), len, 1)?;
    if len == 0 {
        with_heap(&runtime, |heap| heap.give_back(offset));
        return Ok(null_mut());
    }
    let moved = with_heap(&runtime, |heap| {
        let moved = heap.resize(offset, len);
        heap.pointer(moved, len, 1, runtime.world.rank())
    });
    plain::barrier(&runtime.world)?;
    cover(&runtime).map(|()| moved)
}
