//! Neighbourhood collectives (MPI 5.0, sections 8.6 to 8.8).

use super::arguments::{Even, PerPeer, Typed, Varied};
use crate::ffi::prelude::*;
use stride::coll::{
    self, Call,
    Kind::{NeighbourAllgather, NeighbourAlltoall},
    Neighbours,
};

fn exchange(
    kind: coll::Kind,
    send: impl PerPeer,
    receive: impl PerPeer,
    comm: &Comm,
) -> Result<Call> {
    let Some(neighbours) = comm.extensions.get::<Neighbours>() else {
        return Err(error!(Topology, "the communicator has no topology, so it has no neighbours"));
    };
    let destinations = neighbours.destinations.len();
    let send =
        send.blocks(if kind == NeighbourAllgather { destinations.min(1) } else { destinations })?;
    Ok(Call { send, receive: receive.blocks(neighbours.sources.len())?, ..Call::new(kind) })
}

#[mpi(large, nonblocking = MPI_Ineighbor_allgather, persistent = MPI_Neighbor_allgather_init)]
fn MPI_Neighbor_allgather(
    sendbuf: InBuffer,
    sendcount: Unchecked<Count>,
    sendtype: Unchecked<Datatype>,
    recvbuf: OutBuffer,
    recvcount: Unchecked<Count>,
    recvtype: Unchecked<Datatype>,
    comm: Comm,
) -> Result<Call> {
    let (send, receive) = (Even(sendbuf, sendcount, sendtype), Even(recvbuf, recvcount, recvtype));
    exchange(NeighbourAllgather, send, receive, &comm)
}

#[mpi(large, nonblocking = MPI_Ineighbor_allgatherv, persistent = MPI_Neighbor_allgatherv_init)]
fn MPI_Neighbor_allgatherv(
    sendbuf: InBuffer,
    sendcount: Unchecked<Count>,
    sendtype: Unchecked<Datatype>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    displs: Array<Displacement>,
    recvtype: Unchecked<Datatype>,
    comm: Comm,
) -> Result<Call> {
    let (send, receive) =
        (Even(sendbuf, sendcount, sendtype), Varied(recvbuf, recvcounts, displs, recvtype));
    exchange(NeighbourAllgather, send, receive, &comm)
}

#[mpi(large, nonblocking = MPI_Ineighbor_alltoall, persistent = MPI_Neighbor_alltoall_init)]
fn MPI_Neighbor_alltoall(
    sendbuf: InBuffer,
    sendcount: Unchecked<Count>,
    sendtype: Unchecked<Datatype>,
    recvbuf: OutBuffer,
    recvcount: Unchecked<Count>,
    recvtype: Unchecked<Datatype>,
    comm: Comm,
) -> Result<Call> {
    let (send, receive) = (Even(sendbuf, sendcount, sendtype), Even(recvbuf, recvcount, recvtype));
    exchange(NeighbourAlltoall, send, receive, &comm)
}

#[mpi(large, nonblocking = MPI_Ineighbor_alltoallv, persistent = MPI_Neighbor_alltoallv_init)]
fn MPI_Neighbor_alltoallv(
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    sdispls: Array<Displacement>,
    sendtype: Unchecked<Datatype>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    rdispls: Array<Displacement>,
    recvtype: Unchecked<Datatype>,
    comm: Comm,
) -> Result<Call> {
    let (send, receive) = (
        Varied(sendbuf, sendcounts, sdispls, sendtype),
        Varied(recvbuf, recvcounts, rdispls, recvtype),
    );
    exchange(NeighbourAlltoall, send, receive, &comm)
}

#[mpi(large, nonblocking = MPI_Ineighbor_alltoallw, persistent = MPI_Neighbor_alltoallw_init)]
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
) -> Result<Call> {
    let (send, receive) = (
        Typed(sendbuf, sendcounts, sdispls, sendtypes),
        Typed(recvbuf, recvcounts, rdispls, recvtypes),
    );
    exchange(NeighbourAlltoall, send, receive, &comm)
}
