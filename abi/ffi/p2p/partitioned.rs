//! Partitioned communication (MPI 5.0, chapter 4).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Parrived(request: Request, partition: Int, flag: Out<Flag>) -> Result<()>;

#[mpi]
fn MPI_Pready(partition: Int, request: Request) -> Result<()>;

#[mpi]
fn MPI_Pready_list(length: Int, array_of_partitions: Array<Int>, request: Request) -> Result<()>;

#[mpi]
fn MPI_Pready_range(partition_low: Int, partition_high: Int, request: Request) -> Result<()>;

#[mpi]
fn MPI_Precv_init(
    buf: OutBuffer,
    partitions: Int,
    count: LargeCount,
    datatype: Datatype,
    dest: Rank,
    tag: Tag,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;

#[mpi]
fn MPI_Psend_init(
    buf: InBuffer,
    partitions: Int,
    count: LargeCount,
    datatype: Datatype,
    dest: Rank,
    tag: Tag,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;
