//! Stride MPI behind MPICH's ABI, which Intel MPI, MVAPICH and Cray MPICH share.

#![allow(non_snake_case, non_camel_case_types)]

pub mod abi;
mod exports;
#[path = "../../ffi/mod.rs"]
pub mod ffi;
