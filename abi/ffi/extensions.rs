//! What the libraries that we replace export beyond the standard. mpi.h declares none of it.

use crate::ffi::prelude::*;

/// Exports functions that we lack, so that a program that binds every symbol at load can start.
/// Calling one is an error.
macro_rules! absent {
    ($($name:ident)*) => {$(
        const _: () = {
            use $crate::ffi::boundary::{Call, Owner, unsupported};

            const LINE: &[u8] = concat!(stringify!($name), "\n").as_bytes();
            #[used]
            #[unsafe(link_section = "stride_unsupported_names")]
            static LISTED: [u8; LINE.len()] = *LINE.first_chunk().unwrap();
            static CALL: Call = Call { name: stringify!($name), large: false };
            $crate::ffi::extensions::export!($name() { unsupported(&CALL, Owner::Unknown) });
        };
    )*};
}

/// Exports a function that returns an `int`, and its profiling twin.
macro_rules! export {
    ($name:ident $parameters:tt $body:block) => {
        const _: () = {
            #[unsafe(export_name = stringify!($name))]
            unsafe extern "C" fn public $parameters -> std::ffi::c_int $body
            #[unsafe(export_name = concat!("P", stringify!($name)))]
            unsafe extern "C" fn profiling $parameters -> std::ffi::c_int $body
        };
    };
}

pub(crate) use {absent, export};

/// Exports `MPI_COMM_DUP_FN` and its kin under a vendor's names.
#[macro_export]
macro_rules! dup_fn {
    ($($name:ident)*) => {$(
        #[unsafe(no_mangle)]
        pub unsafe extern "C" fn $name(
            _object: $crate::abi::RawHandle,
            _keyval: std::ffi::c_int,
            _extra_state: *mut std::ffi::c_void,
            value: usize,
            copy: *mut usize,
            flag: *mut std::ffi::c_int,
        ) -> std::ffi::c_int {
            // SAFETY: the caller of a copy callback passes places for the copy and the flag.
            unsafe { (*copy, *flag) = (value, 1) };
            $crate::ffi::values::MPI_SUCCESS
        }
    )*};
}

// Programs ask these before they pass a GPU's memory, which we do not take.
export!(MPIX_Query_cuda_support() { 0 });
export!(MPIX_Query_hip_support() { 0 });
export!(MPIX_Query_rocm_support() { 0 });
export!(MPIX_Query_ze_support() { 0 });
export!(MPIX_GPU_query_support(_gpu_type: c_int, is_supported: Option<&mut c_int>) {
    is_supported.map_or(MPI_ERR_ARG, |answer| {
        *answer = 0;
        MPI_SUCCESS
    })
});
