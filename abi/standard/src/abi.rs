//! How the standard ABI encodes handles and statuses.

use std::ffi::c_int;

#[path = "../../numbered.rs"]
mod numbered;
pub use numbered::{Fixed, candidate};

pub const NAME: &str = "standard";
/// This ABI's column in the tables of `ffi/values`.
pub const COLUMN: usize = 1;
pub const STANDARD_VERSION: Option<(c_int, c_int)> = Some((1, 0));

pub type RawHandle = usize;

/// Far above the numbers that the standard reserves, and within an `int` for `MPI_Comm_toint`.
pub const fn dynamic_prefix(family: u32) -> usize {
    (family as usize) << stride::object::Handle::BITS
}

/// Tells apart the predefined handles of a family.
const fn slot(bits: usize) -> u8 {
    bits as u8
}

/// Whether a copy callback is `MPI_COMM_DUP_FN` or one of its kin.
pub fn is_dup_fn(address: usize) -> bool {
    address == 1
}

#[repr(C, packed(4))]
#[derive(Clone, Copy, Default)]
pub struct MPI_Status {
    pub MPI_SOURCE: c_int,
    pub MPI_TAG: c_int,
    pub MPI_ERROR: c_int,
    cancelled: c_int,
    bytes: usize,
    unused: [c_int; 2],
}

crate::plain_status!();
