//! A copy that two processes share. Its owner claims pieces from the front and the peer from the
//! back, so the owner finishes alone if the peer is busy elsewhere.

use crate::base::sync::{AtomicBool, AtomicU32, AtomicU64, Ordering};
use crossbeam_utils::CachePadded;
use std::cell::Cell;
use std::ops::Range;

/// One for each bit of the owner's mask of those in use.
pub type SplitCopies = [CachePadded<SplitCopy>; u32::BITS as usize];

#[derive(Default)]
#[repr(C)]
pub struct SplitCopy {
    /// The use's serial number, the first unclaimed piece and the end, in 32, 16 and 16 bits.
    unclaimed: AtomicU64,
    /// Pieces that the peer has finished.
    helped: AtomicU32,
    failed: AtomicBool,
}

/// Names one use of one of the owner's split copies.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct SplitId {
    index: u32,
    serial: u32,
}

/// The owner's side of a split copy.
pub struct Split {
    shared: &'static SplitCopy,
    in_use: &'static Cell<u32>,
    id: SplitId,
    len: usize,
    claimed: u32,
}

/// Halves, until they are so long that a peer which came late should still get a fair part.
fn piece_len(len: usize) -> usize {
    len.div_ceil(2).min(1 << 20).max(len.div_ceil(1 << 15)).next_multiple_of(4096)
}

fn piece(index: u64, len: usize) -> Range<usize> {
    let start = index as usize * piece_len(len);
    start..len.min(start + piece_len(len))
}

impl SplitCopy {
    fn claim(&self, serial: u32, from_front: bool) -> Option<u64> {
        let ends = |word: u64| (word >> 16 & 0xffff, word & 0xffff);
        let shrink = |word: u64| {
            let (front, back) = ends(word);
            let open = (word >> 32) as u32 == serial && front < back;
            open.then(|| if from_front { word + (1 << 16) } else { word - 1 })
        };
        let claimed = self.unclaimed.fetch_update(Ordering::AcqRel, Ordering::Acquire, shrink);
        let (front, back) = ends(claimed.ok()?);
        Some(if from_front { front } else { back - 1 })
    }
}

impl Split {
    /// `None` if all of the owner's are in use.
    pub(super) fn begin(
        copies: &'static SplitCopies,
        in_use: &'static Cell<u32>,
        len: usize,
    ) -> Option<Split> {
        let index = in_use.get().trailing_ones();
        let shared = copies.get(index as usize)?;
        in_use.set(in_use.get() | 1 << index);
        let serial = ((shared.unclaimed.load(Ordering::Relaxed) >> 32) as u32).wrapping_add(1);
        shared.helped.store(0, Ordering::Relaxed);
        shared.failed.store(false, Ordering::Relaxed);
        let pieces = len.div_ceil(piece_len(len)) as u64;
        // Release: pairs with the Acquire in `SplitCopy::claim`.
        shared.unclaimed.store(u64::from(serial) << 32 | pieces, Ordering::Release);
        Some(Split { shared, in_use, id: SplitId { index, serial }, len, claimed: 0 })
    }

    pub fn id(&self) -> SplitId {
        self.id
    }

    /// The next range for the owner to copy.
    pub fn claim(&mut self) -> Option<Range<usize>> {
        let index = self.shared.claim(self.id.serial, true)?;
        self.claimed += 1;
        Some(piece(index, self.len))
    }

    pub fn fail(&self) {
        self.shared.failed.store(true, Ordering::Relaxed);
    }

    /// Once nothing is left to claim: `None` while the peer copies, then whether all succeeded.
    pub fn outcome(&self) -> Option<bool> {
        let pieces = self.len.div_ceil(piece_len(self.len)) as u32;
        // Acquire: pairs with the Release in `help`.
        let finished = self.claimed + self.shared.helped.load(Ordering::Acquire) == pieces;
        finished.then(|| !self.shared.failed.load(Ordering::Relaxed))
    }
}

impl Drop for Split {
    fn drop(&mut self) {
        self.in_use.set(self.in_use.get() & !(1 << self.id.index));
    }
}

/// The peer's side: copies whatever pieces of `len` bytes are still unclaimed.
pub fn help(
    copies: &SplitCopies,
    (id, len): (SplitId, usize),
    mut copy: impl FnMut(Range<usize>) -> bool,
    wake_owner: impl Fn(),
) {
    let shared = &copies[id.index as usize];
    while let Some(index) = shared.claim(id.serial, false) {
        if !copy(piece(index, len)) {
            shared.failed.store(true, Ordering::Relaxed);
        }
        shared.helped.fetch_add(1, Ordering::Release);
        wake_owner();
    }
}
