//! Graphs that every process knows whole (MPI 5.0, section 8.5.3).

use super::common::{Topology, lay_over, require_rank};
use crate::base::memory;
use crate::coll::Neighbours;
use crate::object::Comm;
use crate::{Result, ensure};
use std::rc::Rc;

#[derive(Debug)]
pub struct Graph {
    /// For each node, where its edges end.
    index: Vec<usize>,
    edges: Vec<usize>,
}

impl Graph {
    /// `read_edges` gets their number once `index` has proved sound.
    pub fn new(
        index: Vec<usize>,
        read_edges: impl FnOnce(usize) -> Result<Vec<usize>>,
    ) -> Result<Graph> {
        ensure!(index.is_sorted(), Arg, "index counts edges so far, so it cannot decrease");
        let (nodes, edges) = (index.len(), read_edges(index.last().copied().unwrap_or(0))?);
        for (edge, &node) in edges.iter().enumerate() {
            ensure!(
                node < nodes,
                Topology,
                "edge {edge} leads to node {node} in a graph of {nodes}"
            );
        }
        Ok(Graph { index, edges })
    }

    /// `MPI_Graph_create`.
    pub fn create(self, parent: &Comm) -> Result<Option<Rc<Comm>>> {
        lay_over(parent, self.index.len(), self)
    }

    pub fn index(&self) -> &[usize] {
        &self.index
    }

    pub fn edges(&self) -> &[usize] {
        &self.edges
    }

    pub fn edges_of(&self, rank: usize) -> Result<&[usize]> {
        require_rank(rank, self.index.len())?;
        let start = rank.checked_sub(1).map_or(0, |before| self.index[before]);
        Ok(&self.edges[start..self.index[rank]])
    }
}

impl Topology for Graph {
    const NAME: &str = "graph";

    fn neighbours(&self, rank: usize) -> Result<Neighbours> {
        let edges = self.edges_of(rank).expect("every rank is a node");
        let ranks = || memory::collect(edges.iter().copied().map(Some), "edges");
        Ok(Neighbours { sources: ranks()?, destinations: ranks()?, cartesian: false })
    }
}
