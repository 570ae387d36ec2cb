//! Topologies (MPI 5.0, section 8.5).

use crate::ffi::prelude::*;

#[mpi]
fn MPI_Cart_coords(comm: Comm, rank: Member, maxdims: Natural, coords: OutArray<Int>)
-> Result<()>;

#[mpi]
fn MPI_Cart_create(
    comm_old: Comm,
    ndims: Natural,
    dims: Array<Int>,
    periods: Array<Flag>,
    reorder: Flag,
    comm_cart: Out<Maybe<Comm>>,
) -> Result<()>;

#[mpi]
fn MPI_Cart_get(
    comm: Comm,
    maxdims: Natural,
    dims: OutArray<Int>,
    periods: OutArray<Flag>,
    coords: OutArray<Int>,
) -> Result<()>;

#[mpi]
fn MPI_Cart_map(
    comm: Comm,
    ndims: Natural,
    dims: Array<Int>,
    periods: Array<Flag>,
    newrank: Out<Maybe<Member>>,
) -> Result<()>;

#[mpi]
fn MPI_Cart_rank(comm: Comm, coords: Array<Int>, rank: Out<Member>) -> Result<()>;

#[mpi]
fn MPI_Cart_shift(
    comm: Comm,
    direction: Int,
    disp: Int,
    rank_source: Out<Rank>,
    rank_dest: Out<Rank>,
) -> Result<()>;

#[mpi]
fn MPI_Cart_sub(comm: Comm, remain_dims: Array<Flag>, newcomm: Out<Comm>) -> Result<()>;

#[mpi]
fn MPI_Cartdim_get(comm: Comm, ndims: Out<Natural>) -> Result<()>;

#[mpi]
fn MPI_Dims_create(nnodes: Natural, ndims: Natural, dims: InOutArray<Int>) -> Result<()>;

#[mpi]
fn MPI_Dist_graph_create(
    comm_old: Comm,
    n: Natural,
    sources: Array<Member>,
    degrees: Array<Natural>,
    destinations: Array<Member>,
    weights: Array<Int>,
    info: Maybe<Info>,
    reorder: Flag,
    comm_dist_graph: Out<Comm>,
) -> Result<()>;

#[mpi]
fn MPI_Dist_graph_create_adjacent(
    comm_old: Comm,
    indegree: Natural,
    sources: Array<Member>,
    sourceweights: Array<Int>,
    outdegree: Natural,
    destinations: Array<Member>,
    destweights: Array<Int>,
    info: Maybe<Info>,
    reorder: Flag,
    comm_dist_graph: Out<Comm>,
) -> Result<()>;

#[mpi]
fn MPI_Dist_graph_neighbors(
    comm: Comm,
    maxindegree: Natural,
    sources: OutArray<Member>,
    sourceweights: OutArray<Int>,
    maxoutdegree: Natural,
    destinations: OutArray<Member>,
    destweights: OutArray<Int>,
) -> Result<()>;

#[mpi]
fn MPI_Dist_graph_neighbors_count(
    comm: Comm,
    indegree: Out<Natural>,
    outdegree: Out<Natural>,
    weighted: Out<Flag>,
) -> Result<()>;

#[mpi]
fn MPI_Get_hw_resource_info(hw_info: Out<Info>) -> Result<()>;

#[mpi]
fn MPI_Graph_create(
    comm_old: Comm,
    nnodes: Natural,
    index: Array<Int>,
    edges: Array<Member>,
    reorder: Flag,
    comm_graph: Out<Maybe<Comm>>,
) -> Result<()>;

#[mpi]
fn MPI_Graph_get(
    comm: Comm,
    maxindex: Natural,
    maxedges: Natural,
    index: OutArray<Int>,
    edges: OutArray<Member>,
) -> Result<()>;

#[mpi]
fn MPI_Graph_map(
    comm: Comm,
    nnodes: Natural,
    index: Array<Int>,
    edges: Array<Member>,
    newrank: Out<Maybe<Member>>,
) -> Result<()>;

#[mpi]
fn MPI_Graph_neighbors(
    comm: Comm,
    rank: Member,
    maxneighbors: Natural,
    neighbors: OutArray<Member>,
) -> Result<()>;

#[mpi]
fn MPI_Graph_neighbors_count(comm: Comm, rank: Member, nneighbors: Out<Natural>) -> Result<()>;

#[mpi]
fn MPI_Graphdims_get(comm: Comm, nnodes: Out<Natural>, nedges: Out<Natural>) -> Result<()>;

#[mpi]
fn MPI_Topo_test(comm: Comm, status: Out<Int>) -> Result<()>;
