//! Atomic operations on words of 4 or 8 bytes. Every type is treated as its bits.

use super::map::Map;
use super::runtime::Symmetric;
use crate::datatype::{Basic, Buffer, BuiltinOp, Datatype, Op};
use crate::{Result, ensure};
use std::sync::atomic::Ordering::{Acquire, Release, SeqCst};
use std::sync::atomic::{AtomicU32, AtomicU64};

// A short word is passed as the first bytes of a long one.
const _: () = assert!(cfg!(target_endian = "little"));

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operation {
    Fetch,
    Swap,
    CompareSwap,
    Add,
    And,
    Or,
    Xor,
}

#[derive(Clone, Copy)]
pub struct Atomic {
    pub operation: Operation,
    /// Whether the old value is wanted. Without it the result means nothing.
    pub fetches: bool,
    pub width: usize,
    pub operand: u64,
    /// For [`Operation::CompareSwap`].
    pub expected: u64,
}

impl Atomic {
    #[inline(always)]
    fn is_aligned(self, address: *const u8) -> bool {
        address.addr() & (self.width - 1) == 0
    }

    /// Needs no lock, and declines what [`Atomic::apply`] must do or report.
    #[inline(always)]
    pub fn apply_directly(self, remote: Symmetric) -> Option<u64> {
        let map =
            Map::published().filter(|map| map.is_one_host && self.is_aligned(remote.address))?;
        let (there, neighbour) = remote.directly(map, self.width)?;
        macro_rules! on {
            ($atomic:ty) => {{
                // SAFETY: the word is aligned, and lies in symmetric memory.
                let word = unsafe { <$atomic>::from_ptr(there.cast()) };
                let operand = self.operand as _;
                u64::from(match self.operation {
                    Operation::Fetch => return Some(word.load(Acquire).into()),
                    Operation::Swap if !self.fetches => {
                        word.store(operand, Release);
                        0
                    }
                    Operation::Swap => word.swap(operand, SeqCst),
                    Operation::CompareSwap => word
                        .compare_exchange(self.expected as _, operand, SeqCst, SeqCst)
                        .unwrap_or_else(|found| found),
                    Operation::Add => word.fetch_add(operand, SeqCst),
                    Operation::And => word.fetch_and(operand, SeqCst),
                    Operation::Or => word.fetch_or(operand, SeqCst),
                    Operation::Xor => word.fetch_xor(operand, SeqCst),
                })
            }};
        }
        let old = if self.width == 8 { on!(AtomicU64) } else { on!(AtomicU32) };
        neighbour.doorbell.ring();
        Some(old)
    }

    /// Checks what [`Atomic::apply`] would, and does nothing.
    pub fn check(self, remote: Symmetric) -> Result<()> {
        let (address, width) = (remote.address, self.width);
        remote.route(width)?;
        ensure!(self.is_aligned(address), Arg, "the address {address:p} is no multiple of {width}");
        Ok(())
    }

    /// Whether [`Atomic::apply_directly`] would accept the address, were it not for other hosts.
    #[inline(always)]
    pub fn is_evidently_valid(self, remote: Symmetric) -> bool {
        let found = Map::published().and_then(|map| remote.directly(map, self.width));
        found.is_some() && self.is_aligned(remote.address)
    }

    pub fn apply(self, remote: Symmetric) -> Result<u64> {
        if let Some(old) = self.apply_directly(remote) {
            return Ok(old);
        }
        if !self.is_aligned(remote.address) {
            self.check(remote)?;
        }
        let route = remote.route(self.width)?;
        let datatype = Datatype::of(if self.width == 8 { Basic::Uint64 } else { Basic::Uint32 });
        let mut words = [self.operand, self.expected, 0];
        let first = words.as_mut_ptr();
        // SAFETY: the words outlive the operation, which is completed below.
        let [operand, expected, old] =
            [0, 1, 2].map(|at| unsafe { Buffer::bytes(first.add(at).cast(), self.width) });
        let (window, target) = (&route.window, route.target(1, &datatype));
        match self.operation.builtin() {
            Some(op) => {
                let operand = (op != BuiltinOp::NoOp).then_some((operand, &*datatype));
                let old = self.fetches.then_some((old, &*datatype));
                window.accumulate(operand, old, target, &Op::of(op))?;
            }
            None => window.compare_and_swap([&operand, &expected, &old], target)?,
        }
        route.complete_here()?;
        if self.operation != Operation::Fetch {
            route.wake();
        }
        Ok(words[2])
    }
}

impl Operation {
    fn builtin(self) -> Option<BuiltinOp> {
        Some(match self {
            Operation::Fetch => BuiltinOp::NoOp,
            Operation::Swap => BuiltinOp::Replace,
            Operation::CompareSwap => return None,
            Operation::Add => BuiltinOp::Sum,
            Operation::And => BuiltinOp::Band,
            Operation::Or => BuiltinOp::Bor,
            Operation::Xor => BuiltinOp::Bxor,
        })
    }
}
