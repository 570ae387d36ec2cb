//! Rabenseifner's algorithm wins for long vectors: a reduce-scatter by recursive halving, then an
//! allgather by recursive doubling. Nearest partners come first, so it gives recursive doubling's
//! bits and moves the most data over the shortest distance.
//!
//! Cost: 2 log₂ p α + 2 n β + n γ, in 2 p log₂ p messages, plus two steps if p is no power of two.

use super::fold::{Folded, combine_with};
use crate::coll::fabric::Fabric;
use crate::coll::span::Span;
use crate::coll::team::{Team, doublings};
use std::iter::once;

/// From here on a vector's bytes cost more than the extra steps of cutting it up.
pub const LONG_VECTOR: usize = 16 << 10;

pub fn pays(bytes: usize, element: usize, ranks: usize) -> bool {
    bytes >= LONG_VECTOR && bytes / element >= ranks
}

/// Reduces into `output` at the member `root`, or with none at every member.
pub async fn reduce(
    f: &mut impl Fabric,
    team: Team<'_>,
    root: Option<usize>,
    input: Span,
    output: Span,
) {
    let (leaves, element) = (Folded::new(team, root.unwrap_or(0)), f.element());
    let steps = 2 * doublings(leaves.size).len();
    if let Some(mut partial) = leaves.fold(f, input, output).await {
        let (mut kept, mut halvings) = (output, Vec::new());
        for (step, distance) in doublings(leaves.size).enumerate() {
            let (team, partner) = (leaves.in_step(step), leaves.speaker(leaves.me ^ distance));
            let side = usize::from(leaves.me & distance != 0);
            let (operands, halves) = (partial.shares(2, element), kept.shares(2, element));
            (partial, kept) = (halves(side), halves(side));
            f.publish(team, once(partner), operands(1 - side)).await;
            combine_with(f, team, partner, operands(side), kept).await;
            halvings.push((
                leaves.in_step(steps - 1 - step),
                distance,
                partner,
                kept,
                halves(1 - side),
            ));
        }
        f.copy(partial, kept);
        for (team, distance, partner, kept, given) in halvings.into_iter().rev() {
            let is_last = root.is_some() && (leaves.me ^ leaves.root_leaf()) & distance != 0;
            if root.is_none() || is_last {
                f.publish(team, once(partner), kept).await;
            }
            if is_last {
                return f.wait().await;
            }
            f.read(team, once(partner), |_| given).await;
        }
    }
    if root.is_none() {
        leaves.unfold(f, steps, output).await
    }
}
