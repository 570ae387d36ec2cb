//! Reduction operations (MPI 5.0, sections 6.9.5 and 6.9.7).

use crate::ffi::prelude::*;

#[mpi(large)]
fn MPI_Reduce_local(
    inbuf: InBuffer,
    inoutbuf: OutBuffer,
    count: Count,
    datatype: Datatype,
    op: Op,
) -> Result<()>;

#[mpi]
fn MPI_Op_commutative(op: Op, commute: Out<Flag>) -> Result<()>;

#[mpi]
fn MPI_Op_create(user_fn: Callback<MPI_User_function>, commute: Flag, op: Out<Op>) -> Result<()>;

#[mpi]
fn MPI_Op_free(op: InOut<Op>) -> Result<()>;

#[mpi]
fn MPI_Op_create_c(
    user_fn: Callback<MPI_User_function_c>,
    commute: Flag,
    op: Out<Op>,
) -> Result<()>;
