//! Barrier and broadcast (MPI 5.0, sections 6.3 and 6.4).

use super::arguments::{Even, PerPeer, set_root};
use crate::ffi::prelude::*;
use stride::coll;

#[mpi(nonblocking = MPI_Ibarrier, persistent = MPI_Barrier_init)]
fn MPI_Barrier(comm: Comm) -> Result<()> {
    call.kind = coll::Kind::Barrier;
    Ok(())
}

#[mpi(large, nonblocking = MPI_Ibcast, persistent = MPI_Bcast_init)]
fn MPI_Bcast(
    buffer: OutBuffer,
    count: Unchecked<Count>,
    datatype: Unchecked<Datatype>,
    root: Root,
    comm: Comm,
) -> Result<()> {
    call.kind = coll::Kind::Bcast;
    set_root(call, root, &comm)?;
    let data = Even(buffer, count, datatype);
    if call.root == coll::Root::Elsewhere { Ok(()) } else { data.blocks(1, &mut call.receive) }
}
