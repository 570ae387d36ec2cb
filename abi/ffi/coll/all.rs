//! Gather-to-all and all-to-all (MPI 5.0, sections 6.7 and 6.8).

use super::arguments::{Even, PerPeer, Typed, Varied, two_sided};
use crate::ffi::prelude::*;
use stride::coll::{
    self, Call, Data,
    Kind::{Allgather, Allgatherv, Alltoall, Alltoallv},
};

#[inline(always)]
fn allgather(kind: coll::Kind, send: Even, receive: impl PerPeer, comm: &Comm) -> Result<Call> {
    let (send, receive) = (send.one_or_in_place(comm)?, receive.blocks(comm.peers().len())?);
    Ok(Call { send, receive, ..two_sided(kind) })
}

#[inline(always)]
fn alltoall<P: PerPeer>(kind: coll::Kind, send: P, receive: P, comm: &Comm) -> Result<Call> {
    let peers = comm.peers().len();
    let send =
        if send.is_in_place() && !comm.is_inter() { Data::Absent } else { send.blocks(peers)? };
    let receive = receive.blocks(peers)?;
    Ok(Call { send, receive, ..two_sided(kind) })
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
) -> Result<Call> {
    let (send, receive) = (Even(sendbuf, sendcount, sendtype), Even(recvbuf, recvcount, recvtype));
    allgather(Allgather, send, receive, &comm)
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
) -> Result<Call> {
    let (send, receive) =
        (Even(sendbuf, sendcount, sendtype), Varied(recvbuf, recvcounts, displs, recvtype));
    allgather(Allgatherv, send, receive, &comm)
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
) -> Result<Call> {
    let (send, receive) = (Even(sendbuf, sendcount, sendtype), Even(recvbuf, recvcount, recvtype));
    alltoall(Alltoall, send, receive, &comm)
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
) -> Result<Call> {
    let (send, receive) = (
        Varied(sendbuf, sendcounts, sdispls, sendtype),
        Varied(recvbuf, recvcounts, rdispls, recvtype),
    );
    alltoall(Alltoallv, send, receive, &comm)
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
) -> Result<Call> {
    let (send, receive) = (
        Typed(sendbuf, sendcounts, sdispls, sendtypes),
        Typed(recvbuf, recvcounts, rdispls, recvtypes),
    );
    alltoall(Alltoallv, send, receive, &comm)
}
