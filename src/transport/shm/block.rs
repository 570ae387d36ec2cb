//! Blocks of shared memory that any process of the node can reach by their offset, without the
//! owner's help. They serve windows and on-node collectives.

use super::free_ranges::FreeRanges;
use super::mapping::Mapping;
use super::segment::{self, Addresses, PAGE};
use super::segments;
use crate::base::lock::Global;
use crate::transport::Peer;
use crate::{Result, ensure, error};
use bytemuck::{Pod, Zeroable};
use rustix::fs::FallocateFlags;
use std::cell::{LazyCell, RefCell};
use std::rc::Rc;
use std::sync::atomic::AtomicU64;

/// Blocks never share a pair of cache lines.
const GRAIN: usize = 128;
/// Larger blocks lie in the heap.
const LARGEST_POOLED_BY_DEFAULT: usize = 16 << 10;

type Allocator = Global<LazyCell<RefCell<FreeRanges>>>;
// SAFETY: used only inside the engine.
static POOL: Allocator = unsafe {
    Global::new(LazyCell::new(|| RefCell::new(FreeRanges::new(segments::own_mailbox().pool()))))
};
// SAFETY: used only inside the engine.
static FRONT_POOL: Allocator = unsafe {
    Global::new(LazyCell::new(|| {
        RefCell::new(FreeRanges::new(segments::own_mailbox().front_pool()))
    }))
};
// SAFETY: used only inside the engine.
static HEAP: Allocator = unsafe {
    Global::new(LazyCell::new(|| RefCell::new(FreeRanges::new(segments::own_mailbox().heap()))))
};

/// Where a block lies in its owner's segment.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, Pod, Zeroable, serde::Serialize, serde::Deserialize,
)]
#[repr(C)]
pub struct BlockAddress {
    pub offset: u64,
    pub len: usize,
}

/// A block as this process sees it. When its owner drops it the memory is reused, so the owner must
/// know that the others have finished with it.
#[derive(Debug)]
pub struct Block {
    start: *mut u8,
    address: BlockAddress,
    /// `None` if the block lies in a pool.
    mapping: Option<Mapping>,
    owned: bool,
    /// Keeps the pool mapped.
    _addresses: Option<Rc<Addresses>>,
}

impl Block {
    /// Zeroed memory, aligned to 128 bytes, and to a page if it is over 16 KiB.
    pub fn allocate(len: usize) -> Result<Block> {
        if let Some(block) =
            (len <= LARGEST_POOLED_BY_DEFAULT).then(|| Block::pooled(len)).flatten()
        {
            return Ok(block);
        }
        // The file is sparse, so an impossible size would otherwise fail only when touched.
        let system = rustix::system::sysinfo();
        let memory = (system.totalram + system.totalswap) as usize * system.mem_unit as usize;
        ensure!(len <= memory, NoMem, "{len} bytes were asked for, and this host has {memory}");
        let span = span(len, PAGE);
        let Some(offset) = HEAP.borrow_mut().take(span) else {
            return Err(error!(NoMem, "no room for {len} more bytes of shared memory")
                .with_hint("a rank may have 4 TiB, and a job on one host what ulimit -f allows"));
        };
        let mut block = Block::map(Peer::me(), BlockAddress { offset, len })
            .inspect_err(|_| HEAP.borrow_mut().give_back(offset, span))?;
        block.owned = true;
        Ok(block)
    }

    /// Like [`Block::allocate`], from this rank's pool alone. It costs no mapping here or
    /// in the processes that use it.
    pub fn pooled(len: usize) -> Option<Block> {
        Block::from_pool(&POOL, len)
    }

    /// [`Block::pooled`], for a few small blocks that every rank of the node will touch.
    pub fn for_everyone(len: usize) -> Option<Block> {
        Block::from_pool(&FRONT_POOL, len).or_else(|| Block::pooled(len))
    }

    fn from_pool(pool: &Allocator, len: usize) -> Option<Block> {
        let offset = pool.borrow_mut().take(span(len, GRAIN))?;
        let start = segments::own_mailbox().segment.mapped(offset, len)?;
        Some(Block {
            start,
            address: BlockAddress { offset, len },
            mapping: None,
            owned: true,
            _addresses: None,
        })
    }

    /// Reaches a block of `owner`, or any part of one.
    pub fn map(owner: Peer, address: BlockAddress) -> Result<Block> {
        let segment = segments::mailbox(owner)?.segment;
        if let Some(start) = segment.mapped(address.offset, address.len) {
            return Ok(Block {
                start,
                address,
                mapping: None,
                owned: false,
                _addresses: segment.addresses(),
            });
        }
        let mapping = Mapping::of(segment, address.offset, address.len)?;
        Ok(Block {
            start: mapping.start(),
            address,
            mapping: Some(mapping),
            owned: false,
            _addresses: None,
        })
    }

    #[inline(always)]
    pub fn start(&self) -> *mut u8 {
        self.start
    }

    pub fn address(&self) -> BlockAddress {
        self.address
    }

    /// The `T` that lies `offset` bytes into the block.
    #[inline(always)]
    pub fn view<T: segment::Shared>(&self, offset: usize) -> &T {
        let place = self.start.wrapping_add(offset).cast::<T>();
        assert!(offset + size_of::<T>() <= self.address.len && place.is_aligned());
        // SAFETY: it is inside the block and aligned, and `Shared` vouches for the contents.
        unsafe { &*place }
    }

    /// The `count` words that lie `offset` bytes into the block.
    #[inline]
    pub fn words(&self, offset: usize, count: usize) -> &[AtomicU64] {
        let first = self.start.wrapping_add(offset).cast::<AtomicU64>();
        assert!(offset + count * size_of::<AtomicU64>() <= self.address.len && first.is_aligned());
        // SAFETY: they are inside the block, aligned and atomic.
        unsafe { std::slice::from_raw_parts(first, count) }
    }

    /// Returns the memory zeroed, as the next owner expects it.
    fn give_back(&self) {
        let BlockAddress { offset, len } = self.address;
        let (allocator, grain) = match self.mapping {
            Some(_) => (&HEAP, PAGE),
            None if segments::own_mailbox().front_pool().contains(&offset) => (&FRONT_POOL, GRAIN),
            None => (&POOL, GRAIN),
        };
        let span = span(len, grain);
        let hole = FallocateFlags::PUNCH_HOLE | FallocateFlags::KEEP_SIZE;
        // The pool stays mapped in every process, where a network device may have pinned its pages.
        // After a hole, the device would go on using the old ones.
        if self.mapping.is_none()
            || rustix::fs::fallocate(segments::descriptor(), hole, offset, span).is_err()
        {
            // SAFETY: we own these bytes, and they are still mapped.
            unsafe { self.start.write_bytes(0, len) };
        }
        allocator.borrow_mut().give_back(offset, span);
    }
}

fn span(len: usize, grain: usize) -> u64 {
    len.max(1).next_multiple_of(grain) as u64
}

impl Drop for Block {
    fn drop(&mut self) {
        if self.owned {
            self.give_back();
        }
    }
}
