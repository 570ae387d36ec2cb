//! Virtual topologies (MPI 5.0, chapter 8). Ranks keep their order, which `reorder` allows.

mod cartesian;
mod dims;
mod distributed;
mod graph;

pub use cartesian::{Cartesian, Dimension};
pub use dims::fill_dims;
pub use distributed::{Adjacency, Distributed, Edge};
pub use graph::Graph;

use crate::coll::{Neighbours, plain};
use crate::object::Comm;
use crate::{Result, ensure, error};
use std::rc::Rc;

/// A kind of topology, which is kept in its communicator's extensions.
pub trait Topology: Sized + 'static {
    const NAME: &str;

    /// Whom `rank` exchanges with in a neighbourhood collective.
    fn neighbours(&self, rank: usize) -> Neighbours;

    fn of(comm: &Comm) -> Result<Rc<Self>> {
        let found = comm.extensions.get();
        found.ok_or_else(|| error!(Topology, "the communicator has no {} topology", Self::NAME))
    }
}

fn attach(topology: impl Topology, comm: Rc<Comm>) -> Rc<Comm> {
    comm.extensions.insert(Rc::new(topology.neighbours(comm.rank())));
    comm.extensions.insert(Rc::new(topology));
    comm
}

pub(super) fn copy(from: &Comm, to: &Comm) {
    fn share<T: 'static>(from: &Comm, to: &Comm) {
        from.extensions.get::<T>().into_iter().for_each(|value| to.extensions.insert(value));
    }
    share::<Neighbours>(from, to);
    share::<Cartesian>(from, to);
    share::<Graph>(from, to);
    share::<Distributed>(from, to);
}

/// The caller's rank in a topology of `nodes` processes, as `MPI_Cart_map` and `MPI_Graph_map` give it.
pub fn map(comm: &Comm, nodes: usize) -> Result<Option<usize>> {
    super::construct::require_intra(comm)?;
    let size = comm.size();
    ensure!(nodes <= size, Arg, "the topology has {nodes} processes, and the communicator {size}");
    Ok(Some(comm.rank()).filter(|&rank| rank < nodes))
}

/// The communicator of the first `nodes` ranks of `parent`.
fn lay_over(parent: &Comm, nodes: usize, topology: impl Topology) -> Result<Option<Rc<Comm>>> {
    map(parent, nodes)?;
    plain::barrier(parent)?;
    Ok(super::construct::of_ranks(parent, 0..nodes).map(|comm| attach(topology, comm)))
}

fn require_rank(rank: usize, size: usize) -> Result<()> {
    ensure!(rank < size, Rank, "there is no rank {rank} in a topology of {size} processes");
    Ok(())
}
