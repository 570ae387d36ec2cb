//! Stride MPI behind Open MPI's ABI, which Hyper MPI shares.

#![allow(non_snake_case, non_camel_case_types, non_upper_case_globals)]

pub mod abi;
mod exports;
#[path = "../../ffi/mod.rs"]
pub mod ffi;
mod objects;
