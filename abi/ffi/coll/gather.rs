//! Gather and scatter (MPI 5.0, sections 6.5 and 6.6).

use super::arguments::{Even, PerPeer, Varied, set_root, two_sided};
use crate::ffi::prelude::*;
use stride::coll::Kind::{Gather, Gatherv, Scatter, Scatterv};
use stride::coll::{self, Call};

/// One side is the caller's own block, and the other has the root's blocks.
#[inline(always)]
fn rooted(
    call: &mut Call,
    kind: coll::Kind,
    (own, all): (Even, impl PerPeer),
    root: RootRank,
    comm: &Comm,
) -> Result<()> {
    two_sided(call, kind);
    let is_root = set_root(call, root, comm)?;
    let (own_side, roots_side) = match kind {
        Gather | Gatherv => (&mut call.send, &mut call.receive),
        _ => (&mut call.receive, &mut call.send),
    };
    match call.root {
        coll::Root::Rank(_) if is_root => own.unless_in_place(comm, 1, own_side)?,
        coll::Root::Rank(_) => own.blocks(1, own_side)?,
        _ => {}
    }
    if is_root { all.blocks(comm.peers().len(), roots_side) } else { Ok(()) }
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
) -> Result<()> {
    let sides = (Even(sendbuf, sendcount, sendtype), Even(recvbuf, recvcount, recvtype));
    rooted(call, Gather, sides, root, &comm)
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
) -> Result<()> {
    let sides = (Even(sendbuf, sendcount, sendtype), Varied(recvbuf, recvcounts, displs, recvtype));
    rooted(call, Gatherv, sides, root, &comm)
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
) -> Result<()> {
    let sides = (Even(recvbuf, recvcount, recvtype), Even(sendbuf, sendcount, sendtype));
    rooted(call, Scatter, sides, root, &comm)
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
) -> Result<()> {
    let sides = (Even(recvbuf, recvcount, recvtype), Varied(sendbuf, sendcounts, displs, sendtype));
    rooted(call, Scatterv, sides, root, &comm)
}
