//! What each rank of a window keeps in shared memory, for every process of its node to operate.

use super::attached::Directory;
use super::lock::{FairLock, Guard};
use crate::transport::Shared;
use crossbeam_utils::CachePadded;

#[repr(C)]
pub struct Control {
    pub lock: CachePadded<FairLock>,
    /// Held around every accumulate on this rank's memory, by whoever carries it out. Atomic
    /// instructions would not do: the kernel's copies ignore them.
    pub accumulating: CachePadded<Guard>,
    pub attached: CachePadded<Directory>,
}

// SAFETY: atomics alone.
unsafe impl Shared for Control {}
