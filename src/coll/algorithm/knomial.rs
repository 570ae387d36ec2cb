//! K-nomial trees, binomial for K = 2. They win for small messages, where a parent can serve
//! several children in the time of one latency.
//!
//! Cost of either direction: ⌈log_K p⌉ (α + (K − 1) n β), in p − 1 messages.
//! A member's parent is its index with the lowest non-zero base-K digit cleared.

use crate::coll::schedule::{Schedule, Span};
use crate::coll::team::{Team, doublings};

/// A parent receives from this many children at once, which bounds its scratch memory.
const CHILDREN_AT_ONCE: usize = 8;

/// The place value of the lowest non-zero digit of the caller's index; the root's is the size.
/// Its subtree is that many indexes from its own, as far as they exist.
fn reach(team: Team, degree: usize) -> usize {
    let mut place = 1;
    while place < team.size && team.me.is_multiple_of(place * degree) {
        place *= degree;
    }
    place.min(team.size)
}

fn parent(team: Team, degree: usize) -> Option<usize> {
    (team.me != 0).then(|| team.rank(team.me - team.me % (reach(team, degree) * degree)))
}

/// The children's ranks, by rising index.
fn children(team: Team, degree: usize) -> Vec<usize> {
    let limit = reach(team, degree).min(team.size - team.me);
    let places = std::iter::successors(Some(1), |place| Some(place * degree));
    places
        .take_while(|&place| place < limit)
        .flat_map(|place| (place..limit.min(place * degree)).step_by(place))
        .map(|distance| team.rank(team.me + distance))
        .collect()
}

/// Reduces to member 0, using `home` for partial results. Returns where the caller's is.
pub fn fan_in(s: &mut Schedule, team: Team, degree: usize, input: Span, home: Span) -> Span {
    let children = children(team, degree);
    let slots: Vec<Span> = (0..children.len().min(CHILDREN_AT_ONCE).min(degree - 1))
        .map(|_| s.scratch(input.len))
        .collect();
    let mut partial = input;
    for batch in children.chunks(slots.len().max(1)) {
        for (&child, &slot) in batch.iter().zip(&slots) {
            s.receive(child, slot);
        }
        s.wait();
        for &slot in &slots[..batch.len()] {
            partial = s.combine(partial, slot, home);
        }
    }
    if let Some(parent) = parent(team, degree) {
        s.send_now(parent, partial);
    }
    partial
}

/// Broadcasts from member 0, to the largest subtree first.
pub fn fan_out(s: &mut Schedule, team: Team, degree: usize, data: Span) {
    if let Some(parent) = parent(team, degree) {
        s.receive_now(parent, data);
    }
    for child in children(team, degree).into_iter().rev() {
        s.send(child, data);
    }
}

/// The number of members in the caller's binomial subtree.
pub fn subtree_size(team: Team) -> usize {
    reach(team, 2).min(team.size - team.me)
}

/// The caller's binomial children, each with the blocks of its subtree.
fn subtrees(team: Team, blocks: &[Span]) -> impl DoubleEndedIterator<Item = (usize, Span)> {
    doublings(blocks.len()).map(move |distance| {
        let last = blocks.len().min(2 * distance) - 1;
        (team.rank(team.me + distance), blocks[distance].through(blocks[last]))
    })
}

/// Gathers up the binomial tree. `blocks` are adjacent, one for each member of the subtree.
pub fn gather(s: &mut Schedule, team: Team, blocks: &[Span]) {
    for (child, data) in subtrees(team, blocks) {
        s.receive(child, data);
    }
    s.wait();
    if let Some(parent) = parent(team, 2) {
        s.send(parent, blocks[0].through(blocks[blocks.len() - 1]));
    }
}

/// The reverse of [`gather`].
pub fn scatter(s: &mut Schedule, team: Team, blocks: &[Span]) {
    if let Some(parent) = parent(team, 2) {
        s.receive_now(parent, blocks[0].through(blocks[blocks.len() - 1]));
    }
    for (child, data) in subtrees(team, blocks).rev() {
        s.send(child, data);
    }
}
