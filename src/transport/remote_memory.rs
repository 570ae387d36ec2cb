//! Reading and writing a peer's memory while its CPU takes no part.

use std::io;

/// Addresses are the peer's own. A copy is complete at both ends when its call returns.
pub trait RemoteMemory {
    /// # Safety
    /// `into` must be writable for `len` bytes.
    unsafe fn get(&self, from: usize, into: *mut u8, len: usize) -> io::Result<()>;

    /// # Safety
    /// `from` must be readable for `len` bytes, and the peer must expect them at `to`.
    unsafe fn put(&self, to: usize, from: *const u8, len: usize) -> io::Result<()>;
}
