//! What keeps a bounce buffer from its owner while other processes reuse parts of it.

use crate::base::sync::{AtomicU64, Ordering};

/// The buffer's generation, and how many unread payloads others have put in it, in 32 bits each.
#[derive(Default)]
#[repr(C, align(64))]
#[cfg_attr(target_arch = "aarch64", repr(align(128)))]
pub struct RefCount(AtomicU64);

impl RefCount {
    /// For the owner, once its own payloads there are read. `None` while others' are not.
    pub fn begin_generation(&self) -> Option<u32> {
        let next = |word: u64| (word as u32 == 0).then(|| word.wrapping_add(1 << 32));
        // Acquire: pairs with the Release in `decrement`.
        let before = self.0.fetch_update(Ordering::Acquire, Ordering::Relaxed, next).ok()?;
        Some(((before >> 32) as u32).wrapping_add(1))
    }

    /// For a process that has read a payload of this generation, before it writes there.
    pub fn try_increment(&self, generation: u32) -> bool {
        let counted = |word: u64| ((word >> 32) as u32 == generation).then_some(word + 1);
        self.0.fetch_update(Ordering::Relaxed, Ordering::Relaxed, counted).is_ok()
    }

    /// For the process that has read what it wrote.
    pub fn decrement(&self) {
        self.0.fetch_sub(1, Ordering::Release);
    }
}
