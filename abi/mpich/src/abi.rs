//! How MPICH's ABI encodes handles and statuses.

use std::ffi::c_int;

#[path = "../../numbered.rs"]
mod numbered;
pub use numbered::{Fixed, candidate};

pub const NAME: &str = "MPICH";
/// This ABI's column in the tables of `ffi/values`.
pub const COLUMN: usize = 0;
pub const STANDARD_VERSION: Option<(c_int, c_int)> = None;

pub type RawHandle = c_int;

/// The bits that mark the handles of one family that are not predefined.
pub const fn dynamic_prefix(family: u32) -> usize {
    (0b11_0000 | family as usize) << stride::object::Handle::BITS
}

/// Tells apart the predefined handles of a family. Only the pair types have the top bit set.
const fn slot(bits: usize) -> u8 {
    (bits & 0x7f | bits >> 24 & 0x80) as u8
}

/// Whether a copy callback is `MPI_COMM_DUP_FN` or one of its kin.
pub fn is_dup_fn(address: usize) -> bool {
    address == crate::exports::MPIR_Dup_fn as *const () as usize
}

#[repr(C)]
#[derive(Clone, Copy, Default)]
pub struct MPI_Status {
    count_low: u32,
    /// The count's upper bits, above one bit that says whether the operation was cancelled.
    count_high: u32,
    pub MPI_SOURCE: c_int,
    pub MPI_TAG: c_int,
    pub MPI_ERROR: c_int,
}

impl MPI_Status {
    pub fn bytes(&self) -> usize {
        (self.count_high as usize >> 1) << 32 | self.count_low as usize
    }

    pub fn is_cancelled(&self) -> bool {
        self.count_high & 1 != 0
    }

    #[inline(always)]
    pub fn set_hidden(&mut self, bytes: usize, cancelled: bool) {
        self.count_low = bytes as u32;
        self.count_high = ((bytes >> 32) as u32) << 1 | u32::from(cancelled);
    }
}
