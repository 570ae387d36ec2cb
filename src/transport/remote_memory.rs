//! Reading and writing a peer's memory while its CPU takes no part.

use std::io;

/// What an atomic operation does to an unsigned integer.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Atomic {
    Add,
    Swap,
    /// Swaps if the integer equals the operand. The new value is taken from where the old one goes.
    CompareAndSwap,
}

/// Addresses are the peer's own. Within a node an access is complete at both ends when its call
/// returns. Between nodes the call only begins it, and [`super::Accesses`] tells when it has ended.
pub trait RemoteMemory {
    /// # Safety
    /// `into` must be writable for `len` bytes, until the access ends.
    unsafe fn get(&self, from: usize, into: *mut u8, len: usize) -> io::Result<()>;

    /// It ends when `from` is free, which may be before the peer has the bytes.
    ///
    /// # Safety
    /// `from` must be readable for `len` bytes until then, and the peer must expect them at `to`.
    unsafe fn put(&self, to: usize, from: *const u8, len: usize) -> io::Result<()>;

    /// Changes the aligned integer of `len` bytes, 4 or 8, and fetches what it was. That is atomic
    /// against other such calls, and not against the peer's CPU. The kernel's copies cannot do it.
    ///
    /// # Safety
    /// As for a put from `operand` and a get into `old`.
    unsafe fn atomic(
        &self,
        _atomic: Atomic,
        _at: usize,
        (_operand, _old): (*const u8, *mut u8),
        _len: usize,
    ) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }

    /// Begins an access that ends when all earlier puts are in the peer's memory.
    fn flush(&self) {}
}
