//! Temporary memory that is laid out as a user's buffer would be.

use super::{Buffer, Datatype};
use crate::{Result, error};
use std::mem::MaybeUninit;

/// User operations may take their operands for any C type, so the base address is aligned to this.
const ALIGNMENT: usize = 64;

/// Uninitialised room for `count` items of a datatype.
#[derive(Debug)]
pub struct Scratch {
    _memory: Vec<MaybeUninit<u8>>,
    base: *mut u8,
    buffer: Buffer,
}

impl Scratch {
    pub fn new(count: usize, datatype: &Datatype) -> Result<Scratch> {
        let layout = datatype.committed_layout()?;
        let span = layout.span(count)?;
        // A user operation may assign whole structs, with the padding after the last.
        let padding = datatype
            .extent()
            .saturating_add(datatype.lb())
            .saturating_sub(datatype.true_lb() + datatype.true_extent());
        let len = span.len() + (padding.max(0) as usize).min(span.len()) + ALIGNMENT;
        let mut memory: Vec<MaybeUninit<u8>> = Vec::new();
        memory
            .try_reserve_exact(len)
            .map_err(|_| error!(NoMem, "no memory for a temporary buffer of {len} bytes"))?;
        let base = memory.as_mut_ptr().cast::<u8>().wrapping_offset(span.start.wrapping_neg());
        let base = base.wrapping_add(base.addr().wrapping_neg() % ALIGNMENT);
        // SAFETY: the span lies in `memory`, which moves with the buffer and never grows.
        let buffer = unsafe { Buffer::from_layout(base, count, layout) };
        Ok(Scratch { _memory: memory, base, buffer })
    }

    /// The address that the datatype's displacements count from.
    pub fn base(&self) -> *mut u8 {
        self.base
    }

    /// Valid, with its clones, only while the scratch lives.
    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }
}
