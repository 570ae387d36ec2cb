//! `MPI_Dims_create`: the factors whose largest and smallest are closest (MPI 5.0, section 8.5.2).

use crate::{Result, ensure};

/// An `int` has fewer prime factors than this, so any further dimensions have size 1.
const MOST_FACTORS: usize = 32;

/// Replaces the zeros in `dims`, in decreasing order, so that the product is `nodes`.
pub fn fill_dims(nodes: i32, dims: &mut [i32]) -> Result<()> {
    ensure!(nodes > 0, Dims, "nnodes is {nodes}, but it must be positive");
    let mut rest = nodes;
    for (axis, &size) in dims.iter().enumerate().filter(|&(_, &size)| size != 0) {
        ensure!(size > 0, Dims, "dimension {axis} is {size}, but it cannot be negative");
        ensure!(rest % size == 0, Dims, "the given dimensions do not divide {nodes} processes");
        rest /= size;
    }
    let free = dims.iter().filter(|&&size| size == 0).count();
    ensure!(
        free > 0 || rest == 1,
        Dims,
        "the given dimensions hold {} processes, not {nodes}, and none is free",
        nodes / rest
    );
    let factors =
        balance(rest as u64, free.min(MOST_FACTORS)).into_iter().chain(std::iter::repeat(1));
    for (size, factor) in dims.iter_mut().filter(|size| **size == 0).zip(factors) {
        *size = factor as i32;
    }
    Ok(())
}

fn balance(product: u64, count: usize) -> Vec<u64> {
    let small = (1..=product.isqrt()).filter(|&divisor| product.is_multiple_of(divisor));
    let mut divisors: Vec<u64> = small.flat_map(|divisor| [divisor, product / divisor]).collect();
    divisors.sort_unstable();
    divisors.dedup();
    let mut search =
        Search { divisors, count, chosen: Vec::new(), best: Vec::new(), spread: u64::MAX };
    if count > 0 {
        search.extend(product);
    }
    search.best
}

/// Tries decreasing factors. Of equal spreads it keeps the one whose small factors are greatest, as
/// MPICH does.
struct Search {
    divisors: Vec<u64>,
    count: usize,
    chosen: Vec<u64>,
    best: Vec<u64>,
    spread: u64,
}

impl Search {
    fn extend(&mut self, rest: u64) {
        let missing = (self.count - self.chosen.len()) as u32;
        let power = |base: u64| base.saturating_pow(missing);
        // The smallest factor cannot exceed the root of what is left.
        let root = self.divisors.partition_point(|&divisor| power(divisor) <= rest);
        if let Some(&largest) = self.chosen.first() {
            let smallest =
                if missing == 0 { self.chosen[self.count - 1] } else { self.divisors[root - 1] };
            let spread = largest.saturating_sub(smallest);
            if spread > self.spread {
                return;
            }
            if missing == 0 {
                if spread < self.spread || self.chosen.iter().rev().gt(self.best.iter().rev()) {
                    (self.best, self.spread) = (self.chosen.clone(), spread);
                }
                return;
            }
        }
        let limit = self.chosen.last().map_or(rest, |&last| last.min(rest));
        let enough = self.divisors.partition_point(|&divisor| power(divisor) < rest);
        for index in enough..self.divisors.partition_point(|&divisor| divisor <= limit) {
            let factor = self.divisors[index];
            if rest.is_multiple_of(factor) {
                self.chosen.push(factor);
                self.extend(rest / factor);
                self.chosen.pop();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Every way to write `product` as `count` decreasing factors up to `limit`.
    fn all_ways(product: u64, count: usize, limit: u64) -> Vec<Vec<u64>> {
        if count == 0 {
            return if product == 1 { vec![vec![]] } else { vec![] };
        }
        let firsts = (1..=limit.min(product)).filter(|&first| product.is_multiple_of(first));
        let with = |first| {
            let tails = all_ways(product / first, count - 1, first).into_iter();
            tails.map(move |tail| [vec![first], tail].concat())
        };
        firsts.flat_map(with).collect()
    }

    #[test]
    fn the_search_finds_what_trying_everything_finds() {
        for (product, count) in (1..=600).flat_map(|product| (1..=5).map(move |n| (product, n))) {
            let ways = all_ways(product, count, product).into_iter();
            let best = ways.min_by_key(|way| {
                (
                    way[0] - way[count - 1],
                    way.iter().rev().map(|factor| !factor).collect::<Vec<_>>(),
                )
            });
            assert_eq!(Some(balance(product, count)), best);
        }
    }

    #[test]
    fn the_int_with_most_divisors_is_split_into_any_number_of_dimensions() {
        for count in [2, 3, 6, 9, 13, 100] {
            let mut dims = vec![0; count];
            fill_dims(2_095_133_040, &mut dims).unwrap();
            assert_eq!(dims.iter().product::<i32>(), 2_095_133_040);
            assert!(dims.iter().rev().is_sorted());
        }
    }
}
