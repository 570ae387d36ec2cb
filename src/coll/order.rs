//! Where the brackets go when operands combine. Whatever follows one order gets the same bits.

use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub enum Order {
    /// Of the default algorithms. With 2^k + r operands, the first 2r pair up, and the 2^k that
    /// remain combine as a balanced tree.
    Balanced,
    /// From left to right.
    Sequential,
    /// As recursive doubling has it for the prefix of this rank, which an exclusive scan leaves out.
    Prefix(usize),
}

impl Order {
    /// Where the left side ends of the bracket around `part`, two or more of all the `operands`.
    pub fn split(self, operands: usize, part: &Range<usize>) -> usize {
        match self {
            Order::Balanced => {
                let leaves = Leaves::of(operands);
                match (leaves.holding(part.start), leaves.holding(part.end - 1)) {
                    (first, last) if first == last => part.start + 1,
                    (first, last) => leaves.members((first + last).div_ceil(2)).start,
                }
            }
            Order::Sequential => part.end - 1,
            Order::Prefix(rank) => {
                let end = if part.end == operands { rank + 1 } else { part.end };
                end - (1 << (end - part.start - 1).ilog2())
            }
        }
    }
}

/// The leaves of the balanced tree, each of which is one member or two adjacent ones.
#[derive(Clone, Copy, Debug)]
pub struct Leaves {
    pub count: usize,
    pairs: usize,
}

impl Leaves {
    pub fn of(members: usize) -> Leaves {
        let count = 1 << members.ilog2();
        Leaves { count, pairs: members - count }
    }

    pub fn members(self, leaf: usize) -> Range<usize> {
        leaf + leaf.min(self.pairs)..leaf + 1 + (leaf + 1).min(self.pairs)
    }

    pub fn holding(self, member: usize) -> usize {
        if member < 2 * self.pairs { member / 2 } else { member - self.pairs }
    }
}
