//! The memory attached to a dynamic window (MPI 5.0, section 12.2.4). The list lies in shared
//! memory, so that an origin on the node can check an access without the target's help.

use super::lock::Guard;
use crate::base::sync::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use crate::datatype::Buffer;
use crate::object::Errhandler;
use crate::transport::{Block, BlockAddress, Peer};
use crate::{Result, ensure, error};
use std::cell::RefCell;
use std::ops::Range;

pub(super) const FIRST_CAPACITY: usize = 16;

#[derive(Clone, Copy)]
#[repr(C)]
struct Region {
    start: usize,
    end: usize,
    /// The highest end of this and all earlier regions, which may overlap it.
    reach: usize,
}

/// Where the owner's list is now. The guard covers the other fields and the list.
#[derive(Default)]
#[repr(C)]
pub struct Directory {
    guard: Guard,
    offset: AtomicU64,
    capacity: AtomicUsize,
    count: AtomicUsize,
}

/// One process's view of a rank's list, in which regions are sorted by start and not empty.
pub struct Attached {
    owner: Peer,
    block: RefCell<Option<Block>>,
    /// The bases of the owner's empty regions, which matter only to `detach`.
    empty: RefCell<Vec<usize>>,
}

impl Attached {
    pub fn of(owner: Peer) -> Attached {
        Attached { owner, block: RefCell::default(), empty: RefCell::default() }
    }

    /// Shows `work` all the list's slots, and how many of them are in use.
    fn with_list<R>(
        &self,
        directory: &Directory,
        work: impl FnOnce(&mut [Region], usize) -> Result<R>,
    ) -> Result<R> {
        directory.guard.hold(|| {
            let capacity = directory.capacity.load(Relaxed);
            if capacity == 0 {
                return work(&mut [], 0);
            }
            let (offset, len) = (directory.offset.load(Relaxed), capacity * size_of::<Region>());
            let mut block = self.block.borrow_mut();
            let start = match &*block {
                Some(block) if block.address() == (BlockAddress { offset, len }) => block.start(),
                _ => block.insert(Block::map(self.owner, BlockAddress { offset, len })?).start(),
            };
            // SAFETY: the block holds this many regions, and the guard keeps everyone else out.
            let slots = unsafe { std::slice::from_raw_parts_mut(start.cast(), capacity) };
            work(slots, directory.count.load(Relaxed))
        })
    }

    fn grow(&self, directory: &Directory) -> Result<()> {
        let capacity = (2 * directory.capacity.load(Relaxed)).max(FIRST_CAPACITY);
        let larger = Block::allocate(capacity * size_of::<Region>())
            .map_err(|cause| error!(RmaAttach, "{}", cause.message()))?;
        self.with_list(directory, |slots, _| {
            // SAFETY: the new block is larger than the list, and nobody else knows of it yet.
            unsafe { larger.start().cast::<Region>().copy_from(slots.as_ptr(), slots.len()) };
            directory.offset.store(larger.address().offset, Relaxed);
            directory.capacity.store(capacity, Relaxed);
            Ok(())
        })?;
        self.block.replace(Some(larger));
        Ok(())
    }

    pub fn attach(
        &self,
        directory: &Directory,
        start: usize,
        len: usize,
        handler: &Errhandler,
    ) -> Result<()> {
        if len == 0 {
            self.empty.borrow_mut().push(start);
            return Ok(());
        }
        ensure!(start != 0, Arg, "base is NULL but size is {len}");
        let end = start.checked_add(len);
        let end = end.ok_or_else(|| error!(Size, "{len} bytes at {start:#x} wrap around"))?;
        if directory.count.load(Relaxed) == directory.capacity.load(Relaxed) {
            self.grow(directory)?;
        }
        let overlapped = self.with_list(directory, |slots, count| {
            Ok(beyond(&slots[..count], start).first().copied().filter(|next| next.start < end))
        })?;
        if let Some(Region { start: first, end: last, .. }) = overlapped {
            handler.tolerate(error!(
                RmaAttach,
                "{start:#x}..{end:#x} overlaps {first:#x}..{last:#x}, which is attached already"
            ))?;
        }
        self.with_list(directory, |slots, count| {
            let at = slots[..count].partition_point(|region| region.start <= start);
            slots.copy_within(at..count, at + 1);
            slots[at] = Region { start, end, reach: end };
            update_reach(&mut slots[..count + 1], at);
            directory.count.store(count + 1, Relaxed);
            Ok(())
        })
    }

    /// Of several regions at `start`, the one attached last goes.
    pub fn detach(&self, directory: &Directory, start: usize) -> Result<()> {
        let mut empty = self.empty.borrow_mut();
        if let Some(at) = empty.iter().rposition(|&base| base == start) {
            empty.swap_remove(at);
            return Ok(());
        }
        self.with_list(directory, |slots, count| {
            let after = slots[..count].partition_point(|region| region.start <= start);
            let at = after.checked_sub(1).filter(|&at| slots[at].start == start);
            let at = at.ok_or_else(|| error!(Base, "no memory is attached at {start:#x}"))?;
            slots.copy_within(after..count, at);
            update_reach(&mut slots[..count - 1], at);
            directory.count.store(count - 1, Relaxed);
            Ok(())
        })
    }

    /// Fails unless all the data of `memory` is attached on `rank`. Its gaps need not be.
    pub fn check(&self, directory: &Directory, memory: &Buffer, rank: usize) -> Result<()> {
        self.with_list(directory, |slots, count| {
            let regions = &slots[..count];
            if covers(regions, &memory.span()) {
                return Ok(());
            }
            let blocks = memory.blocks(0, memory.len());
            let mut blocks = blocks.map(|(at, len)| at.addr()..at.addr().wrapping_add(len));
            blocks.find(|block| !covers(regions, block)).map_or(Ok(()), |Range { start, end }| {
                Err(error!(
                    RmaRange,
                    "addresses {start:#x}..{end:#x} are not attached on rank {rank}"
                )
                .with_hint("in a dynamic window target_disp is an address from MPI_Get_address"))
            })
        })
    }
}

fn update_reach(regions: &mut [Region], first: usize) {
    let mut reach = regions[..first].last().map_or(0, |region| region.reach);
    for region in &mut regions[first..] {
        reach = reach.max(region.end);
        region.reach = reach;
    }
}

/// The list from the first region on that ends above `address`.
fn beyond(regions: &[Region], address: usize) -> &[Region] {
    &regions[regions.partition_point(|region| region.reach <= address)..]
}

fn covers(regions: &[Region], range: &Range<usize>) -> bool {
    let mut reached = range.start;
    for region in beyond(regions, range.start) {
        if region.start > reached || reached >= range.end {
            break;
        }
        reached = region.reach;
    }
    range.start < range.end && reached >= range.end
}
