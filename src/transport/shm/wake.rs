//! Waking the processes of this node, and telling whether one is waiting.

use super::control_block::ControlBlock;
use super::segments;
use super::state::state;
use crate::base::doorbell::Doorbell;
use crate::base::sync::Ordering::Relaxed;
use crate::transport::Peer;
use std::sync::LazyLock;

/// This process's doorbell. Any thread that has it may ring it without the lock. Before start-up
/// nobody else can ring, so a private one serves.
#[inline(always)]
pub fn doorbell() -> &'static Doorbell {
    static PRIVATE: LazyLock<Doorbell> = LazyLock::new(Doorbell::default);
    segments::try_own_control().map_or_else(|| &*PRIVATE, |control| &control.doorbell)
}

/// Wakes a process of this node, if it sleeps, to see what was just stored in shared memory.
#[inline(always)]
pub fn wake(peer: Peer) {
    if let Some(doorbell) = doorbell_of(peer) {
        doorbell.ring();
    }
}

/// The doorbell of a process of this node.
#[inline(always)]
pub fn doorbell_of(peer: Peer) -> Option<&'static Doorbell> {
    control_of(peer).map(|control| &control.doorbell)
}

/// While it lives, other processes can see that this one answers at once.
pub struct Waiting(Option<&'static ControlBlock>);

impl Waiting {
    #[inline(always)]
    pub fn begin() -> Waiting {
        let waiting = Waiting(segments::try_own_control());
        waiting.count(1);
        waiting
    }

    /// Only the holder of the lock writes, and readers take it as a hint.
    #[inline(always)]
    fn count(&self, change: i32) {
        if let Some(ControlBlock { waiters, .. }) = self.0 {
            waiters.store(waiters.load(Relaxed).wrapping_add_signed(change), Relaxed);
        }
    }
}

impl Drop for Waiting {
    #[inline(always)]
    fn drop(&mut self) {
        self.count(-1);
    }
}

/// Whether `peer` is waiting inside MPI, or begins to within about a microsecond.
pub fn is_waiting(peer: Peer) -> bool {
    const LOOKS: usize = 2000;
    control_of(peer).is_some_and(|control| (0..LOOKS).any(|_| control.waiters.load(Relaxed) > 0))
}

#[inline(always)]
fn control_of(peer: Peer) -> Option<&'static ControlBlock> {
    state().control_blocks.get(peer).or_else(|| find_control(peer))
}

#[cold]
fn find_control(peer: Peer) -> Option<&'static ControlBlock> {
    Some(state().control_blocks.insert(peer, segments::mailbox(peer).ok()?.control()))
}
