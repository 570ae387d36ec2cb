//! What programs built with the header of Open MPI 4 or 5 import besides the functions of the standard.

use crate::dup_fn;
use crate::ffi::extensions::absent;
use crate::ffi::prelude::*;

dup_fn!(OMPI_C_MPI_COMM_DUP_FN OMPI_C_MPI_TYPE_DUP_FN OMPI_C_MPI_WIN_DUP_FN OMPI_C_MPI_DUP_FN);

pub const DUP_FUNCTIONS: [CopyFunction; 4] =
    [OMPI_C_MPI_COMM_DUP_FN, OMPI_C_MPI_TYPE_DUP_FN, OMPI_C_MPI_WIN_DUP_FN, OMPI_C_MPI_DUP_FN];

macro_rules! null_callbacks {
    ($($copy:ident $delete:ident,)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $copy(
            _object: usize,
            _keyval: c_int,
            _extra_state: *mut c_void,
            _value: usize,
            _copy: *mut usize,
            flag: *mut c_int,
        ) -> c_int {
            // SAFETY: the caller of a copy callback passes a place for the flag.
            unsafe { *flag = 0 };
            MPI_SUCCESS
        }

        #[unsafe(no_mangle)]
        extern "C" fn $delete(_object: usize, _keyval: c_int, _value: usize, _extra_state: usize) -> c_int {
            MPI_SUCCESS
        }
    )*};
}

null_callbacks! {
    OMPI_C_MPI_COMM_NULL_COPY_FN OMPI_C_MPI_COMM_NULL_DELETE_FN,
    OMPI_C_MPI_TYPE_NULL_COPY_FN OMPI_C_MPI_TYPE_NULL_DELETE_FN,
    OMPI_C_MPI_WIN_NULL_COPY_FN OMPI_C_MPI_WIN_NULL_DELETE_FN,
    OMPI_C_MPI_NULL_COPY_FN OMPI_C_MPI_NULL_DELETE_FN,
}

absent! {
    MPIX_Comm_ack_failed MPIX_Comm_agree MPIX_Comm_failure_ack MPIX_Comm_failure_get_acked
    MPIX_Comm_get_failed MPIX_Comm_iagree MPIX_Comm_is_revoked MPIX_Comm_revoke MPIX_Comm_shrink
    MPI_Session_set_info OMPI_Affinity_str
}
