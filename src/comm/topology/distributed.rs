//! Graphs of which each process knows only its own edges (MPI 5.0, section 8.5.4).

use super::common::{Topology, attach, require_rank};
use crate::Result;
use crate::base::memory;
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
        let mut outgoing = vec![Vec::<u8>::new(); parent.size()];
        for edge in edges {
            require_rank(edge.source.max(edge.destination), parent.size())?;
            let other_end = Some(edge.destination).filter(|&end| end != edge.source);
            for end in other_end.into_iter().chain([edge.source]) {
                memory::reserve(&mut outgoing[end], size_of::<Edge>(), "bytes of edges")?;
                outgoing[end].extend(bytemuck::bytes_of(edge));
            }
        }
        let incoming = plain::alltoall_bytes(parent, &outgoing)?;
        let own = incoming.iter().flat_map(|block| block.chunks(size_of::<Edge>()));
        let own = own.map(bytemuck::pod_read_unaligned::<Edge>);
        let sources = own.clone().filter(|edge| edge.destination == parent.rank());
        let destinations = own.filter(|edge| edge.source == parent.rank());
        Ok(Distributed {
            sources: memory::collect(sources.map(|edge| (edge.source, edge.weight)), "edges")?,
            destinations: memory::collect(
                destinations.map(|edge| (edge.destination, edge.weight)),
                "edges",
            )?,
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
        attach(self, child(parent, context, parent.group().clone()))
    }
}

impl Topology for Distributed {
    const NAME: &str = "distributed graph";

    fn neighbours(&self, _rank: usize) -> Result<Neighbours> {
        let ranks =
            |edges: &Adjacency| memory::collect(edges.iter().map(|&(rank, _)| Some(rank)), "edges");
        let (sources, destinations) = (ranks(&self.sources)?, ranks(&self.destinations)?);
        Ok(Neighbours { sources, destinations, cartesian: false })
    }
}
