//! The distributed locks: an `mcs_lock` in the two halves of the program's `long`.

use super::atomic::{Atomic, Operation};
use super::context::Context;
use super::mcs_lock::{self, Word, Words};
use super::runtime::{Runtime, Symmetric};
use super::transfer;
use crate::bootstrap::job;
use crate::object;
use crate::progress::{self, Awaited};
use crate::transport::Peer;
use crate::{Result, ensure};
use std::sync::atomic::{AtomicU32, Ordering::Acquire};

pub struct Lock {
    halves: *mut u32,
    /// The PE that keeps the tail. It varies, so that no PE serves all locks.
    home: u32,
    world: object::Context,
}

impl Lock {
    pub fn at(address: *mut u8) -> Result<Lock> {
        let Runtime { map, world, .. } = &*Runtime::get()?;
        let index = map.locate(address, size_of::<u64>())?.offset / size_of::<u64>();
        ensure!(address.cast::<u64>().is_aligned(), Arg, "the lock at {address:p} is not aligned");
        Ok(Lock {
            halves: address.cast(),
            home: (index % world.size()) as u32,
            world: world.context(),
        })
    }

    pub fn set(&self) -> Result<()> {
        let is_new = mcs_lock::acquire(self);
        ensure!(is_new, RmaSync, "this PE holds the lock already, or it was not 0 at first");
        Ok(())
    }

    /// Says whether it got the lock. A program that retries must let the holder run.
    pub fn try_set(&self) -> bool {
        mcs_lock::try_acquire(self) || progress::poll(|| false)
    }

    pub fn clear(&self) -> Result<()> {
        transfer::quiet()?;
        ensure!(mcs_lock::release(self), RmaSync, "this PE does not hold the lock");
        Ok(())
    }

    fn node(&self) -> *mut u32 {
        self.halves.wrapping_add(1)
    }

    fn apply(&self, word: Word, operation: Operation, operand: u32, expected: u32) -> u32 {
        let (pe, address) = match word {
            Word::Tail => (self.home, self.halves),
            Word::Node(pe) => (pe, self.node()),
        };
        let remote =
            Symmetric { context: Some(Context::DEFAULT), pe: pe as i32, address: address.cast() };
        let (operand, expected) = (operand.into(), expected.into());
        let old = Atomic { operation, fetches: true, width: 4, operand, expected }.apply(remote);
        // The other PEs of the queue could not go on.
        old.unwrap_or_else(|error| {
            job::fail(&error.with_hint("a lock must be 0 before its first use"))
        }) as u32
    }
}

impl Words for Lock {
    fn me(&self) -> u32 {
        Peer::me().0
    }

    fn swap(&self, word: Word, new: u32) -> u32 {
        self.apply(word, Operation::Swap, new, 0)
    }

    fn compare_swap(&self, word: Word, expected: u32, new: u32) -> u32 {
        self.apply(word, Operation::CompareSwap, new, expected)
    }

    fn or(&self, word: Word, bits: u32) -> u32 {
        self.apply(word, Operation::Or, bits, 0)
    }

    fn wait(&self, bits: u32, from: Option<u32>) {
        // SAFETY: `at` found the word in symmetric memory, and aligned.
        let node = unsafe { AtomicU32::from_ptr(self.node()) };
        let awaited =
            || from.map_or(Awaited::Group(self.world), |pe| Awaited::Process(self.world, Peer(pe)));
        progress::wait_for_store(awaited, || node.load(Acquire) & bits != 0);
    }
}
