//! The step that brings any team down to a power of two, as the balanced order has it.
//!
//! It costs α + n (β + γ), and a round before and after the rest.

use crate::coll::fabric::{Fabric, Operands};
use crate::coll::order::{Leaves, Order};
use crate::coll::span::Span;
use crate::coll::team::Team;
use std::iter::once;

/// Combines `own` with what `partner` published, the lower member's on the left.
pub async fn combine_with(
    f: &mut impl Fabric,
    team: Team<'_>,
    partner: usize,
    own: Span,
    out: Span,
) {
    let members = [team.me.min(partner), team.me.max(partner)].into_iter();
    f.read_reduce(team, Operands { members, own, order: Order::Sequential }, out).await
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

    pub fn speaker(&self, leaf: usize) -> usize {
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

    /// The team in the leaves' own `step`.
    pub fn in_step(&self, step: usize) -> Team<'a> {
        self.team.later(usize::from(self.size < self.team.size) + step)
    }

    /// Returns where the leaf's partial result is, if the caller speaks for it.
    pub async fn fold(&self, f: &mut impl Fabric, input: Span, home: Span) -> Option<Span> {
        let Some(partner) = self.partner() else { return Some(input) };
        if !self.speaks() {
            f.publish(self.team, once(partner), input).await;
            f.wait().await;
            return None;
        }
        combine_with(f, self.team, partner, input, home).await;
        Some(home)
    }

    /// After the leaves' `steps`, hands the result to the members that stood aside.
    pub async fn unfold(&self, f: &mut impl Fabric, steps: usize, result: Span) {
        match self.partner().map(once) {
            Some(partner) if self.speaks() => f.publish(self.in_step(steps), partner, result).await,
            Some(partner) => f.read(self.in_step(steps), partner, |_| result).await,
            None => {}
        }
    }
}
