//! Temporary packed bytes.

use crate::base::lock::Global;
use crate::datatype::Buffer;
use crate::{Result, error};
use std::cell::Cell;
use std::mem::MaybeUninit;

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Line(#[expect(dead_code, reason = "it is reached through pointers")] MaybeUninit<[u8; 64]>);

/// One allocation up to this size is kept for the next call, which then takes no page faults.
const KEPT_BYTES: usize = 8 << 20;
// SAFETY: used only inside the engine.
static SPARE: Global<Cell<Vec<Line>>> = unsafe { Global::new(Cell::new(Vec::new())) };

/// Uninitialised memory that starts on a cache line.
pub struct Temporary {
    memory: Vec<Line>,
    buffer: Buffer,
}

impl Temporary {
    pub fn new(len: usize) -> Result<Temporary> {
        let lines = len.div_ceil(size_of::<Line>());
        let mut memory = if lines > 0 { SPARE.take() } else { Vec::new() };
        if memory.capacity() < lines {
            memory = Vec::new();
            let failure = |_| error!(NoMem, "no memory for a temporary buffer of {len} bytes");
            memory.try_reserve_exact(lines).map_err(failure)?;
        }
        // SAFETY: the memory holds `len` bytes, moves with the buffer and never grows.
        let buffer = unsafe { Buffer::bytes(memory.as_mut_ptr().cast(), len) };
        Ok(Temporary { memory, buffer })
    }

    /// A packed copy of part of `source`.
    pub fn copy_of(source: &Buffer, offset: usize, len: usize) -> Result<Temporary> {
        let copy = Temporary::new(len)?;
        copy.buffer.copy_range(0, source, offset, len);
        Ok(copy)
    }

    /// Valid, with its clones and slices, only while this lives.
    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }
}

impl Drop for Temporary {
    fn drop(&mut self) {
        if (1..=KEPT_BYTES / size_of::<Line>()).contains(&self.memory.capacity()) {
            SPARE.set(std::mem::take(&mut self.memory));
        }
    }
}

/// Part of a buffer as contiguous bytes: the buffer's own if they are, else a temporary's.
pub struct Packed {
    buffer: Buffer,
    /// The temporary, and the buffer and offset that it stands for.
    staged: Option<(Temporary, Buffer, usize)>,
}

impl Packed {
    #[inline]
    pub fn reading(source: &Buffer, offset: usize, len: usize) -> Result<Packed> {
        let packed = Packed::writing(source, offset, len)?;
        if packed.staged.is_some() {
            packed.buffer.copy_range(0, source, offset, len);
        }
        Ok(packed)
    }

    /// What is written reaches `target` at the latest in [`Packed::write_back`].
    #[inline]
    pub fn writing(target: &Buffer, offset: usize, len: usize) -> Result<Packed> {
        if target.contiguous().is_some() {
            return Ok(Packed { buffer: target.slice(offset, len), staged: None });
        }
        let temporary = Temporary::new(len)?;
        Ok(Packed {
            buffer: temporary.buffer.clone(),
            staged: Some((temporary, target.clone(), offset)),
        })
    }

    #[inline]
    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    /// Only the first `len` bytes were written.
    #[inline]
    pub fn write_back(&self, len: usize) {
        if let Some((temporary, target, offset)) = &self.staged {
            target.copy_range(*offset, &temporary.buffer, 0, len);
        }
    }
}
