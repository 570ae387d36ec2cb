//! Gather and scatter (MPI 5.0, sections 6.5 and 6.6).

use super::arguments::{Even, PerPeer, Varied, check_root, two_sided};
use crate::ffi::prelude::*;
use stride::coll::{
    self, Call, Data,
    Kind::{Gather, Gatherv, Scatter, Scatterv},
};
use stride::datatype::Buffer;

/// The root, the caller's own block, and the root's blocks.
#[inline(always)]
fn rooted(
    own: Even,
    all: impl PerPeer,
    root: RootRank,
    comm: &Comm,
) -> Result<(coll::Root, Data<Buffer>, Data<Buffer>)> {
    let (root, is_root) = check_root(root, comm)?;
    let own = match root {
        coll::Root::Rank(_) if is_root => own.one_or_in_place(comm)?,
        coll::Root::Rank(_) => own.one()?,
        _ => Data::Absent,
    };
    let all = if is_root { all.blocks(comm.peers().len())? } else { Data::Absent };
    Ok((root, own, all))
}

#[inline(always)]
fn gather(
    kind: coll::Kind,
    send: Even,
    receive: impl PerPeer,
    root: RootRank,
    comm: &Comm,
) -> Result<Call> {
    let (root, send, receive) = rooted(send, receive, root, comm)?;
    Ok(Call { root, send, receive, ..two_sided(kind) })
}

#[inline(always)]
fn scatter(
    kind: coll::Kind,
    send: impl PerPeer,
    receive: Even,
    root: RootRank,
    comm: &Comm,
) -> Result<Call> {
    let (root, receive, send) = rooted(receive, send, root, comm)?;
    Ok(Call { root, send, receive, ..two_sided(kind) })
}

#[mpi(large, nonblocking = MPI_Igather, persistent = MPI_Gather_init)]
fn MPI_Gather(
    sendbuf: InBuffer,
    sendcount: Unchecked<Count>,
    sendtype: Unchecked<Datatype>,
    recvbuf: OutBuffer,
    recvcount: Unchecked<Count>,
    recvtype: Unchecked<Datatype>,
    root: Root,
    comm: Comm,
) -> Result<Call> {
    let (send, receive) = (Even(sendbuf, sendcount, sendtype), Even(recvbuf, recvcount, recvtype));
    gather(Gather, send, receive, root, &comm)
}

#[mpi(large, nonblocking = MPI_Igatherv, persistent = MPI_Gatherv_init)]
fn MPI_Gatherv(
    sendbuf: InBuffer,
    sendcount: Unchecked<Count>,
    sendtype: Unchecked<Datatype>,
    recvbuf: OutBuffer,
    recvcounts: Array<Count>,
    displs: Array<Displacement>,
    recvtype: Unchecked<Datatype>,
    root: Root,
    comm: Comm,
) -> Result<Call> {
    let (send, receive) =
        (Even(sendbuf, sendcount, sendtype), Varied(recvbuf, recvcounts, displs, recvtype));
    gather(Gatherv, send, receive, root, &comm)
}

#[mpi(large, nonblocking = MPI_Iscatter, persistent = MPI_Scatter_init)]
fn MPI_Scatter(
    sendbuf: InBuffer,
    sendcount: Unchecked<Count>,
    sendtype: Unchecked<Datatype>,
    recvbuf: OutBuffer,
    recvcount: Unchecked<Count>,
    recvtype: Unchecked<Datatype>,
    root: Root,
    comm: Comm,
) -> Result<Call> {
    let (send, receive) = (Even(sendbuf, sendcount, sendtype), Even(recvbuf, recvcount, recvtype));
    scatter(Scatter, send, receive, root, &comm)
}

#[mpi(large, nonblocking = MPI_Iscatterv, persistent = MPI_Scatterv_init)]
fn MPI_Scatterv(
    sendbuf: InBuffer,
    sendcounts: Array<Count>,
    displs: Array<Displacement>,
    sendtype: Unchecked<Datatype>,
    recvbuf: OutBuffer,
    recvcount: Unchecked<Count>,
    recvtype: Unchecked<Datatype>,
    root: Root,
    comm: Comm,
) -> Result<Call> {
    let (send, receive) =
        (Varied(sendbuf, sendcounts, displs, sendtype), Even(recvbuf, recvcount, recvtype));
    scatter(Scatterv, send, receive, root, &comm)
}
