//! Mapping parts of the heaps. A process may have only 65,530 mappings, and windows times ranks can
//! be more, so the blocks that lie in one stretch of a heap share a mapping.

use super::segment::{self, PAGE, Segment};
use crate::Result;
use crate::base::lock::Global;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::{Rc, Weak};

/// It takes address space for each rank of the node, and no memory.
const STRETCH: usize = 16 << 20;

/// A segment, and an offset in it.
type Key = (*const Segment, u64);

// SAFETY: used only inside the engine.
static STRETCHES: Global<RefCell<BTreeMap<Key, Weak<Pages>>>> =
    unsafe { Global::new(RefCell::new(BTreeMap::new())) };

/// One mapping of the kernel's.
#[derive(Debug)]
struct Pages {
    base: *mut u8,
    len: usize,
    /// Present if they are a stretch.
    key: Option<Key>,
}

/// Bytes of a segment, which are mapped while this lives.
#[derive(Debug)]
pub struct Mapping {
    pages: Rc<Pages>,
    /// Within the pages.
    offset: usize,
    len: usize,
}

impl Mapping {
    pub fn of(segment: &'static Segment, offset: u64, len: usize) -> Result<Mapping> {
        let lead = offset as usize % STRETCH;
        // Under `ulimit -v` there may be room for the block and none for its stretch.
        if lead + len <= STRETCH
            && let Ok(pages) = Pages::stretch(segment, offset - lead as u64)
        {
            return Ok(Mapping { pages, offset: lead, len });
        }
        let lead = offset as usize % PAGE;
        let pages = Pages::map(segment, offset - lead as u64, (lead + len).max(1), None)?;
        Ok(Mapping { pages, offset: lead, len })
    }

    pub fn start(&self) -> *mut u8 {
        self.pages.base.wrapping_add(self.offset)
    }
}

impl Drop for Mapping {
    /// The owner is about to give the bytes other pages. Where they stay mapped, this advice tells
    /// UCX, through libc, that what it has registered is stale.
    fn drop(&mut self) {
        if Rc::strong_count(&self.pages) > 1 {
            let lead = self.offset % PAGE;
            let (start, len) = (self.start().wrapping_sub(lead), lead + self.len);
            // SAFETY: the range lies in the pages, and they are a file's, so no byte changes.
            unsafe { libc::madvise(start.cast(), len, libc::MADV_DONTNEED) };
        }
    }
}

impl Pages {
    fn stretch(segment: &'static Segment, offset: u64) -> Result<Rc<Pages>> {
        let key = (std::ptr::from_ref(segment), offset);
        if let Some(pages) = STRETCHES.borrow().get(&key).and_then(Weak::upgrade) {
            return Ok(pages);
        }
        let pages = Pages::map(segment, offset, STRETCH, Some(key))?;
        STRETCHES.borrow_mut().insert(key, Rc::downgrade(&pages));
        Ok(pages)
    }

    fn map(segment: &Segment, offset: u64, len: usize, key: Option<Key>) -> Result<Rc<Pages>> {
        let base = segment::map_range(segment.descriptor(), offset, len)?;
        Ok(Rc::new(Pages { base, len, key }))
    }
}

impl Drop for Pages {
    fn drop(&mut self) {
        if let Some(key) = &self.key {
            STRETCHES.borrow_mut().remove(key);
        }
        // SAFETY: no block lies in them any more. The call must be libc's, which is where UCX learns
        // that a cached registration is stale.
        unsafe { libc::munmap(self.base.cast(), self.len) };
    }
}
