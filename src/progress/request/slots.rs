//! The table of requests. Each slot belongs to a VCI, which has a list of its free ones.

use super::slot::{Extra, Phase, Slot};
use crate::base::memory;
use crate::datatype::Buffer;
use crate::object::Handle;
use crate::tools::check::Site;
use crate::{Result, ensure};
use std::cell::{Cell, RefCell, RefMut, UnsafeCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// Slots are made, and pass between VCIs, so many at a time. Those of one VCI then share few cache
/// lines with another's.
const CHUNK: usize = 64;

pub(super) struct Entry {
    /// Changed only by the engine, so that a thread in any VCI may read it.
    pub vci: Cell<usize>,
    pub slot: RefCell<Slot>,
}

pub struct Slots {
    chunks: UnsafeCell<Vec<&'static [Entry; CHUNK]>>,
    /// Under `--check`: the call that made each operation's request, by index.
    pub(super) sites: RefCell<BTreeMap<usize, Rc<Site>>>,
    /// Whether the program has freed a receive that was pending. Its message would have to free the
    /// slot, which only the engine may do.
    pub(super) has_freed_receives: Cell<bool>,
}

pub struct FreeList {
    first: Cell<Handle>,
    len: Cell<usize>,
}

impl FreeList {
    pub const fn new() -> FreeList {
        FreeList { first: Cell::new(Handle::predefined(0)), len: Cell::new(0) }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.len.get() == 0
    }

    #[inline(always)]
    fn push(&self, slot: &mut Slot) {
        slot.other = self.first.replace(slot.handle);
        self.len.update(|len| len + 1);
    }

    /// Returns what the slot held, whose drop may free other requests.
    #[inline(always)]
    pub(super) fn vacate(&self, slot: &mut Slot) -> Extra {
        (slot.handle, slot.phase) = (slot.handle.successor(), Phase::Free);
        if slot.buffer.layout().is_some() {
            slot.buffer = Buffer::empty();
        }
        self.push(slot);
        std::mem::take(&mut slot.extra)
    }
}

impl Slots {
    pub const fn new() -> Slots {
        Slots {
            chunks: UnsafeCell::new(Vec::new()),
            sites: RefCell::new(BTreeMap::new()),
            has_freed_receives: Cell::new(false),
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, index: usize) -> Option<&'static Entry> {
        // SAFETY: only `grow` writes, in the engine, and no method lends the vector.
        Some(&unsafe { &*self.chunks.get() }.get(index / CHUNK)?[index % CHUNK])
    }

    #[inline(always)]
    pub(super) fn at(&self, index: usize) -> &'static Entry {
        self.get(index).expect("a request has a slot")
    }

    pub(super) fn len(&self) -> usize {
        // SAFETY: as in `get`.
        unsafe { &*self.chunks.get() }.len() * CHUNK
    }

    /// The list must not be empty.
    #[inline(always)]
    pub(super) fn pop(&self, free: &FreeList) -> RefMut<'static, Slot> {
        let slot = self.at(free.first.get().index()).slot.borrow_mut();
        free.first.set(slot.other);
        free.len.update(|len| len - 1);
        slot
    }

    /// Fills the empty list of a VCI: from the longest of `all` if that has slots to spare.
    #[cold]
    pub(super) fn refill<'a>(
        &self,
        all: impl Iterator<Item = &'a FreeList>,
        (free, vci): (&FreeList, usize),
    ) -> Result<()> {
        let longest = all.max_by_key(|other| other.len.get()).unwrap_or(free);
        let spare = longest.len.get();
        if spare < 16 * CHUNK && (spare == 0 || self.len() < Handle::LIMIT) {
            return self.grow(free, vci);
        }
        for _ in 0..spare.min(CHUNK) {
            let slot = &mut *self.pop(longest);
            self.at(slot.handle.index()).vci.set(vci);
            free.push(slot);
        }
        Ok(())
    }

    /// The very first slot is that of the request which is always complete.
    pub fn grow(&self, free: &FreeList, vci: usize) -> Result<()> {
        let (first, limit) = (self.len(), Handle::LIMIT);
        ensure!(first < limit, NoMem, "{limit} requests are pending, which is the limit");
        let entry = |index: usize| Entry {
            vci: Cell::new(vci),
            slot: RefCell::new(Slot::free(Handle::from_bits(index as u32))),
        };
        // SAFETY: the engine is alone, and nothing below reads the table.
        let chunks = unsafe { &mut *self.chunks.get() };
        memory::reserve(chunks, 1, "blocks of requests")?;
        let chunk = memory::collect((first..first + CHUNK).map(entry), "more requests")?.leak();
        for entry in chunk.iter_mut().rev() {
            match entry.slot.get_mut() {
                slot if slot.handle.index() == 0 => slot.phase = Phase::Done,
                slot => free.push(slot),
            }
        }
        chunks.extend(chunk.first_chunk());
        Ok(())
    }
}
