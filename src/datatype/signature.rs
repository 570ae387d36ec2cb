//! Type signatures: the sequence of basic elements, whatever their places (MPI 5.0, section 3.3.1).

use super::basic::{Basic, Category};
use crate::tools::check;

const PRIME: u128 = (1 << 61) - 1;
/// Any large residue does; all processes must use the same.
const RADIX: u64 = 0x0b5a_d4ec_eda1_ce2b;

/// A sequence of elements, as its length and a polynomial hash that composes.
#[derive(Clone, Copy, Debug)]
pub(super) struct Signature {
    pub elements: usize,
    hash: u64,
    /// `RADIX` to the power of `elements`.
    power: u64,
}

fn multiply_add(a: u64, b: u64, c: u64) -> u64 {
    let wide = u128::from(a) * u128::from(b) + u128::from(c);
    let folded = (wide & PRIME) + (wide >> 61);
    (if folded >= PRIME { folded - PRIME } else { folded }) as u64
}

impl Signature {
    pub const EMPTY: Signature = Signature { elements: 0, hash: 0, power: 1 };

    pub fn of(basic: Basic) -> Signature {
        match basic.category() {
            Category::Marker => Signature::EMPTY,
            Category::Pair(value, index) => Signature::of(value).then(Signature::of(index)),
            _ => Signature { elements: 1, hash: basic as u64 + 1, power: RADIX },
        }
    }

    pub fn then(self, next: Signature) -> Signature {
        Signature {
            elements: self.elements + next.elements,
            hash: multiply_add(self.hash, next.power, next.hash),
            power: multiply_add(self.power, next.power, 0),
        }
    }

    /// Only `--check` reads the hash, which takes longer than the rest of making a datatype.
    #[inline]
    pub fn times(self, count: usize) -> Signature {
        if !check::is_on() && !cfg!(test) {
            return Signature { elements: self.elements * count, ..Signature::EMPTY };
        }
        (0..usize::BITS - count.leading_zeros()).rev().fold(Signature::EMPTY, |sum, bit| {
            if count >> bit & 1 == 1 { sum.then(sum).then(self) } else { sum.then(sum) }
        })
    }

    /// The hash of these elements and `rest` more bytes.
    pub fn hash_with(self, rest: usize) -> u64 {
        multiply_add(self.hash, RADIX, (rest as u128 % PRIME) as u64)
    }
}
