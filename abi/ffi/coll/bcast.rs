//! Barrier and broadcast (MPI 5.0, sections 6.3 and 6.4).

use super::arguments::{Even, check_root};
use crate::ffi::prelude::*;
use stride::coll::{
    self, Call, Data,
    Kind::{Barrier, Bcast},
};

#[inline(always)]
fn bcast(data: Even, root: RootRank, comm: &Comm) -> Result<Call> {
    let (root, _) = check_root(root, comm)?;
    let receive = if root == coll::Root::Elsewhere { Data::Absent } else { data.one()? };
    Ok(Call { root, receive, ..Call::new(Bcast) })
}

#[mpi]
fn MPI_Barrier(comm: Comm) -> Result<()> {
    Call::new(Barrier).run(&comm)
}

#[mpi]
fn MPI_Ibarrier(comm: Comm, request: Out<Request>) -> Result<()> {
    request.set(Call::new(Barrier).start(&comm)?)
}

#[mpi(openmpi = MPIX_Barrier_init)]
fn MPI_Barrier_init(comm: Comm, _info: Maybe<Info>, request: Out<Request>) -> Result<()> {
    request.set(Call::new(Barrier).init(&comm)?)
}

#[mpi(large)]
fn MPI_Bcast(
    buffer: OutBuffer,
    count: Unchecked<Count>,
    datatype: Unchecked<Datatype>,
    root: Root,
    comm: Comm,
) -> Result<()> {
    bcast(Even(buffer, count, datatype), root, &comm)?.run(&comm)
}

#[mpi(large)]
fn MPI_Ibcast(
    buffer: OutBuffer,
    count: Unchecked<Count>,
    datatype: Unchecked<Datatype>,
    root: Root,
    comm: Comm,
    request: Out<Request>,
) -> Result<()> {
    request.set(bcast(Even(buffer, count, datatype), root, &comm)?.start(&comm)?)
}

#[mpi(large, openmpi = MPIX_Bcast_init)]
fn MPI_Bcast_init(
    buffer: OutBuffer,
    count: Unchecked<Count>,
    datatype: Unchecked<Datatype>,
    root: Root,
    comm: Comm,
    _info: Maybe<Info>,
    request: Out<Request>,
) -> Result<()> {
    request.set(bcast(Even(buffer, count, datatype), root, &comm)?.init(&comm)?)
}
