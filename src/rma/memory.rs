//! `MPI_Alloc_mem`, and the record of which addresses the rest of the node can map.

use crate::base::lock::Global;
use crate::object::Info;
use crate::transport::{Block, BlockAddress};
use crate::{Result, ensure, error};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::mem::MaybeUninit;
use std::rc::{Rc, Weak};

/// What a block is aligned to without any padding, and all memory at least.
const BLOCK_ALIGNMENT: usize = 128;
/// The info key that asks `MPI_Alloc_mem` for memory that the node can map. It is not the default,
/// because a forked child would share such memory with its parent.
const SHARED_KEY: &str = "alloc_shm";
/// Programs use `MPI_Alloc_mem` like `malloc`, so it may take only a part of the pool and of the
/// process's mappings. Past either it gives private memory.
const LARGEST_POOLED: usize = 16 << 10;
const POOL_BUDGET: usize = 1 << 20;
const MAPPING_BUDGET: usize = 8192;

// SAFETY: used only inside the engine.
static POOLED_BYTES: Global<Cell<usize>> = unsafe { Global::new(Cell::new(0)) };
// SAFETY: used only inside the engine.
static MAPPINGS: Global<Cell<usize>> = unsafe { Global::new(Cell::new(0)) };
/// All live allocations, by their start.
// SAFETY: used only inside the engine.
static LIVE: Global<RefCell<BTreeMap<usize, Live>>> =
    unsafe { Global::new(RefCell::new(BTreeMap::new())) };

struct Live {
    allocation: Weak<Allocation>,
    /// The reference that `MPI_Free_mem` drops.
    users: Option<Rc<Allocation>>,
}

enum Backing {
    Pooled(Block),
    Mapped(Block),
    Private(Vec<MaybeUninit<u8>>),
}

/// A window keeps the allocation that it lies in alive, whenever the user frees it.
pub(super) struct Allocation {
    start: *mut u8,
    len: usize,
    backing: Backing,
}

/// The alignment that `info` asks for.
pub(super) fn alignment(info: Option<&Info>) -> Result<usize> {
    const KEY: &str = "mpi_minimum_memory_alignment";
    let Some(text) = info.and_then(|info| info.get(KEY)) else { return Ok(1) };
    let alignment = text.trim().parse().ok().filter(|bytes: &usize| bytes.is_power_of_two());
    alignment.ok_or_else(|| error!(InfoValue, "{KEY} is {text:?}, which is not a power of two"))
}

/// The bytes from which `len` aligned ones can be cut.
fn padded(len: usize, alignment: usize, given: usize) -> usize {
    len.max(1).saturating_add(if alignment > given { alignment } else { 0 })
}

impl Allocation {
    /// Memory that the node can map, or an error.
    pub fn shared(len: usize, alignment: usize) -> Result<Rc<Allocation>> {
        let block = Block::allocate(padded(len, alignment, BLOCK_ALIGNMENT))?;
        MAPPINGS.set(MAPPINGS.get() + 1);
        Ok(Allocation::register(Backing::Mapped(block), len, alignment))
    }

    /// Memory that the node can map if there is any to spare, and else private memory.
    pub fn preferably_shared(len: usize, alignment: usize) -> Result<Rc<Allocation>> {
        let bytes = padded(len, alignment, BLOCK_ALIGNMENT);
        if bytes > LARGEST_POOLED {
            if MAPPINGS.get() < MAPPING_BUDGET
                && let Ok(allocation) = Allocation::shared(len, alignment)
            {
                return Ok(allocation);
            }
        } else if POOLED_BYTES.get() < POOL_BUDGET
            && let Some(block) = Block::pooled(bytes.next_multiple_of(BLOCK_ALIGNMENT))
        {
            POOLED_BYTES.set(POOLED_BYTES.get() + block.address().len);
            return Ok(Allocation::register(Backing::Pooled(block), len, alignment));
        }
        Allocation::private(len, alignment)
    }

