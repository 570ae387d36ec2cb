//! The order in which the default algorithms combine operands, and the step that brings any team
//! down to a power of two.
//!
//! With p = 2^k + r members, the first 2r pair up; the 2^k that remain combine as a balanced
//! tree. Whatever follows this order gets the same bits. Folding costs α + n (β + γ).

use crate::coll::schedule::{Schedule, Span};
use crate::coll::team::Team;
use std::ops::Range;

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

    /// Where the left operand of the tree's node over `members`, at least two, ends.
    pub fn split(self, members: &Range<usize>) -> usize {
        match (self.holding(members.start), self.holding(members.end - 1)) {
            (first, last) if first == last => members.start + 1,
            (first, last) => self.members((first + last).div_ceil(2)).start,
        }
    }
}

/// A team in which one member speaks for each leaf: the root if it is there, else the lower.
pub struct Folded<'a> {
    team: Team<'a>,
    leaves: Leaves,
    root: usize,
    /// The number of leaves, and the caller's.
    pub size: usize,
    pub me: usize,
}

impl<'a> Folded<'a> {
    pub fn new(team: Team<'a>, root: usize) -> Folded<'a> {
        let leaves = Leaves::of(team.size);
        Folded { team, leaves, root, size: leaves.count, me: leaves.holding(team.me) }
    }

    fn speaker(&self, leaf: usize) -> usize {
        if leaf == self.root_leaf() { self.root } else { self.leaves.members(leaf).start }
    }

    fn partner(&self) -> Option<usize> {
        self.leaves.members(self.me).find(|&member| member != self.team.me)
    }

    fn speaks(&self) -> bool {
        self.speaker(self.me) == self.team.me
    }

    pub fn root_leaf(&self) -> usize {
        self.leaves.holding(self.root)
    }

    pub fn rank(&self, leaf: usize) -> usize {
        self.team.rank(self.speaker(leaf))
    }

    /// Returns where the leaf's partial result is, if the caller speaks for it.
    pub fn fold(&self, s: &mut Schedule, input: Span, incoming: Span, home: Span) -> Option<Span> {
        let Some(partner) = self.partner() else { return Some(input) };
        if !self.speaks() {
            s.send_now(self.team.rank(partner), input);
            return None;
        }
        s.receive_now(self.team.rank(partner), incoming);
        Some(s.combine_ordered(input, incoming, self.team.me < partner, home))
    }

    /// Hands the result to the members that stood aside.
    pub fn unfold(&self, s: &mut Schedule, result: Span) {
        match self.partner().map(|partner| self.team.rank(partner)) {
            Some(partner) if self.speaks() => s.send(partner, result),
            Some(partner) => s.receive_now(partner, result),
            None => {}
        }
    }
}
