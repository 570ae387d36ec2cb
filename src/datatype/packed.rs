//! Packed bytes that the library owns: the copy of a message, or room for one.

use super::Buffer;
use crate::base::lock::Global;
use crate::tools::check;
use crate::{Result, error};
use std::cell::Cell;

const CACHE_LINE: usize = 64;

/// One allocation up to each of these sizes is kept for the next use. A short one then costs no call
/// of `malloc`, and a long one no page faults.
const KEPT_BYTES: [usize; 2] = [16 << 10, 8 << 20];
// SAFETY: used only inside the engine.
static SPARE: Global<[Cell<Vec<u8>>; 2]> =
    unsafe { Global::new([const { Cell::new(Vec::new()) }; 2]) };

#[inline(always)]
fn spare_for(bytes: usize) -> Option<&'static Cell<Vec<u8>>> {
    KEPT_BYTES.iter().position(|&kept| bytes <= kept).map(|index| &SPARE[index])
}

/// It starts on a cache line.
pub struct Packed {
    memory: Vec<u8>,
    buffer: Buffer,
}

impl Packed {
    /// Uninitialised room.
    #[inline]
    pub fn new(len: usize) -> Result<Packed> {
        // `malloc` is several times faster than `posix_memalign`.
        let room = len.saturating_add(CACHE_LINE - 1);
        let mut memory = spare_for(room).map(Cell::take).unwrap_or_default();
        if memory.capacity() < room {
            memory = Vec::new();
            let failure = |_| error!(NoMem, "no memory for a temporary buffer of {len} bytes");
            memory.try_reserve_exact(room).map_err(failure)?;
        }
        let start = memory.as_mut_ptr().map_addr(|start| start.next_multiple_of(CACHE_LINE));
        // SAFETY: the memory holds `len` bytes from there, moves with the buffer and never grows.
        let buffer = unsafe { Buffer::bytes(start, len) };
        Ok(Packed { memory, buffer })
    }

    /// A copy, which `--check` takes for the same datatype.
    pub fn of(source: &Buffer) -> Result<Packed> {
        let copy = Packed::of_range(source, 0, source.len())?;
        if check::is_on() {
            copy.buffer.note(source.noted());
        }
        Ok(copy)
    }

    pub fn of_range(source: &Buffer, offset: usize, len: usize) -> Result<Packed> {
        let copy = Packed::new(len)?;
        copy.buffer.copy_range(0, source, offset, len);
        Ok(copy)
    }

    /// Valid, with its clones and slices, only while this lives.
    #[inline(always)]
    pub fn buffer(&self) -> &Buffer {
        &self.buffer
    }

    /// # Safety
    /// All of it has been written, and nothing writes it while the result is used.
    pub unsafe fn bytes(&self) -> &[u8] {
        // SAFETY: the caller's promise.
        unsafe { std::slice::from_raw_parts(self.buffer.base(), self.buffer.len()) }
    }
}

impl Drop for Packed {
    #[inline]
    fn drop(&mut self) {
        if let Some(spare) = spare_for(self.memory.capacity()) {
            spare.set(std::mem::take(&mut self.memory));
        }
    }
}
