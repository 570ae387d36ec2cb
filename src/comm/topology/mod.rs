//! Virtual topologies (MPI 5.0, chapter 8). Ranks keep their order, which `reorder` allows.

mod cartesian;
mod common;
mod dims;
mod distributed;
mod graph;

pub use cartesian::{Cartesian, Dimension};
pub use common::{Topology, map};
pub use dims::fill_dims;
pub use distributed::{Adjacency, Distributed, Edge};
pub use graph::Graph;

use crate::coll::Neighbours;
use crate::object::Comm;

pub(super) fn copy(from: &Comm, to: &Comm) {
    fn share<T: 'static>(from: &Comm, to: &Comm) {
        from.extensions.get::<T>().into_iter().for_each(|value| to.extensions.insert(value));
    }
    share::<Neighbours>(from, to);
    share::<Cartesian>(from, to);
    share::<Graph>(from, to);
    share::<Distributed>(from, to);
}
