//! Transfers of plain arrays to memory that this process maps. Whatever is wrong or unusual gives
//! `None` with nothing done, which leaves the call, and the message about it, to `transfer`.

use super::Win;
use super::target::Target;
use super::update::PIECE;
use crate::datatype::{Buffer, Kernel};

/// Bytes of a window, in one block, that this process may access now.
pub struct Mapped<'a> {
    target: &'a Target,
    has_network_atomics: bool,
    pub memory: Buffer,
}

impl Win {
    /// The `len` bytes at displacement `disp` of a rank's memory.
    #[inline(always)]
    pub fn mapped(&self, rank: usize, disp: isize, len: usize) -> Option<Mapped<'_>> {
        let target = self.known_target(rank).filter(|target| self.may_access(target))?;
        let offset = (disp as usize).checked_mul(target.descriptor.disp_unit)?;
        // A dynamic window has size 0, and a negative displacement is past any size.
        if offset >= target.descriptor.size || len > target.descriptor.size - offset {
            return None;
        }
        // SAFETY: the bytes lie in the window, which is mapped there.
        let memory = unsafe { Buffer::bytes(target.mapped?.add(offset), len) };
        Some(Mapped { target, has_network_atomics: self.setup.has_network_atomics, memory })
    }
}

impl Mapped<'_> {
    /// Copies the memory to `result`, and combines `operand` into it. Both are plain arrays of its
    /// length, made of the kernel's elements.
    #[inline(always)]
    pub fn accumulate(
        &self,
        operand: Option<(&Buffer, Kernel)>,
        result: Option<&Buffer>,
    ) -> Option<()> {
        let (memory, len) = (self.memory.base(), self.memory.len());
        let is_apart = |operand: &Buffer| {
            result.is_none_or(|result| result.base().addr().abs_diff(operand.base().addr()) >= len)
        };
        let suits = |operand: &Buffer| {
            operand.contiguous().is_some() && operand.len() == len && is_apart(operand)
        };
        if len > PIECE
            || self.has_network_atomics
            || operand.is_some_and(|(operand, _)| !suits(operand))
        {
            return None;
        }
        self.target.control().accumulating.hold(
            #[inline(always)]
            || {
                if let Some(result) = result {
                    // SAFETY: the window has these bytes, and the guard keeps other updates out.
                    result.unpack(0, unsafe { std::slice::from_raw_parts(memory, len) });
                }
                if let Some((operand, kernel)) = operand {
                    // SAFETY: both are arrays of `len` bytes.
                    unsafe { kernel.apply(memory, memory, operand.base(), len) };
                }
            },
        );
        Some(())
    }
}
