//! Parts of multi-dimensional arrays (MPI 5.0, sections 5.1.3 and 5.1.4).

use super::argument::{Argument, Distribution, Order};
use super::typemap::Typemap;
use crate::{Result, ensure};

/// Each list has one entry for each dimension.
#[derive(Debug)]
pub struct Subarray {
    pub sizes: Vec<isize>,
    pub subsizes: Vec<isize>,
    pub starts: Vec<isize>,
    pub order: Order,
}

/// Each list has one entry for each dimension.
#[derive(Debug)]
pub struct Darray {
    pub processes: i32,
    pub rank: i32,
    pub sizes: Vec<isize>,
    pub distributions: Vec<Distribution>,
    /// `None` is `MPI_DISTRIBUTE_DFLT_DARG`.
    pub blocks: Vec<Option<i32>>,
    pub grid: Vec<i32>,
    pub order: Order,
}

/// Builds an array from the fastest dimension outwards. `select` gets a dimension and one of its
/// elements, and gives the chosen ones.
fn nest(
    old: &Typemap,
    sizes: &[isize],
    order: Order,
    select: impl Fn(usize, &Typemap) -> Option<Typemap>,
) -> Option<Typemap> {
    (0..sizes.len()).try_fold(old.clone(), |element, step| {
        let dimension = if order == Order::C { sizes.len() - 1 - step } else { step };
        select(dimension, &element)?.resized(0, element.extent().checked_mul(sizes[dimension])?)
    })
}

fn range(element: &Typemap, start: isize, len: isize) -> Option<Typemap> {
    element.array(len)?.shift(element.extent().checked_mul(start)?)
}

impl Subarray {
    pub(super) fn check(&self) -> Result<()> {
        ensure!(!self.sizes.is_empty(), Arg, "an array needs at least one dimension");
        for (dimension, &size) in self.sizes.iter().enumerate() {
            let (subsize, start) = (self.subsizes[dimension], self.starts[dimension]);
            ensure!(
                (0..=size).contains(&subsize) && (0..=size - subsize).contains(&start),
                Arg,
                "{subsize} elements from index {start} do not lie in dimension {dimension}, which has {size}"
            );
        }
        Ok(())
    }

    pub(super) fn typemap(&self, old: &Typemap) -> Option<Typemap> {
        nest(old, &self.sizes, self.order, |at, element| {
            range(element, self.starts[at], self.subsizes[at])
        })
    }

    pub(super) fn arguments(&self) -> Vec<Argument> {
        let mut arguments = vec![Argument::Integer(self.sizes.len() as i32)];
        arguments.extend(
            [&self.sizes, &self.subsizes, &self.starts]
                .into_iter()
                .flatten()
                .map(|&n| Argument::Count(n)),
        );
        arguments.push(Argument::Order(self.order));
        arguments
    }
}

impl Darray {
    pub(super) fn check(&self) -> Result<()> {
        let Darray { processes, rank, .. } = *self;
        ensure!(!self.sizes.is_empty(), Arg, "an array needs at least one dimension");
        ensure!(
            (0..processes).contains(&rank),
            Rank,
            "rank {rank} is not one of {processes} processes"
        );
        for (dimension, &size) in self.sizes.iter().enumerate() {
            let parts = self.grid[dimension] as isize;
            ensure!(size >= 0, Arg, "dimension {dimension} has {size} elements");
            ensure!(parts > 0, Arg, "dimension {dimension} is spread over {parts} processes");
            match (self.distributions[dimension], self.blocks[dimension]) {
                (Distribution::None, _) => {
                    ensure!(
                        parts == 1,
                        Arg,
                        "dimension {dimension} is not distributed, but has {parts} processes"
                    )
                }
                (_, Some(block @ ..=0)) => {
                    return Err(crate::error!(Arg, "dimension {dimension} has blocks of {block}"));
                }
                (Distribution::Block, Some(block)) => ensure!(
                    block as isize * parts >= size,
                    Arg,
                    "{parts} blocks of {block} do not cover dimension {dimension}, which has {size} elements"
                ),
                _ => {}
            }
        }
        let grid =
            self.grid.iter().fold(1i64, |product, &parts| product.saturating_mul(parts.into()));
        ensure!(
            grid == processes.into(),
            Arg,
            "the grid has {grid} processes, but size is {processes}"
        );
        Ok(())
    }

    pub(super) fn typemap(&self, old: &Typemap) -> Option<Typemap> {
        nest(old, &self.sizes, self.order, |dimension, element| {
            let (size, parts) = (self.sizes[dimension], self.grid[dimension] as isize);
            // The process grid is row-major, whatever the array's order.
            let coordinate =
                (self.rank / self.grid[dimension + 1..].iter().product::<i32>()) as isize % parts;
            let block = match (self.distributions[dimension], self.blocks[dimension]) {
                (Distribution::None, _) => size,
                (_, Some(block)) => block as isize,
                (Distribution::Cyclic, None) => 1,
                (Distribution::Block, None) => (size as usize).div_ceil(parts as usize) as isize,
            };
            let (first, cycle) = (coordinate * block, block.max(1).checked_mul(parts)?);
            let (rounds, last) = ((size - first).max(0) / cycle, (size - first).max(0) % cycle);
            let (rounds, last) = if last >= block { (rounds + 1, 0) } else { (rounds, last) };
            let stride = if rounds > 1 { element.extent().checked_mul(cycle)? } else { 0 };
            let full = range(element, first.min(size), block.min(size))?.repeat(rounds, stride);
            Typemap::join([full, range(element, size - last, last)].into_iter()).ok()
        })
    }

    pub(super) fn arguments(&self) -> Vec<Argument> {
        let mut arguments =
            [self.processes, self.rank, self.sizes.len() as i32].map(Argument::Integer).to_vec();
        arguments.extend(self.sizes.iter().copied().map(Argument::Count));
        arguments.extend(self.distributions.iter().copied().map(Argument::Distribution));
        arguments.extend(
            self.blocks.iter().map(|block| block.map_or(Argument::DefaultBlock, Argument::Integer)),
        );
        arguments.extend(self.grid.iter().copied().map(Argument::Integer));
        arguments.push(Argument::Order(self.order));
        arguments
    }
}
