//! Gather-to-all and all-to-all (MPI 5.0, sections 6.7 and 6.8).

use super::arguments::{Even, PerPeer, Typed, Varied, two_sided};
use crate::ffi::prelude::*;
use stride::coll::Kind::{Allgather, Allgatherv, Alltoall, Alltoallv};
use stride::coll::{self, Call};

#[inline(always)]
fn to_all(
    call: &mut Call,
    kind: coll::Kind,
    (send, receive): (impl PerPeer, impl PerPeer),
    comm: &Comm,
) -> Result<()> {
    two_sided(call, kind);
    let (peers, is_dealt) = (comm.peers().len(), matches!(kind, Alltoall | Alltoallv));
    send.unless_in_place(comm, if is_dealt { peers } else { 1 }, &mut call.send)?;
    receive.blocks(peers, &mut call.receive)
}

#[mpi(large, nonblocking = MPI_Iallgather, persistent = MPI_Allgather_init)]
fn MPI_Allgather(
    sendbuf: InBuffer,
    sendcount: Unchecked<Count>,
    sendtype: Unchecked<Datatype>,
    recvbuf: OutBuffer,
    recvcount: Unchecked<Count>,
    recvtype: Unchecked<Datatype>,
    comm: Comm,
) -> Result<()> {
    let sides = (Even(sendbuf, sendcount, sendtype), Even(recvbuf, recvcount, recvtype));
    to_all(call, Allgather, sides, &comm)
}

#[mpi(large, nonblocking = MPI_Iallgatherv, persistent = MPI_Allgatherv_init)]
fn MPI_Allgatherv(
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
    to_all(call, Allgatherv, sides, &comm)
}

#[mpi(large, nonblocking = MPI_Ialltoall, persistent = MPI_Alltoall_init)]
fn MPI_Alltoall(
    sendbuf: InBuffer,
    sendcount: Unchecked<Count>,
    sendtype: Unchecked<Datatype>,
    recvbuf: OutBuffer,
    recvcount: Unchecked<Count>,
    recvtype: Unchecked<Datatype>,
    comm: Comm,
) -> Result<()> {
    let sides = (Even(sendbuf, sendcount, sendtype), Even(recvbuf, recvcount, recvtype));
    to_all(call, Alltoall, sides, &comm)
}

#[mpi(large, nonblocking = MPI_Ialltoallv, persistent = MPI_Alltoallv_init)]
fn MPI_Alltoallv(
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
    to_all(call, Alltoallv, sides, &comm)
}

#[mpi(large, nonblocking = MPI_Ialltoallw, persistent = MPI_Alltoallw_init)]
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
) -> Result<()> {
    let sides = (
        Typed(sendbuf, sendcounts, sdispls, sendtypes),
        Typed(recvbuf, recvcounts, rdispls, recvtypes),
    );
    to_all(call, Alltoallv, sides, &comm)
}
