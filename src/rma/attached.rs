//! The memory attached to a dynamic window (MPI 5.0, section 12.2.4). The list lies in shared
//! memory, so that an origin on the node can check an access without the target's help.

use super::lock::Guard;
use super::region_tree::{NONE, Node, RegionTree};
use crate::base::sync::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use crate::datatype::Buffer;
use crate::object::Errhandler;
use crate::transport::{Block, BlockAddress, Peer};
use crate::{Result, ensure, error};
use std::cell::RefCell;
use std::collections::btree_map::{BTreeMap, Entry};
use std::ops::Range;

const FIRST_CAPACITY: usize = 4;

/// Where the owner's list is now. The guard covers the other fields and the list.
#[derive(Default)]
#[repr(C)]
pub struct Directory {
    guard: Guard,
    offset: AtomicU64,
    capacity: AtomicUsize,
    root: AtomicUsize,
}

/// One process's view of a rank's list, in which no region is empty.
pub struct Attached {
    owner: Peer,
    block: RefCell<Option<Block>>,
    /// The owner's slots that hold no node.
    free_slots: RefCell<Vec<usize>>,
    /// How many empty regions the owner has at each base. They matter only to `detach`.
    empty: RefCell<BTreeMap<usize, usize>>,
}

impl Attached {
    pub fn of(owner: Peer) -> Attached {
        Attached {
            owner,
            block: RefCell::default(),
            free_slots: RefCell::default(),
            empty: RefCell::default(),
        }
    }

    fn with_list<R>(
        &self,
        directory: &Directory,
        work: impl FnOnce(&mut RegionTree) -> Result<R>,
    ) -> Result<R> {
        directory.guard.hold(|| {
            let capacity = directory.capacity.load(Relaxed);
            if capacity == 0 {
                return work(&mut RegionTree { slots: &mut [], root: NONE });
            }
            let (offset, len) = (directory.offset.load(Relaxed), capacity * size_of::<Node>());
            let mut block = self.block.borrow_mut();
            let start = match &*block {
                Some(block) if block.address() == (BlockAddress { offset, len }) => block.start(),
                _ => block.insert(Block::map(self.owner, BlockAddress { offset, len })?).start(),
            };
            // SAFETY: the block holds this many nodes, and the guard keeps everyone else out.
            let slots = unsafe { std::slice::from_raw_parts_mut(start.cast(), capacity) };
            let mut tree = RegionTree { slots, root: directory.root.load(Relaxed) };
            let result = work(&mut tree);
            directory.root.store(tree.root, Relaxed);
            result
        })
    }

    pub(super) fn has_room(&self, directory: &Directory) -> Result<bool> {
        let free = self.free_slots.borrow().len();
        self.with_list(directory, |tree| Ok(free >= tree.slots_for_insertion()))
    }

    fn grow(&self, directory: &Directory) -> Result<()> {
        let before = directory.capacity.load(Relaxed);
        let capacity = (2 * before).max(FIRST_CAPACITY);
        let larger = Block::allocate(capacity * size_of::<Node>())
            .map_err(|cause| error!(RmaAttach, "{}", cause.message()))?;
        self.with_list(directory, |RegionTree { slots, .. }| {
            // SAFETY: the new block is larger than the list, and nobody else knows of it yet.
            unsafe { larger.start().cast::<Node>().copy_from(slots.as_ptr(), slots.len()) };
            directory.offset.store(larger.address().offset, Relaxed);
            directory.capacity.store(capacity, Relaxed);
            Ok(())
        })?;
        self.block.replace(Some(larger));
        self.free_slots.borrow_mut().extend((before.max(NONE + 1)..capacity).rev());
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
            *self.empty.borrow_mut().entry(start).or_default() += 1;
            return Ok(());
        }
        ensure!(start != 0, Arg, "base is NULL but size is {len}");
        let end = start.checked_add(len);
        let end = end.ok_or_else(|| error!(Size, "{len} bytes at {start:#x} wrap around"))?;
        let furthest = self.with_list(directory, |tree| Ok(tree.furthest_from(end - 1)))?;
        if let Some(Range { start: first, end: last }) = furthest.filter(|it| it.end > start) {
            handler.tolerate(error!(
                RmaAttach,
                "{start:#x}..{end:#x} overlaps {first:#x}..{last:#x}, which is attached already"
            ))?;
        }
        if !self.has_room(directory)? {
            self.grow(directory)?;
        }
        self.with_list(directory, |tree| {
            tree.insert(start..end, &mut self.free_slots.borrow_mut());
            Ok(())
        })
    }

    /// Of several regions at `start`, the one attached last goes.
    pub fn detach(&self, directory: &Directory, start: usize) -> Result<()> {
        if let Entry::Occupied(mut empty) = self.empty.borrow_mut().entry(start) {
            *empty.get_mut() -= 1;
            if *empty.get() == 0 {
                empty.remove();
            }
            return Ok(());
        }
        let free = &mut self.free_slots.borrow_mut();
        let is_removed = self.with_list(directory, |tree| Ok(tree.remove(start, free)))?;
        ensure!(is_removed, Base, "no memory is attached at {start:#x}");
        Ok(())
    }

    /// Fails unless all the data of `memory` is attached on `rank`. Its gaps need not be.
    pub fn check(&self, directory: &Directory, memory: &Buffer, rank: usize) -> Result<()> {
        self.with_list(directory, |tree| {
            if tree.covers(&memory.span()) {
                return Ok(());
            }
            let blocks = memory.blocks(0, memory.len());
            let mut blocks = blocks.map(|(at, len)| at.addr()..at.addr().wrapping_add(len));
            blocks.find(|block| !tree.covers(block)).map_or(Ok(()), |Range { start, end }| {
                Err(error!(
                    RmaRange,
                    "addresses {start:#x}..{end:#x} are not attached on rank {rank}"
                )
                .with_hint("in a dynamic window target_disp is an address from MPI_Get_address"))
            })
        })
    }
}