    fn private(len: usize, alignment: usize) -> Result<Rc<Allocation>> {
        let mut memory = Vec::new();
        let alignment = alignment.max(BLOCK_ALIGNMENT);
        let reserved = memory.try_reserve_exact(padded(len, alignment, 1)).is_ok();
        ensure!(reserved, NoMem, "there is no memory for {len} bytes");
        Ok(Allocation::register(Backing::Private(memory), len, alignment))
    }

    fn register(mut backing: Backing, len: usize, alignment: usize) -> Rc<Allocation> {
        let first = match &mut backing {
            Backing::Pooled(block) | Backing::Mapped(block) => block.start(),
            Backing::Private(memory) => memory.as_mut_ptr().cast(),
        };
        let start = first.wrapping_add(first.addr().wrapping_neg() % alignment);
        let allocation = Rc::new(Allocation { start, len, backing });
        LIVE.borrow_mut()
            .insert(start.addr(), Live { allocation: Rc::downgrade(&allocation), users: None });
        allocation
    }

    /// The allocation that holds all of `len` bytes at `base`.
    pub fn around(base: *mut u8, len: usize) -> Option<Rc<Allocation>> {
        let nearest = LIVE.borrow().range(..=base.addr()).next_back()?.1.allocation.upgrade()?;
        let end = (base.addr() - nearest.start.addr()).checked_add(len)?;
        (end <= nearest.len).then_some(nearest)
    }

    /// Keeps it until [`free`].
    fn give_to_user(self: Rc<Self>) -> *mut u8 {
        let start = self.start;
        LIVE.borrow_mut().get_mut(&start.addr()).expect("it is registered").users = Some(self);
        start
    }

    pub fn start(&self) -> *mut u8 {
        self.start
    }

    /// How other processes of the node can map `len` bytes at `base`, which lie in this allocation.
    pub fn address_of(&self, base: *mut u8, len: usize) -> Option<BlockAddress> {
        let (Backing::Pooled(block) | Backing::Mapped(block)) = &self.backing else { return None };
        let offset = block.address().offset + (base.addr() - block.start().addr()) as u64;
        Some(BlockAddress { offset, len })
    }
}

impl Drop for Allocation {
    fn drop(&mut self) {
        LIVE.borrow_mut().remove(&self.start.addr());
        match &self.backing {
            Backing::Pooled(block) => POOLED_BYTES.set(POOLED_BYTES.get() - block.address().len),
            Backing::Mapped(_) => MAPPINGS.set(MAPPINGS.get() - 1),
            Backing::Private(_) => {}
        }
    }
}

/// `MPI_Alloc_mem`.
pub fn allocate(len: usize, info: Option<&Info>) -> Result<*mut u8> {
    let shared = info.and_then(|info| info.get(SHARED_KEY)).is_some_and(|on| on.trim() == "true");
    let allocate = if shared { Allocation::preferably_shared } else { Allocation::private };
    Ok(allocate(len, alignment(info)?)?.give_to_user())
}

/// Zeroed pages that the node can map, which last until [`free`].
pub fn allocate_shared_pages(len: usize, alignment: usize) -> Result<(*mut u8, BlockAddress)> {
    let allocation = Allocation::shared(len.max(LARGEST_POOLED + 1), alignment)?;
    let address = allocation.address_of(allocation.start, len);
    Ok((allocation.give_to_user(), address.expect("shared memory has an address")))
}

/// `MPI_Free_mem`. Like `free`, it accepts a null pointer.
pub fn free(base: *mut u8) -> Result<()> {
    let users = LIVE.borrow_mut().get_mut(&base.addr()).and_then(|live| live.users.take());
    let known = base.is_null() || users.is_some();
    ensure!(known, Base, "{base:p} did not come from MPI_Alloc_mem, or was freed already");
    Ok(())
}
