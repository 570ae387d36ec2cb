//! Cartesian topologies (MPI 5.0, sections 8.5.1, 8.5.2 and 8.5.5 to 8.5.8).

use super::construct;
use crate::ffi::prelude::*;
use stride::comm::topology::{self, Cartesian, Topology};

kind! {
    /// A number of dimensions.
    Axes(c_int) -> usize,
    decode: |raw, parameter| {
        raw.try_into().map_err(|_| parameter.rejects(Class::Dims, raw as isize, "it cannot be negative"))
    },
}

/// The grid of `comm`, if arrays of `maxdims` elements can describe it.
fn grid_within(comm: &Comm, maxdims: usize) -> Result<Rc<Cartesian>> {
    let grid = Cartesian::of(comm)?;
    let axes = grid.dimensions().len();
    ensure!(axes <= maxdims, Arg, "maxdims is {maxdims}, but the grid has {axes} dimensions");
    Ok(grid)
}

#[mpi]
fn MPI_Dims_create(nnodes: Int, ndims: Axes, dims: InOutArray<Int>) -> Result<()> {
    let mut sizes = dims.read(ndims)?;
    topology::fill_dims(nnodes, &mut sizes)?;
    dims.write(sizes)
}

#[mpi]
fn MPI_Cart_create(
    comm_old: Comm,
    ndims: Axes,
    dims: Array<Int>,
    periods: Array<Flag>,
    _reorder: Flag,
    comm_cart: Out<Comm>,
) -> Result<()> {
    construct(&comm_cart, || {
        Cartesian::new(&dims.read(ndims)?, &periods.read(ndims)?)?.create(&comm_old)
    })
}

#[mpi]
fn MPI_Cart_map(
    comm: Comm,
    ndims: Axes,
    dims: Array<Int>,
    periods: Array<Flag>,
    newrank: Out<Maybe<Member>>,
) -> Result<()> {
    let grid = Cartesian::new(&dims.read(ndims)?, &periods.read(ndims)?)?;
    newrank.set(topology::map(&comm, grid.size())?)
}

#[mpi]
fn MPI_Cartdim_get(comm: Comm, ndims: Out<Natural>) -> Result<()> {
    ndims.set(Cartesian::of(&comm)?.dimensions().len())
}

#[mpi]
fn MPI_Cart_get(
    comm: Comm,
    maxdims: Natural,
    dims: OutArray<Natural>,
    periods: OutArray<Flag>,
    coords: OutArray<Natural>,
) -> Result<()> {
    let grid = grid_within(&comm, maxdims)?;
    dims.write(grid.dimensions().iter().map(|dimension| dimension.size))?;
    periods.write(grid.dimensions().iter().map(|dimension| dimension.periodic))?;
    coords.write(grid.coordinates(comm.rank())?)
}

#[mpi]
fn MPI_Cart_rank(comm: Comm, coords: Array<Int>, rank: Out<Member>) -> Result<()> {
    let grid = Cartesian::of(&comm)?;
    rank.set(grid.rank(&coords.read(grid.dimensions().len())?)?)
}

#[mpi]
fn MPI_Cart_coords(
    comm: Comm,
    rank: Member,
    maxdims: Natural,
    coords: OutArray<Natural>,
) -> Result<()> {
    coords.write(grid_within(&comm, maxdims)?.coordinates(rank)?)
}

#[mpi]
fn MPI_Cart_shift(
    comm: Comm,
    direction: Natural,
    disp: Int,
    rank_source: Out<Rank>,
    rank_dest: Out<Rank>,
) -> Result<()> {
    let [source, destination] = Cartesian::of(&comm)?.shift(comm.rank(), direction, disp)?;
    rank_source.set(source)?;
    rank_dest.set(destination)
}

#[mpi]
fn MPI_Cart_sub(comm: Comm, remain_dims: Array<Flag>, newcomm: Out<Comm>) -> Result<()> {
    construct(&newcomm, || {
        let grid = Cartesian::of(&comm)?;
        grid.slice(&comm, &remain_dims.read(grid.dimensions().len())?)
    })
}
