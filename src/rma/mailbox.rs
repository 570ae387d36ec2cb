//! The shared memory in which an origin hands one piece of an operation to a target.
//!
//! The origin posts an operand. Then either the target takes it and leaves the old data, or the
//! origin withdraws it: one compare-and-swap on the state decides which.

use crate::base::sync::Ordering::{Acquire, Relaxed, Release};
use crate::base::sync::{AtomicU64, UnsafeCell};
use crate::transport::Shared;
use std::ops::Range;

// A piece's number is a multiple of `STEPS`. The state is that number while the piece is open.
const WITHDRAWN: u64 = 1;
const TAKEN: u64 = 2;
const DONE: u64 = 3;
const STEPS: u64 = 4;

/// The operand comes first, so that a short one shares the state's cache line.
#[repr(C)]
pub struct Mailbox<const LEN: usize> {
    pub(super) state: AtomicU64,
    /// The operand, then the old data.
    pub(super) data: UnsafeCell<[u8; LEN]>,
}

// SAFETY: the state hands the data from origin to target and back.
unsafe impl<const LEN: usize> Shared for Mailbox<LEN> {}

impl<const LEN: usize> Mailbox<LEN> {
    /// Gives the piece's number, which the target needs.
    ///
    /// # Safety
    /// The caller is the owner, and has withdrawn its last piece or seen it done.
    pub unsafe fn post(&self, operand: &[u8]) -> u64 {
        let number = (self.state.load(Relaxed) / STEPS + 1) * STEPS;
        // SAFETY: no target has the data.
        self.data.with_mut(|data| unsafe { &mut *data }[..operand.len()].copy_from_slice(operand));
        // Release: pairs with the Acquire in `close`.
        self.state.store(number, Release);
        number
    }

    pub fn is_open(&self, number: u64) -> bool {
        self.state.load(Relaxed) == number
    }

    /// Fails if the target has taken the piece.
    pub fn withdraw(&self, number: u64) -> bool {
        self.is_open(number) && self.close(number, WITHDRAWN)
    }

    pub fn is_done(&self, number: u64) -> bool {
        // Acquire: pairs with the Release in `serve`.
        self.state.load(Acquire) == number + DONE
    }

    /// # Safety
    /// The caller is the owner, and has seen its last piece done.
    pub unsafe fn read(&self, range: Range<usize>, read: impl FnOnce(&[u8])) {
        // SAFETY: the target has finished with the data.
        self.data.with(|data| read(&unsafe { &*data }[range]));
    }

    /// Shows `work` the operand and room for the old data, unless the piece has been withdrawn.
    ///
    /// # Safety
    /// `number` came from [`Mailbox::post`].
    pub unsafe fn serve<R>(
        &self,
        number: u64,
        (operand_len, old_len): (usize, usize),
        work: impl FnOnce(&[u8], &mut [u8]) -> R,
    ) -> Option<R> {
        self.close(number, TAKEN).then(|| {
            let result = self.data.with_mut(|data| {
                // SAFETY: the owner leaves the data alone until the piece is done.
                let (operand, rest) = unsafe { &mut *data }.split_at_mut(operand_len);
                work(operand, &mut rest[..old_len])
            });
            self.state.store(number + DONE, Release);
            result
        })
    }

    fn close(&self, number: u64, step: u64) -> bool {
        self.state.compare_exchange(number, number + step, Acquire, Relaxed).is_ok()
    }
}
