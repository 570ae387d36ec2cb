//! One-sided transfers (MPI 5.0, section 12.3).

use crate::ffi::prelude::*;

#[mpi(large)]
fn MPI_Accumulate(
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    op: Op,
    win: Win,
) -> Result<()>;

#[mpi]
fn MPI_Compare_and_swap(
    origin_addr: InBuffer,
    compare_addr: InBuffer,
    result_addr: OutBuffer,
    datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    win: Win,
) -> Result<()>;

#[mpi]
fn MPI_Fetch_and_op(
    origin_addr: InBuffer,
    result_addr: OutBuffer,
    datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    op: Op,
    win: Win,
) -> Result<()>;

#[mpi(large)]
fn MPI_Get(
    origin_addr: OutBuffer,
    origin_count: Count,
    origin_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    win: Win,
) -> Result<()>;

#[mpi(large)]
fn MPI_Get_accumulate(
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Datatype,
    result_addr: OutBuffer,
    result_count: Count,
    result_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    op: Op,
    win: Win,
) -> Result<()>;

#[mpi(large)]
fn MPI_Put(
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    win: Win,
) -> Result<()>;

#[mpi(large)]
fn MPI_Raccumulate(
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    op: Op,
    win: Win,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Rget(
    origin_addr: OutBuffer,
    origin_count: Count,
    origin_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    win: Win,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Rget_accumulate(
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Datatype,
    result_addr: OutBuffer,
    result_count: Count,
    result_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    op: Op,
    win: Win,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Rput(
    origin_addr: InBuffer,
    origin_count: Count,
    origin_datatype: Datatype,
    target_rank: Rank,
    target_disp: Address,
    target_count: Count,
    target_datatype: Datatype,
    win: Win,
    request: Out<Request>,
) -> Result<()>;
