//! Barrier, broadcast, gather and scatter (MPI 5.0, sections 6.3 to 6.6).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Barrier(comm: Comm) -> Result<()>;

#[mpi]
fn MPI_Barrier_init(comm: Comm, info: Maybe<Info>, request: Out<Request>) -> Result<()>;

#[mpi(large)]
fn MPI_Bcast(
    buffer: OutBuffer,
    count: Count,
    datatype: Datatype,
    root: Root,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Bcast_init(
    buffer: OutBuffer,
    count: Count,
    datatype: Datatype,
    root: Root,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Gather(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    root: Root,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Gather_init(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    root: Root,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Gatherv(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    displs: Array<Displacement>,
    recvtype: Datatype,
    root: Root,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Gatherv_init(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    displs: Array<Displacement>,
    recvtype: Datatype,
    root: Root,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;

#[mpi]
fn MPI_Ibarrier(comm: Comm, request: Out<Request>) -> Result<()>;

#[mpi(large)]
fn MPI_Ibcast(
    buffer: OutBuffer,
    count: Count,
    datatype: Datatype,
    root: Root,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Igather(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    root: Root,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Igatherv(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    displs: Array<Displacement>,
    recvtype: Datatype,
    root: Root,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Iscatter(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    root: Root,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Iscatterv(
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    displs: Array<Displacement>,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    root: Root,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Scatter(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    root: Root,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Scatter_init(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    root: Root,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Scatterv(
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    displs: Array<Displacement>,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    root: Root,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Scatterv_init(
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    displs: Array<Displacement>,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    root: Root,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;
