//! Queries about the ABI (MPI 5.0, chapter 20).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Abi_get_fortran_booleans(
    logical_size: Int,
    logical_true: OutBuffer,
    logical_false: OutBuffer,
    is_set: Out<Flag>,
) -> Result<()>;

#[mpi]
fn MPI_Abi_get_fortran_info(info: Out<Info>) -> Result<()>;

#[mpi]
fn MPI_Abi_get_info(info: Out<Info>) -> Result<()>;

#[mpi]
fn MPI_Abi_get_version(abi_major: Out<Int>, abi_minor: Out<Int>) -> Result<()>;

#[mpi]
fn MPI_Abi_set_fortran_booleans(
    logical_size: Int,
    logical_true: OutBuffer,
    logical_false: OutBuffer,
) -> Result<()>;

#[mpi]
fn MPI_Abi_set_fortran_info(info: Maybe<Info>) -> Result<()>;
