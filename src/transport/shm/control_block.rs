//! The words at the start of each process's mailbox, through which the others deal with it.

use super::bounce::BUFFERS;
use super::identity::SharedIdentity;
use super::offers::Offers;
use super::queue_lock::QueueLock;
use super::ref_count::RefCount;
use super::split_copy::SplitCopies;
use crate::base::doorbell::Doorbell;
use crate::base::sync::{AtomicBool, AtomicU32};
use crossbeam_utils::CachePadded;

#[repr(C)]
pub struct ControlBlock {
    pub doorbell: Doorbell,
    pub identity: CachePadded<SharedIdentity>,
    /// Its owner has left MPI for good. Nothing else is published with it.
    pub has_left: CachePadded<AtomicBool>,
    /// How many of its owner's threads are waiting inside MPI. It is only a hint.
    pub waiters: CachePadded<AtomicU32>,
    pub queue_lock: CachePadded<QueueLock>,
    pub offers: CachePadded<Offers>,
    pub split_copies: SplitCopies,
    /// By bounce buffer.
    pub ref_counts: [RefCount; BUFFERS],
}
