//! Transfers of equally spaced blocks.

use super::map::Map;
use super::runtime::Symmetric;
use super::transfer::{Direction, through_window};
use crate::base::lock::Global;
use crate::datatype::{self, Basic, Buffer, Datatype, Recipe, Strided};
use crate::{Result, ensure, error};
use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;

/// A window sends a target each layout once, so the latest few are kept.
const KEPT_DATATYPES: usize = 8;

// SAFETY: used only inside the engine.
static DATATYPES: Global<RefCell<VecDeque<Rc<Datatype>>>> =
    unsafe { Global::new(RefCell::new(VecDeque::new())) };

/// `count` blocks of `length` elements, which start `stride` elements apart.
#[derive(Clone, Copy)]
pub struct Blocks {
    pub count: usize,
    pub length: usize,
    pub stride: isize,
    /// The bytes of an element.
    pub width: usize,
}

/// The same in bytes.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    count: usize,
    block: usize,
    stride: isize,
    /// From the first block to the lowest byte, and from there past the highest.
    lowest: isize,
    len: usize,
}

impl Blocks {
    #[inline(always)]
    fn measure(self) -> Option<Extent> {
        let block = self.length.checked_mul(self.width)?;
        let count = if block == 0 { 0 } else { self.count };
        if count.checked_mul(block)? == 0 {
            return Some(Extent { count, block, stride: 0, lowest: 0, len: 0 });
        }
        let stride = self.stride.checked_mul(self.width as isize)?;
        let last = stride.checked_mul((count - 1).try_into().ok()?)?;
        let len = last.unsigned_abs().checked_add(block).filter(|&len| len as isize > 0)?;
        Some(Extent { count, block, stride, lowest: last.min(0), len })
    }

    #[inline(always)]
    fn overlap(self) -> bool {
        self.count > 1 && self.stride.unsigned_abs() < self.length
    }

    pub(super) fn checked(self, are_written: bool) -> Result<Extent> {
        let Blocks { count, length, stride, .. } = self;
        let collide = are_written && self.overlap();
        ensure!(!collide, Arg, "dst is {stride}, but it must be at least {length}");
        self.measure().ok_or_else(|| {
            error!(Count, "{count} blocks of {length} at a stride of {stride} exceed all memory")
        })
    }
}

impl Extent {
    /// One block, whose extent is the stride.
    fn datatype(self) -> Result<Rc<Datatype>> {
        let fits = |it: &&Rc<Datatype>| it.size() == self.block && it.extent() == self.stride;
        if let Some(known) = DATATYPES.borrow().iter().find(fits) {
            return Ok(known.clone());
        }
        let (count, old) = (self.block as isize, Datatype::of(Basic::Byte));
        let old = Datatype::new(Recipe::Contiguous { count, old }, true)?;
        let datatype = Datatype::new(Recipe::Resized { lb: 0, extent: self.stride, old }, true)?;
        datatype.commit();
        let mut kept = DATATYPES.borrow_mut();
        kept.truncate(KEPT_DATATYPES - 1);
        kept.push_front(datatype.clone());
        Ok(datatype)
    }

    /// # Safety
    /// The blocks at `first` must be valid while the buffer is used.
    pub(super) unsafe fn buffer(self, map: &Map, first: *const u8) -> Result<Buffer> {
        let lowest = if first.is_null() { first } else { first.wrapping_offset(self.lowest) };
        map.check_local(lowest, self.len)?;
        // SAFETY: the caller's promise.
        unsafe {
            match self.len == 0 || self.stride == self.block as isize {
                true => Ok(Buffer::bytes(first, self.len)),
                false => Ok(Buffer::from_layout(first, self.count, self.datatype()?.any_layout())),
            }
        }
    }

    #[inline(always)]
    fn lowest_of(self, first: Symmetric) -> Symmetric {
        Symmetric { address: first.address.wrapping_offset(self.lowest), ..first }
    }
}

/// Like [`super::transfer::transfer_directly`]. The two ends differ only in their strides.
///
/// # Safety
/// The local blocks must be valid.
pub unsafe fn transfer_directly(
    direction: Direction,
    (local, here): (*mut u8, Blocks),
    (remote, there): (Symmetric, Blocks),
) -> Option<()> {
    if local.is_null() || direction.order(here, there).0.overlap() {
        return None;
    }
    let (here, there) = (here.measure()?, there.measure()?);
    let (lowest, neighbour) = there.lowest_of(remote).directly(Map::published()?, there.len)?;
    let (to, from) = direction.order(
        Strided { at: local, stride: here.stride },
        Strided { at: lowest.wrapping_offset(-there.lowest), stride: there.stride },
    );
    // SAFETY: the map vouches for one end, and the caller for the other.
    unsafe { datatype::copy_strided(to, from, here.block, here.count) };
    direction.conclude(neighbour);
    Some(())
}

/// # Safety
/// The local blocks must be valid.
pub unsafe fn transfer(
    direction: Direction,
    (local, here): (*mut u8, Blocks),
    (remote, there): (Symmetric, Blocks),
) -> Result<()> {
    let here = here.checked(direction == Direction::Get)?;
    let there = there.checked(direction == Direction::Put)?;
    let mut route = there.lowest_of(remote).route(there.len)?;
    if there.len == 0 {
        return Ok(());
    }
    route.location.offset += there.lowest.unsigned_abs();
    // SAFETY: the caller's promise, and the transfer is blocking.
    let local = unsafe { here.buffer(&route.runtime.map, local)? };
    through_window(direction, local, &route, (there.count, &*there.datatype()?), true)
}
