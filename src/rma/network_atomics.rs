//! Accumulates by the network's atomic operations, in a window whose ranks have all asked for that.
//!
//! Those exclude neither the CPU's atomics nor the guard. So an aligned element of 4 or 8 bytes is
//! always updated this way, even by a rank of the same node or by its owner, and any other never is.

use super::Win;
use super::remote_window::{RemoteWindow, failure};
use super::target::Target;
use super::update::Update;
use crate::Result;
use crate::datatype::{Buffer, BuiltinOp};
use crate::progress;
use crate::transport::{self, Atomic, RemoteMemory};

/// An element, in as many of the first bytes as it has.
type Word = [u8; 8];

/// The size of the elements of an update of `len` bytes, if the network has atomics for them.
pub fn width(update: Update, len: usize) -> Option<usize> {
    let size = match update {
        Update::Combine(_, basic) => basic.size(),
        Update::SwapIfEqual => len,
    };
    matches!(size, 4 | 8).then_some(size)
}

/// An aligned element, at an address of the target's.
struct Element<'a> {
    remote: &'a RemoteWindow,
    at: usize,
    width: usize,
}

impl Element<'_> {
    /// Gives the old value. Only a compare-and-swap has a `new` one.
    fn atomic(&self, atomic: Atomic, operand: Word, new: Word) -> Result<Word> {
        let region = self.remote.region(self.at..self.at + self.width)?;
        let region = region.expect("all of the window is registered");
        // UCX reads and writes them as integers.
        let (operand, mut old) = (u64::from_ne_bytes(operand), u64::from_ne_bytes(new));
        let ends = ((&raw const operand).cast(), (&raw mut old).cast());
        // SAFETY: the element lies in the window, and the access ends before this returns.
        unsafe { region.atomic(atomic, self.at, ends, self.width) }.map_err(failure)?;
        self.remote.finish();
        Ok(old.to_ne_bytes())
    }

    /// Gives the old value.
    fn update(&self, update: Update, operand: &[u8]) -> Result<Word> {
        let word = |bytes: &[u8]| std::array::from_fn(|at| bytes.get(at).copied().unwrap_or(0));
        let zero = Word::default();
        match update {
            Update::SwapIfEqual => {
                let (new, expected) = operand.split_at(self.width);
                self.atomic(Atomic::CompareAndSwap, word(expected), word(new))
            }
            Update::Combine(BuiltinOp::Replace, _) => {
                self.atomic(Atomic::Swap, word(operand), zero)
            }
            Update::Combine(BuiltinOp::NoOp, _) => self.atomic(Atomic::Add, zero, zero),
            Update::Combine(BuiltinOp::Sum, basic) if basic.is_integral() => {
                self.atomic(Atomic::Add, word(operand), zero)
            }
            Update::Combine(..) => {
                let mut expected = zero;
                loop {
                    let mut new = expected;
                    // SAFETY: nothing else touches `new` while this lives.
                    update.apply(
                        &unsafe { Buffer::bytes(new.as_mut_ptr(), self.width) },
                        0,
                        operand,
                    );
                    let found = self.atomic(Atomic::CompareAndSwap, expected, new)?;
                    if found[..self.width] == expected[..self.width] {
                        return Ok(found);
                    }
                    expected = found;
                }
            }
        }
    }
}

impl Win {
    /// Updates `memory` an element at a time, each complete before the next, which keeps the order.
    /// `under_guard` completes an update of a misaligned one, given its memory, operand and result.
    pub(super) fn update_by_network(
        &self,
        target: &Target,
        (memory, width): (&Buffer, usize),
        (update, operand): (Update, &Buffer),
        result: Option<&Buffer>,
        under_guard: impl Fn(&Buffer, &Buffer, &Buffer) -> Result<()>,
    ) -> Result<()> {
        if target.remote_window.get().is_none() {
            transport::connect(target.peer)?;
            progress::wait_until(|| transport::is_connected(target.peer));
        }
        let remote = self.remote_window(target)?.expect("every rank has registered the window");
        let seen_at = target.mapped.map_or(target.descriptor.base, |base| base.addr());
        for offset in (0..memory.len()).step_by(width) {
            let (start, _) = memory.blocks(offset, width).next().expect("an element is a block");
            let at = start.addr() - seen_at + target.descriptor.base;
            let (mut packed, mut old) = ([0; 2 * size_of::<Word>()], Word::default());
            let packed = &mut packed[..update.operand_len(width)];
            operand.pack(update.operand_len(offset), packed);
            if at.is_multiple_of(width) {
                old = Element { remote, at, width }.update(update, packed)?;
            } else {
                // SAFETY: the element lies in `memory`, and the rest outlives the update.
                unsafe {
                    let operand = Buffer::bytes(packed.as_ptr(), packed.len());
                    let old = Buffer::bytes(old.as_mut_ptr(), width);
                    under_guard(&Buffer::bytes(start, width), &operand, &old)?;
                }
            }
            result.inspect(|result| result.unpack(offset, &old[..width]));
        }
        Ok(())
    }
}
