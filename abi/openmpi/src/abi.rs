//! How Open MPI's ABI encodes handles and statuses.

use std::ffi::c_int;

pub use crate::objects::{Fixed, candidate};

pub const NAME: &str = "Open MPI";
/// This ABI's column in the tables of `ffi/values`.
pub const COLUMN: usize = 2;
pub const STANDARD_VERSION: Option<(c_int, c_int)> = None;

pub type RawHandle = usize;

/// No object has such an address. The lower half is the handle in Fortran.
pub const fn dynamic_prefix(family: u32) -> usize {
    1 << 62 | (family as usize) << stride::object::Handle::BITS
}

/// Whether a copy callback is `MPI_COMM_DUP_FN` or one of its kin.
pub fn is_dup_fn(address: usize) -> bool {
    crate::exports::DUP_FUNCTIONS.iter().any(|&function| function as usize == address)
}

/// Packed, since the same bytes are an array of integers in Fortran.
#[repr(C, packed(4))]
#[derive(Clone, Copy, Default)]
pub struct MPI_Status {
    pub MPI_SOURCE: c_int,
    pub MPI_TAG: c_int,
    pub MPI_ERROR: c_int,
    cancelled: c_int,
    bytes: usize,
}

crate::plain_status!();
