//! What programs built with MPICH's header import besides the functions of the standard.

use crate::ffi::values;
use std::ffi::{c_int, c_void};

// The header declares these as pointer variables, so their values are ours to choose.
#[unsafe(no_mangle)]
static MPI_UNWEIGHTED: usize = values::MPI_UNWEIGHTED;
#[unsafe(no_mangle)]
static MPI_WEIGHTS_EMPTY: usize = values::MPI_WEIGHTS_EMPTY;
#[unsafe(no_mangle)]
static MPI_T_PVAR_ALL_HANDLES: usize = values::MPI_T_PVAR_ALL_HANDLES;

/// `MPI_COMM_DUP_FN` and its kin.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn MPIR_Dup_fn(
    _object: c_int,
    _keyval: c_int,
    _extra_state: *mut c_void,
    value: *mut c_void,
    copy: *mut *mut c_void,
    flag: *mut c_int,
) -> c_int {
    // SAFETY: the caller of a copy callback passes places for the copy and the flag.
    unsafe { (*copy, *flag) = (value, 1) };
    values::MPI_SUCCESS
}
