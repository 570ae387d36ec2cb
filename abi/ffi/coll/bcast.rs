//! Barrier and broadcast (MPI 5.0, sections 6.3 and 6.4).

use super::arguments::{Even, check_root};
use crate::ffi::prelude::*;
use stride::coll::{
    self, Call, Data,
    Kind::{Barrier, Bcast},
};

#[mpi(nonblocking = MPI_Ibarrier, persistent = MPI_Barrier_init)]
fn MPI_Barrier(comm: Comm) -> Result<Call> {
    Ok(Call::new(Barrier))
}

#[mpi(large, nonblocking = MPI_Ibcast, persistent = MPI_Bcast_init)]
fn MPI_Bcast(
    buffer: OutBuffer,
    count: Unchecked<Count>,
    datatype: Unchecked<Datatype>,
    root: Root,
    comm: Comm,
) -> Result<Call> {
    let (data, (root, _)) = (Even(buffer, count, datatype), check_root(root, &comm)?);
    let receive = if root == coll::Root::Elsewhere { Data::Absent } else { data.one()? };
    Ok(Call { root, receive, ..Call::new(Bcast) })
}
