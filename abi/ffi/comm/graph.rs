//! Graph and distributed graph topologies (MPI 5.0, sections 8.5.3 to 8.5.5 and 8.5.8).

use super::{construct, construct_with_info};
use crate::ffi::prelude::*;
use stride::base::memory;
use stride::comm::topology::{self, Adjacency, Cartesian, Distributed, Edge, Graph, Topology};

#[mpi]
fn MPI_Topo_test(comm: Comm, status: Out<Maybe<Int>>) -> Result<()> {
    let has = &comm.extensions;
    let kinds = [
        has.get::<Cartesian>().map(|_| MPI_CART),
        has.get::<Graph>().map(|_| MPI_GRAPH),
        has.get::<Distributed>().map(|_| MPI_DIST_GRAPH),
    ];
    status.set(kinds.into_iter().flatten().next())
}

fn read_graph(
    comm: &Comm,
    nnodes: usize,
    index: &Array<Natural>,
    edges: &Array<Member>,
) -> Result<Graph> {
    topology::map(comm, nnodes)?;
    Graph::new(index.read(nnodes)?, |count| edges.read(count))
}

#[mpi]
fn MPI_Graph_create(
    comm_old: Comm,
    nnodes: Natural,
    index: Array<Natural>,
    edges: Array<Member>,
    _reorder: Flag,
    comm_graph: Out<Comm>,
) -> Result<()> {
    construct(&comm_graph, || read_graph(&comm_old, nnodes, &index, &edges)?.create(&comm_old))
}

#[mpi]
fn MPI_Graph_map(
    comm: Comm,
    nnodes: Natural,
    index: Array<Natural>,
    edges: Array<Member>,
    newrank: Out<Maybe<Member>>,
) -> Result<()> {
    read_graph(&comm, nnodes, &index, &edges)?;
    newrank.set(topology::map(&comm, nnodes)?)
}

#[mpi]
fn MPI_Graphdims_get(comm: Comm, nnodes: Out<Natural>, nedges: Out<Natural>) -> Result<()> {
    let graph = Graph::of(&comm)?;
    nnodes.set(graph.index().len())?;
    nedges.set(graph.edges().len())
}

#[mpi]
fn MPI_Graph_get(
    comm: Comm,
    maxindex: Natural,
    maxedges: Natural,
    index: OutArray<Natural>,
    edges: OutArray<Member>,
) -> Result<()> {
    let graph = Graph::of(&comm)?;
    index.write(graph.index().iter().copied().take(maxindex))?;
    edges.write(graph.edges().iter().copied().take(maxedges))
}

#[mpi]
fn MPI_Graph_neighbors_count(comm: Comm, rank: Member, nneighbors: Out<Natural>) -> Result<()> {
    nneighbors.set(Graph::of(&comm)?.edges_of(rank)?.len())
}

#[mpi]
fn MPI_Graph_neighbors(
    comm: Comm,
    rank: Member,
    maxneighbors: Natural,
    neighbors: OutArray<Member>,
) -> Result<()> {
    neighbors.write(Graph::of(&comm)?.edges_of(rank)?.iter().copied().take(maxneighbors))
}

fn is_weighted(weights: &Array<Natural>) -> bool {
    weights.address() != MPI_UNWEIGHTED
}

/// The weight of an edge, which is 1 in a graph without weights.
fn weight(weights: &Array<Natural>, edge: usize) -> Result<usize> {
    let is_empty = weights.address() == MPI_WEIGHTS_EMPTY;
    ensure!(!is_empty, Arg, "the weights are MPI_WEIGHTS_EMPTY, but there are edges");
    if is_weighted(weights) { weights.get(edge) } else { Ok(1) }
}

#[mpi]
fn MPI_Dist_graph_create_adjacent(
    comm_old: Comm,
    indegree: Natural,
    sources: Array<Member>,
    sourceweights: Array<Natural>,
    outdegree: Natural,
    destinations: Array<Member>,
    destweights: Array<Natural>,
    info: Maybe<Info>,
    _reorder: Flag,
    comm_dist_graph: Out<Comm>,
) -> Result<()> {
    let read = |degree, ranks: &Array<Member>, weights| -> Result<Adjacency> {
        let mut edges = memory::with_capacity(degree, "edges")?;
        for edge in 0..degree {
            edges.push((ranks.get(edge)?, weight(weights, edge)?));
        }
        Ok(edges)
    };
    construct_with_info(&comm_dist_graph, &info, || {
        let graph = Distributed {
            sources: read(indegree, &sources, &sourceweights)?,
            destinations: read(outdegree, &destinations, &destweights)?,
            weighted: is_weighted(&sourceweights) || is_weighted(&destweights),
        };
        graph.create(&comm_old)
    })
}

#[mpi]
fn MPI_Dist_graph_create(
    comm_old: Comm,
    n: Natural,
    sources: Array<Member>,
    degrees: Array<Natural>,
    destinations: Array<Member>,
    weights: Array<Natural>,
    info: Maybe<Info>,
    _reorder: Flag,
    comm_dist_graph: Out<Comm>,
) -> Result<()> {
    construct_with_info(&comm_dist_graph, &info, || {
        let mut edges = Vec::new();
        for (source, degree) in sources.read(n)?.into_iter().zip(degrees.read(n)?) {
            memory::reserve(&mut edges, degree, "edges")?;
            for edge in edges.len()..edges.len() + degree {
                let (destination, weight) = (destinations.get(edge)?, weight(&weights, edge)?);
                edges.push(Edge { source, destination, weight });
            }
        }
        Distributed::scatter(&comm_old, &edges, is_weighted(&weights))?.create(&comm_old)
    })
}

#[mpi]
fn MPI_Dist_graph_neighbors_count(
    comm: Comm,
    indegree: Out<Natural>,
    outdegree: Out<Natural>,
    weighted: Out<Flag>,
) -> Result<()> {
    let graph = Distributed::of(&comm)?;
    indegree.set(graph.sources.len())?;
    outdegree.set(graph.destinations.len())?;
    weighted.set(graph.weighted)
}

#[mpi]
fn MPI_Dist_graph_neighbors(
    comm: Comm,
    maxindegree: Natural,
    sources: OutArray<Member>,
    sourceweights: OutArray<Natural>,
    maxoutdegree: Natural,
    destinations: OutArray<Member>,
    destweights: OutArray<Natural>,
) -> Result<()> {
    let graph = Distributed::of(&comm)?;
    let write = |edges: &Adjacency, most, ranks: &OutArray<Member>, weights: &OutArray<Natural>| {
        ranks.write(edges.iter().take(most).map(|edge| edge.0))?;
        if graph.weighted && is_weighted(weights) && weights.address() != MPI_WEIGHTS_EMPTY {
            weights.write(edges.iter().take(most).map(|edge| edge.1))?;
        }
        Ok(())
    };
    write(&graph.sources, maxindegree, &sources, &sourceweights)?;
    write(&graph.destinations, maxoutdegree, &destinations, &destweights)
}
