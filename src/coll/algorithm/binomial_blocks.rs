//! Gather and scatter along a binomial tree. They win for small blocks on many ranks, where the
//! root would otherwise handle p − 1 messages.
//!
//! Cost, for blocks of b bytes: ⌈log₂ p⌉ α + (p − 1) b β, in p − 1 messages.

use super::knomial;
use crate::coll::schedule::{Schedule, Span};
use crate::coll::team::Team;

/// The team counted from the root, and room for the blocks of the caller's subtree.
fn tree<'a>(s: &mut Schedule, team: Team<'a>, root: usize, block: usize) -> (Team<'a>, Vec<Span>) {
    let tree = team.starting_at(root);
    let members = knomial::subtree_size(tree);
    (tree, s.scratch(block * members).shares(members, 1))
}

/// Only the root has `blocks`, and in place it has no `own`.
pub fn gather(s: &mut Schedule, team: Team, root: usize, own: Option<Span>, blocks: &[Span]) {
    let own = own.unwrap_or_else(|| blocks[root]);
    let (tree, held) = tree(s, team, root, blocks.first().unwrap_or(&own).len);
    s.copy(own, if team.me == root { blocks[root] } else { held[0] });
    knomial::gather(s, tree, &held);
    for distance in 1..blocks.len() {
        s.copy(held[distance], blocks[team.after(distance)]);
    }
}

/// The reverse of [`gather`].
pub fn scatter(s: &mut Schedule, team: Team, root: usize, blocks: &[Span], own: Option<Span>) {
    let own = own.unwrap_or_else(|| blocks[root]);
    let (tree, held) = tree(s, team, root, blocks.first().unwrap_or(&own).len);
    for distance in 1..blocks.len() {
        s.copy(blocks[team.after(distance)], held[distance]);
    }
    knomial::scatter(s, tree, &held);
    s.copy(if team.me == root { blocks[root] } else { held[0] }, own);
}
