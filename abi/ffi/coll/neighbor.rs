//! Neighbourhood collectives (MPI 5.0, sections 8.6 to 8.8).

use super::arguments::{Even, PerPeer, Typed, Varied};
use crate::ffi::prelude::*;
use stride::coll::Kind::{NeighbourAllgather, NeighbourAlltoall};
use stride::coll::{self, Call};

#[inline(always)]
fn exchange(
    call: &mut Call,
    kind: coll::Kind,
    (send, receive): (impl PerPeer, impl PerPeer),
    comm: &Comm,
) -> Result<()> {
    (call.kind, call.neighbours) = (kind, comm.extensions.get());
    let Some(neighbours) = &call.neighbours else {
        return Err(error!(Topology, "the communicator has no topology, so it has no neighbours"));
    };
    let most = if kind == NeighbourAllgather { 1 } else { usize::MAX };
    send.blocks(neighbours.destinations.len().min(most), &mut call.send)?;
    receive.blocks(neighbours.sources.len(), &mut call.receive)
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
) -> Result<()> {
    let sides = (Even(sendbuf, sendcount, sendtype), Even(recvbuf, recvcount, recvtype));
    exchange(call, NeighbourAllgather, sides, &comm)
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
) -> Result<()> {
    let sides = (Even(sendbuf, sendcount, sendtype), Varied(recvbuf, recvcounts, displs, recvtype));
    exchange(call, NeighbourAllgather, sides, &comm)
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
) -> Result<()> {
    let sides = (Even(sendbuf, sendcount, sendtype), Even(recvbuf, recvcount, recvtype));
    exchange(call, NeighbourAlltoall, sides, &comm)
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
) -> Result<()> {
    let sides = (
        Varied(sendbuf, sendcounts, sdispls, sendtype),
        Varied(recvbuf, recvcounts, rdispls, recvtype),
    );
    exchange(call, NeighbourAlltoall, sides, &comm)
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
) -> Result<()> {
    let sides = (
        Typed(sendbuf, sendcounts, sdispls, sendtypes),
        Typed(recvbuf, recvcounts, rdispls, recvtypes),
    );
    exchange(call, NeighbourAlltoall, sides, &comm)
}
