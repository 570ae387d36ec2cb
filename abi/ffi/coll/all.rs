//! Gather-to-all and all-to-all (MPI 5.0, sections 6.7 and 6.8).

use crate::ffi::prelude::*;

#[mpi(large)]
fn MPI_Allgather(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Allgather_init(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Allgatherv(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    displs: Array<Displacement>,
    recvtype: Datatype,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Allgatherv_init(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    displs: Array<Displacement>,
    recvtype: Datatype,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Alltoall(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Alltoall_init(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Alltoallv(
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Displacement>,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Displacement>,
    recvtype: Datatype,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Alltoallv_init(
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Displacement>,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Displacement>,
    recvtype: Datatype,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Alltoallw(
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Displacement>,
    sendtypes: Array<Datatype>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Displacement>,
    recvtypes: Array<Datatype>,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Alltoallw_init(
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Displacement>,
    sendtypes: Array<Datatype>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Displacement>,
    recvtypes: Array<Datatype>,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Iallgather(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Iallgatherv(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    displs: Array<Displacement>,
    recvtype: Datatype,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Ialltoall(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Ialltoallv(
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Displacement>,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Displacement>,
    recvtype: Datatype,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Ialltoallw(
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Displacement>,
    sendtypes: Array<Datatype>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Displacement>,
    recvtypes: Array<Datatype>,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;
