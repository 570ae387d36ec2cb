//! Stride MPI behind the standard ABI (MPI 5.0, chapter 20).

#![allow(non_snake_case, non_camel_case_types)]

pub mod abi;
mod exports;
#[path = "../../ffi/mod.rs"]
pub mod ffi;
