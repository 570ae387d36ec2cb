//! Gather and scatter along a binomial tree. They win for small blocks on many ranks, where the
//! root would otherwise handle p − 1 messages.
//!
//! Programs give more room than they send, so no length is equal everywhere. The tree therefore
//! carries slots of one size, and a block that does not fit goes in a message of its own.
//!
//! Cost, for slots of b bytes: ⌈log₂ p⌉ α + (p − 1) b β, in p − 1 messages.

use super::knomial;
use crate::coll::schedule::{SLOT_HEADER, Schedule, Span};
use crate::coll::team::Team;

/// A slot's room. More would slow the commonest calls, which move a number or two per rank.
const LONGEST_FORWARDED: usize = 64;

/// The team counted from the root, and a slot for each member of the caller's subtree.
fn tree<'a>(s: &mut Schedule, team: Team<'a>, root: usize) -> (Team<'a>, Vec<Span>) {
    let tree = team.starting_at(root);
    let members = knomial::subtree_size(tree);
    (tree, s.scratch((SLOT_HEADER + LONGEST_FORWARDED) * members).shares(members, 1))
}

fn if_forwarded(block: Span) -> Option<Span> {
    (block.len <= LONGEST_FORWARDED).then_some(block)
}

/// Only the root has `blocks`, and in place it has no `own`.
pub fn gather(s: &mut Schedule, team: Team, root: usize, own: Option<Span>, blocks: &[Span]) {
    let own = own.unwrap_or_else(|| blocks[root]);
    let (tree, slots) = tree(s, team, root);
    if team.me == root {
        s.copy(own, blocks[root]);
    } else {
        s.frame(if_forwarded(own), slots[0]);
    }
    knomial::gather(s, tree, &slots);
    if team.me != root && if_forwarded(own).is_none() {
        s.send(team.rank(root), own);
    }
    for (distance, &slot) in slots[..blocks.len()].iter().enumerate().skip(1) {
        let member = team.after(distance);
        s.unframe(slot, blocks[member], team.rank(member));
    }
}

/// The reverse of [`gather`].
pub fn scatter(s: &mut Schedule, team: Team, root: usize, blocks: &[Span], own: Option<Span>) {
    let own = own.unwrap_or_else(|| blocks[root]);
    let (tree, slots) = tree(s, team, root);
    for distance in 1..blocks.len() {
        s.frame(if_forwarded(blocks[team.after(distance)]), slots[distance]);
    }
    knomial::scatter(s, tree, &slots);
    if team.me != root {
        return s.unframe(slots[0], own, team.rank(root));
    }
    for member in (1..team.size).map(|distance| team.after(distance)) {
        if if_forwarded(blocks[member]).is_none() {
            s.send(team.rank(member), blocks[member]);
        }
    }
    s.copy(blocks[root], own);
}
