//! Reductions and scans (MPI 5.0, sections 6.9 to 6.13).

use crate::ffi::prelude::*;

#[mpi(large)]
fn MPI_Allreduce(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Datatype,
    op: Op,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Allreduce_init(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Datatype,
    op: Op,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Exscan(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Datatype,
    op: Op,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Exscan_init(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Datatype,
    op: Op,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Iallreduce(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Datatype,
    op: Op,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Iexscan(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Datatype,
    op: Op,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Ireduce(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Datatype,
    op: Op,
    root: Root,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Ireduce_scatter(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    datatype: Datatype,
    op: Op,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Ireduce_scatter_block(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcount: Count,
    datatype: Datatype,
    op: Op,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Iscan(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Datatype,
    op: Op,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Reduce(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Datatype,
    op: Op,
    root: Root,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Reduce_init(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Datatype,
    op: Op,
    root: Root,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Reduce_scatter(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    datatype: Datatype,
    op: Op,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Reduce_scatter_block(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcount: Count,
    datatype: Datatype,
    op: Op,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Reduce_scatter_block_init(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcount: Count,
    datatype: Datatype,
    op: Op,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Reduce_scatter_init(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    datatype: Datatype,
    op: Op,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Scan(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Datatype,
    op: Op,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Scan_init(
    sendbuf: InBuffer,
    recvbuf: OutBuffer,
    count: Count,
    datatype: Datatype,
    op: Op,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;
