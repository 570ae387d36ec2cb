//! Graphs of which each process knows only its own edges (MPI 5.0, section 8.5.4).

use super::common::{Topology, attach, require_rank};
use crate::Result;
use crate::coll::{Neighbours, plain};
use crate::comm::assemble::child;
use crate::comm::checks::require_intra;
use crate::object::Comm;
use bytemuck::{Pod, Zeroable};
use std::rc::Rc;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Edge {
    pub source: usize,
    pub destination: usize,
    pub weight: usize,
}

/// The other ends and the weights of a process's edges in one direction.
pub type Adjacency = Vec<(usize, usize)>;

#[derive(Debug)]
pub struct Distributed {
    pub sources: Adjacency,
    pub destinations: Adjacency,
    pub weighted: bool,
}

impl Distributed {
    /// Collective: takes edges between any processes to their two ends. Both ends list parallel
    /// edges in the same order.
    pub fn scatter(parent: &Comm, edges: &[Edge], weighted: bool) -> Result<Distributed> {
        require_intra(parent)?;
        let mut outgoing = vec![Vec::new(); parent.size()];
        for edge in edges {
            require_rank(edge.source.max(edge.destination), parent.size())?;
            outgoing[edge.source].extend(bytemuck::bytes_of(edge));
            if edge.destination != edge.source {
                outgoing[edge.destination].extend(bytemuck::bytes_of(edge));
            }
        }
        let incoming = plain::alltoall_bytes(parent, &outgoing)?.concat();
        let own = incoming.chunks(size_of::<Edge>()).map(bytemuck::pod_read_unaligned::<Edge>);
        let sources = own.clone().filter(|edge| edge.destination == parent.rank());
        let destinations = own.filter(|edge| edge.source == parent.rank());
        Ok(Distributed {
            sources: sources.map(|edge| (edge.source, edge.weight)).collect(),
            destinations: destinations.map(|edge| (edge.destination, edge.weight)).collect(),
            weighted,
        })
    }

    /// `MPI_Dist_graph_create_adjacent`.
    pub fn create(self, parent: &Comm) -> Result<Rc<Comm>> {
        require_intra(parent)?;
        let context = parent.next_context();
        plain::barrier(parent)?;
        let mut ends = self.sources.iter().chain(&self.destinations);
        ends.try_for_each(|&(rank, _)| require_rank(rank, parent.size()))?;
        Ok(attach(self, child(parent, context, parent.group().clone())))
    }
}

impl Topology for Distributed {
    const NAME: &str = "distributed graph";

    fn neighbours(&self, _rank: usize) -> Neighbours {
        let ranks = |edges: &Adjacency| edges.iter().map(|&(rank, _)| Some(rank)).collect();
        let (sources, destinations) = (ranks(&self.sources), ranks(&self.destinations));
        Neighbours { sources, destinations, cartesian: false }
    }
}
