//! Neighbourhood collectives (MPI 5.0, sections 8.6 to 8.8).

use crate::ffi::prelude::*;

#[mpi(large)]
fn MPI_Ineighbor_allgather(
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
fn MPI_Ineighbor_allgatherv(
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
fn MPI_Ineighbor_alltoall(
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
fn MPI_Ineighbor_alltoallv(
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
fn MPI_Ineighbor_alltoallw(
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Address>,
    sendtypes: Array<Datatype>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Address>,
    recvtypes: Array<Datatype>,
    comm: Comm,
    request: Out<Request>,
) -> Result<()>;

#[mpi(large)]
fn MPI_Neighbor_allgather(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Neighbor_allgather_init(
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
fn MPI_Neighbor_allgatherv(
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
fn MPI_Neighbor_allgatherv_init(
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
fn MPI_Neighbor_alltoall(
    sendbuf: InBuffer,
    sendcount: Count,
    sendtype: Datatype,
    recvbuf: OutBuffer,
    recvcount: Count,
    recvtype: Datatype,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Neighbor_alltoall_init(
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
fn MPI_Neighbor_alltoallv(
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
fn MPI_Neighbor_alltoallv_init(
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
fn MPI_Neighbor_alltoallw(
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Address>,
    sendtypes: Array<Datatype>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Address>,
    recvtypes: Array<Datatype>,
    comm: Comm,
) -> Result<()>;

#[mpi(large)]
fn MPI_Neighbor_alltoallw_init(
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Address>,
    sendtypes: Array<Datatype>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Address>,
    recvtypes: Array<Datatype>,
    comm: Comm,
    info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()>;
