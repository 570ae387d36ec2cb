//! What each rank of a window keeps in shared memory, for every process of its node to operate.

use super::attached::Directory;
use super::lock::{FairLock, Guard};
use super::{claims, key_table};
use crate::base::sync::AtomicU64;
use crate::transport::{Block, Shared};
use crossbeam_utils::CachePadded;

#[repr(C)]
pub struct Control {
    /// Held around every accumulate on this rank's memory, by whoever carries it out. Atomic
    /// instructions would not do: the kernel's copies ignore them.
    pub accumulating: CachePadded<Guard>,
    pub attached: CachePadded<Directory>,
    /// Last, so that one get reads it and the claims.
    pub lock: CachePadded<FairLock>,
}

// SAFETY: atomics alone.
unsafe impl Shared for Control {}

pub const LOCK_START: usize = std::mem::offset_of!(Control, lock);
pub const CLAIMS_START: usize = size_of::<Control>();

/// What follows the [`Control`] of a rank that uses RDMA: its claims, and then its key table.
#[derive(Clone, Copy, Default)]
pub struct Extras {
    pub claim_words: usize,
    key_table_words: usize,
}

impl Extras {
    pub fn for_rdma(ranks: usize, is_dynamic: bool) -> Extras {
        let key_table_words = if is_dynamic { key_table::WORDS } else { 0 };
        Extras { claim_words: claims::words_for(ranks), key_table_words }
    }

    /// The offset in the block of one word of the table.
    pub fn key_table_start(self, word: usize) -> usize {
        CLAIMS_START + (self.claim_words + word) * size_of::<u64>()
    }

    pub fn block_len(self) -> usize {
        self.key_table_start(self.key_table_words)
    }

    #[inline]
    pub fn claims(self, block: &Block) -> &[AtomicU64] {
        block.words(CLAIMS_START, self.claim_words)
    }

    pub fn key_table(self, block: &Block) -> &[AtomicU64] {
        block.words(self.key_table_start(0), self.key_table_words)
    }
}
