//! Grids and tori, numbered with the last coordinate changing fastest (MPI 5.0, section 8.5.1).

use super::common::{Topology, attach, lay_over, require_rank};
use crate::coll::{Neighbours, plain};
use crate::comm::assemble::of_ranks;
use crate::object::Comm;
use crate::{Result, ensure, error};
use std::rc::Rc;

#[derive(Clone, Copy, Debug)]
pub struct Dimension {
    pub size: usize,
    pub periodic: bool,
}

impl Dimension {
    /// `None` if the coordinate falls off an end.
    fn wrap(self, coordinate: i64) -> Option<usize> {
        let wrapped = coordinate.rem_euclid(self.size as i64);
        (self.periodic || wrapped == coordinate).then_some(wrapped as usize)
    }
}

#[derive(Debug)]
pub struct Cartesian {
    dimensions: Vec<Dimension>,
    size: usize,
}

impl Cartesian {
    pub fn new(sizes: &[i32], periodic: &[bool]) -> Result<Cartesian> {
        let mut grid = Cartesian { dimensions: Vec::new(), size: 1 };
        for (axis, (&size, &periodic)) in sizes.iter().zip(periodic).enumerate() {
            ensure!(size > 0, Dims, "dimension {axis} has size {size}, but it must be positive");
            grid.size = grid.size.saturating_mul(size as usize);
            grid.dimensions.push(Dimension { size: size as usize, periodic });
        }
        Ok(grid)
    }

    /// `MPI_Cart_create`.
    pub fn create(self, parent: &Comm) -> Result<Option<Rc<Comm>>> {
        lay_over(parent, self.size, self)
    }

    pub fn dimensions(&self) -> &[Dimension] {
        &self.dimensions
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// How far apart the ranks of neighbours along `axis` are.
    fn stride(&self, axis: usize) -> usize {
        self.dimensions[axis + 1..].iter().map(|dimension| dimension.size).product()
    }

    fn coordinate(&self, rank: usize, axis: usize) -> usize {
        rank / self.stride(axis) % self.dimensions[axis].size
    }

    pub fn coordinates(&self, rank: usize) -> Result<Vec<usize>> {
        require_rank(rank, self.size)?;
        Ok((0..self.dimensions.len()).map(|axis| self.coordinate(rank, axis)).collect())
    }

    pub fn rank(&self, coordinates: &[i32]) -> Result<usize> {
        let mut axes = self.dimensions.iter().zip(coordinates).enumerate();
        axes.try_fold(0, |rank, (axis, (dimension, &coordinate))| {
            let size = dimension.size;
            let wrapped = dimension.wrap(coordinate.into()).ok_or_else(|| {
                error!(Arg, "coordinate {axis} is {coordinate}, but that dimension has size {size}")
                    .with_hint("only a periodic dimension wraps around")
            })?;
            Ok(rank * size + wrapped)
        })
    }

    /// `MPI_Cart_shift`: the source and the destination of `rank`.
    pub fn shift(&self, rank: usize, axis: usize, distance: i32) -> Result<[Option<usize>; 2]> {
        let axes = self.dimensions.len();
        ensure!(axes > 0, Topology, "a grid without dimensions has no direction to shift in");
        ensure!(axis < axes, Arg, "direction is {axis}, but the grid has {axes} dimensions");
        Ok(self.either_side(rank, axis, distance.into()))
    }

    fn either_side(&self, rank: usize, axis: usize, distance: i64) -> [Option<usize>; 2] {
        let (from, stride) = (self.coordinate(rank, axis), self.stride(axis));
        [-distance, distance].map(|step| {
            let to = self.dimensions[axis].wrap(from as i64 + step)?;
            Some(rank - from * stride + to * stride)
        })
    }

    /// `MPI_Cart_sub`: the caller's slice of the grid of `comm` along the `kept` axes.
    pub fn slice(&self, comm: &Comm, kept: &[bool]) -> Result<Rc<Comm>> {
        plain::barrier(comm)?;
        let (mut ranks, mut dimensions) = (vec![0], Vec::new());
        for (axis, (&dimension, &kept)) in self.dimensions.iter().zip(kept).enumerate() {
            let own = self.coordinate(comm.rank(), axis);
            let span = if kept { 0..dimension.size } else { own..own + 1 };
            let along = |rank: usize| span.clone().map(move |at| rank * dimension.size + at);
            ranks = ranks.into_iter().flat_map(along).collect();
            dimensions.extend(kept.then_some(dimension));
        }
        let slice = Cartesian { dimensions, size: ranks.len() };
        attach(slice, of_ranks(comm, ranks).expect("a rank is in its own slice"))
    }
}

impl Topology for Cartesian {
    const NAME: &str = "Cartesian";

    fn neighbours(&self, rank: usize) -> Result<Neighbours> {
        let axes = 0..self.dimensions.len();
        let sources: Vec<_> = axes.flat_map(|axis| self.either_side(rank, axis, 1)).collect();
        Ok(Neighbours { destinations: sources.clone(), sources, cartesian: true })
    }
}
