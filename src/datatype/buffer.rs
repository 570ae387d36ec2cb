//! Items of a datatype at an address, seen as a packed stream of bytes.

use super::Datatype;
use crate::{Result, ensure};

#[derive(Clone, Debug)]
pub struct Buffer {
    base: *mut u8,
    len: usize,
}

impl Buffer {
    /// # Safety
    /// The items stay valid while the buffer is used.
    pub unsafe fn new(base: *const u8, count: usize, datatype: &Datatype) -> Result<Buffer> {
        ensure!(datatype.extent() == datatype.size() as isize, Type, "the datatype has gaps");
        Ok(Buffer { base: base.cast_mut(), len: count * datatype.size() })
    }

    /// # Safety
    /// The bytes stay valid while the buffer is used.
    pub unsafe fn bytes(base: *const u8, len: usize) -> Buffer {
        Buffer { base: base.cast_mut(), len }
    }

    pub fn empty() -> Buffer {
        Buffer { base: std::ptr::dangling_mut(), len: 0 }
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn contiguous(&self) -> Option<*mut u8> {
        Some(self.base)
    }

    pub fn pack(&self, offset: usize, out: &mut [u8]) {
        assert!(offset + out.len() <= self.len);
        // SAFETY: the range lies in the buffer.
        unsafe { self.base.add(offset).copy_to(out.as_mut_ptr(), out.len()) }
    }

    pub fn unpack(&self, offset: usize, data: &[u8]) {
        assert!(offset + data.len() <= self.len);
        // SAFETY: the range lies in the buffer.
        unsafe { self.base.add(offset).copy_from(data.as_ptr(), data.len()) }
    }

    pub fn copy_from(&self, source: &Buffer, len: usize) {
        assert!(len <= self.len && len <= source.len);
        // SAFETY: the range lies in both buffers.
        unsafe { self.base.copy_from(source.base, len) }
    }
}
