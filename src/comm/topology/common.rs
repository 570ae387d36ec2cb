//! What all kinds of topology have in common.

use crate::coll::{Neighbours, plain};
use crate::comm::assemble::of_ranks;
use crate::comm::checks::require_intra;
use crate::object::Comm;
use crate::{Result, ensure, error};
use std::rc::Rc;

/// A kind of topology, which is kept in its communicator's extensions.
pub trait Topology: Sized + 'static {
    const NAME: &str;

    /// Whom `rank` exchanges with in a neighbourhood collective.
    fn neighbours(&self, rank: usize) -> Result<Neighbours>;

    fn of(comm: &Comm) -> Result<Rc<Self>> {
        let found = comm.extensions.get();
        found.ok_or_else(|| error!(Topology, "the communicator has no {} topology", Self::NAME))
    }
}

pub fn attach(topology: impl Topology, comm: Rc<Comm>) -> Result<Rc<Comm>> {
    comm.extensions.insert(Rc::new(topology.neighbours(comm.rank())?));
    comm.extensions.insert(Rc::new(topology));
    Ok(comm)
}

/// The caller's rank in a topology of `nodes` processes, as `MPI_Cart_map` and `MPI_Graph_map` give it.
pub fn map(comm: &Comm, nodes: usize) -> Result<Option<usize>> {
    require_intra(comm)?;
    let size = comm.size();
    ensure!(nodes <= size, Arg, "the topology has {nodes} processes, and the communicator {size}");
    Ok(Some(comm.rank()).filter(|&rank| rank < nodes))
}

/// The communicator of the first `nodes` ranks of `parent`.
pub fn lay_over(parent: &Comm, nodes: usize, topology: impl Topology) -> Result<Option<Rc<Comm>>> {
    map(parent, nodes)?;
    plain::barrier(parent)?;
    of_ranks(parent, 0..nodes).map(|comm| attach(topology, comm)).transpose()
}

pub fn require_rank(rank: usize, size: usize) -> Result<()> {
    ensure!(rank < size, Rank, "there is no rank {rank} in a topology of {size} processes");
    Ok(())
}
