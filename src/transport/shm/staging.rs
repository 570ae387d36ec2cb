//! This rank's one pool for the payloads of collectives that are too long for a slot.

use super::block::{Block, BlockAddress};
use super::slots::Stamp;
use crate::base::lock::Global;
use range_alloc::RangeAllocator;
use std::cell::{OnceCell, RefCell};
use std::ops::Range;
use std::rc::Rc;

/// Only the pages that are used count.
pub const STAGING_BYTES: usize = 4 << 20;
/// With more payloads out, it pays to ask their readers, which keeps the pool in the cache.
const FEW_PAYLOADS: usize = 2;

/// Knows who reads its posts.
pub trait Writer {
    fn is_read(&self, post: Stamp, looks: bool) -> bool;
}

struct Payload {
    range: Range<usize>,
    writer: Rc<dyn Writer>,
    post: Stamp,
}

pub struct Staging {
    block: Block,
    free: RefCell<RangeAllocator<usize>>,
    payloads: RefCell<Vec<Payload>>,
}

// SAFETY: used only inside the engine.
static STAGING: Global<OnceCell<Option<Staging>>> = unsafe { Global::new(OnceCell::new()) };

impl Staging {
    /// None if other uses had exhausted the rank's shared memory at the first call.
    pub fn own() -> Option<&'static Staging> {
        let free = || RangeAllocator::new(0..STAGING_BYTES).into();
        let new = |block| Staging { block, free: free(), payloads: RefCell::default() };
        STAGING.get_or_init(|| Block::pooled(STAGING_BYTES).map(new)).as_ref()
    }

    pub fn address(&self) -> BlockAddress {
        self.block.address()
    }

    /// The offset of `len` bytes, which are the caller's until its post has been read.
    pub fn lend(&self, len: usize, writer: Rc<dyn Writer>, post: Stamp) -> Option<usize> {
        if self.reclaim(false) >= FEW_PAYLOADS {
            self.reclaim(true);
        }
        let range = self.take(len).or_else(|| {
            self.reclaim(true);
            self.take(len)
        })?;
        let offset = range.start;
        self.payloads.borrow_mut().push(Payload { range, writer, post });
        Some(offset)
    }

    pub fn take(&self, len: usize) -> Option<Range<usize>> {
        self.free.borrow_mut().allocate_range(len).ok()
    }

    pub fn give_back(&self, range: Range<usize>) {
        self.free.borrow_mut().free_range(range);
    }

    /// Returns how many payloads are still out.
    pub fn reclaim(&self, looks: bool) -> usize {
        let mut payloads = self.payloads.borrow_mut();
        for read in payloads.extract_if(.., |it| it.writer.is_read(it.post, looks)) {
            self.give_back(read.range);
        }
        payloads.len()
    }
}
