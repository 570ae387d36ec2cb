//! Start and end (MPI 5.0, section 11.2).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Comm_rank(comm: Comm, rank: Out<Member>) -> Result<()>;

#[mpi]
fn MPI_Comm_size(comm: Comm, size: Out<Natural>) -> Result<()>;

#[mpi]
fn MPI_Abort(comm: Comm, errorcode: Int) -> Result<()>;

#[mpi]
fn MPI_Finalize() -> Result<()>;

#[mpi]
fn MPI_Finalized(flag: Out<Flag>) -> Result<()>;

#[mpi]
fn MPI_Init(argc: Out<Int>, argv: Optional<InOut<Words>>) -> Result<()>;

#[mpi]
fn MPI_Init_thread(
    argc: Out<Int>,
    argv: Optional<InOut<Words>>,
    required: Int,
    provided: Out<Int>,
) -> Result<()>;

#[mpi]
fn MPI_Initialized(flag: Out<Flag>) -> Result<()>;

#[mpi]
fn MPI_Is_thread_main(flag: Out<Flag>) -> Result<()>;

#[mpi]
fn MPI_Query_thread(provided: Out<Int>) -> Result<()>;
