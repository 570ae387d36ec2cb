//! Gather and scatter along a binomial tree. They win for small blocks on many ranks, where the
//! root would otherwise handle p − 1 messages.
//!
//! Programs give more room than they send, so no length is equal everywhere. The tree therefore
//! carries frames of one size, and a block that does not fit goes in a message of its own.
//!
//! Cost, for frames of b bytes: ⌈log₂ p⌉ α + (p − 1) b β, in p − 1 messages.

use super::knomial;
use crate::coll::fabric::{FRAME_HEADER, Fabric, Step};
use crate::coll::span::{Blocks, Span};
use crate::coll::team::Team;

/// A frame's room. More would slow the commonest calls, which move a number or two per rank.
const LONGEST_FORWARDED: usize = 64;
const FRAME_LEN: usize = FRAME_HEADER + LONGEST_FORWARDED;

fn if_forwarded(block: Span) -> Option<Span> {
    (block.len <= LONGEST_FORWARDED).then_some(block)
}

/// Only the root has `blocks`.
pub async fn gather(
    f: &mut impl Fabric,
    team: Team<'_>,
    root: usize,
    own: Span,
    blocks: impl Blocks,
) {
    let tree = team.starting_at(root);
    let frames = f.scratch(FRAME_LEN * knomial::subtree_size(tree)).pieces(FRAME_LEN);
    if team.me != root {
        f.perform(Step::Frame { block: if_forwarded(own), frame: frames(0) });
    }
    knomial::gather(f, tree, frames).await;
    if team.me == root {
        f.copy(own, blocks(root));
        for member in team.others() {
            let frame = frames(team.distance(root, member));
            f.perform(Step::Unframe { frame, to: blocks(member), sender: team.rank(member) });
        }
    } else if if_forwarded(own).is_none() {
        f.send(team.rank(root), own);
    }
}

/// The reverse of [`gather`].
pub async fn scatter(
    f: &mut impl Fabric,
    team: Team<'_>,
    root: usize,
    blocks: impl Blocks,
    own: Span,
) {
    let tree = team.starting_at(root);
    let frames = f.scratch(FRAME_LEN * knomial::subtree_size(tree)).pieces(FRAME_LEN);
    for member in team.others().take_while(|_| team.me == root) {
        let frame = frames(team.distance(root, member));
        f.perform(Step::Frame { block: if_forwarded(blocks(member)), frame });
    }
    knomial::scatter(f, tree, frames).await;
    if team.me != root {
        return f.perform(Step::Unframe { frame: frames(0), to: own, sender: team.rank(root) });
    }
    for member in team.others().filter(|&member| if_forwarded(blocks(member)).is_none()) {
        f.send(team.rank(member), blocks(member));
    }
    f.copy(blocks(root), own);
}
