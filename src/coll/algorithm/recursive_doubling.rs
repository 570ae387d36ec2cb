//! Recursive doubling wins for short vectors on many ranks: it has few steps. It keeps rank order.
//!
//! Cost: log₂ p (α + n β + n γ), in p log₂ p messages, plus two steps if p is no power of two.

use super::fold::{Folded, combine_with};
use crate::coll::fabric::Fabric;
use crate::coll::span::Span;
use crate::coll::team::{Team, doublings};
use std::iter::once;

pub async fn allreduce(f: &mut impl Fabric, team: Team<'_>, input: Span, output: Span) {
    let leaves = Folded::new(team, 0);
    if let Some(mut partial) = leaves.fold(f, input, output).await {
        for (step, distance) in doublings(leaves.size).enumerate() {
            let (team, partner) = (leaves.in_step(step), leaves.speaker(leaves.me ^ distance));
            f.publish(team, once(partner), partial).await;
            combine_with(f, team, partner, partial, output).await;
            partial = output;
        }
        f.copy(partial, output);
    }
    leaves.unfold(f, doublings(leaves.size).len(), output).await
}

/// The part of [`allreduce`] that the member `root` depends on: a binomial tree in rank order.
/// The others use `output` for partial results.
pub async fn reduce(f: &mut impl Fabric, team: Team<'_>, root: usize, input: Span, output: Span) {
    let leaves = Folded::new(team, root);
    let Some(mut partial) = leaves.fold(f, input, output).await else { return };
    for (step, distance) in doublings(leaves.size).enumerate() {
        let (team, partner) = (leaves.in_step(step), leaves.speaker(leaves.me ^ distance));
        if (leaves.me ^ leaves.root_leaf()) & distance != 0 {
            f.publish(team, once(partner), partial).await;
            return f.wait().await;
        }
        combine_with(f, team, partner, partial, output).await;
        partial = output;
    }
    f.copy(partial, output);
}
