//! K-nomial trees, binomial for K = 2. They win for small messages, where a parent can serve
//! several children in the time of one latency.
//!
//! Cost of either direction: ⌈log_K p⌉ (α + (K − 1) n β), in p − 1 messages and under p rounds.
//! A member's parent is its index with the lowest non-zero base-K digit cleared.

use crate::coll::fabric::{Fabric, Operands};
use crate::coll::order::Order;
use crate::coll::span::{Blocks, Span};
use crate::coll::team::{Members, Team, doublings};
use std::iter::{once, successors};

/// A parent reads this many children at once, which bounds its scratch memory.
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
    (team.me != 0).then(|| team.me - team.me % (reach(team, degree) * degree))
}

/// The children in batches, by rising index. Each comes with the distance to its first.
fn children(team: Team, degree: usize) -> impl Iterator<Item = (usize, impl Members)> + Clone {
    let (me, limit) = (team.me, reach(team, degree).min(team.size - team.me));
    let places = successors(Some(1), move |place| Some(place * degree));
    places.take_while(move |&place| place < limit).flat_map(move |place| {
        let (end, batch) = (limit.min(place * degree), place * CHILDREN_AT_ONCE);
        let batch_from =
            move |first: usize| (me + first..me + end.min(first + batch)).step_by(place);
        (place..end).step_by(batch).map(move |first| (first, batch_from(first)))
    })
}

/// Reduces to member 0, using `home` for partial results. Returns where the caller's is.
pub async fn fan_in(
    f: &mut impl Fabric,
    team: Team<'_>,
    degree: usize,
    input: Span,
    home: Span,
) -> Span {
    let mut own = input;
    for (first, batch) in children(team, degree) {
        let operands =
            Operands { members: once(team.me).chain(batch), own, order: Order::Sequential };
        f.read_reduce(team.later(first - 1), operands, home).await;
        own = home;
    }
    if let Some(parent) = parent(team, degree) {
        let (distance, place) = (team.me - parent, reach(team, degree));
        let first = distance - (distance - place) % (place * CHILDREN_AT_ONCE);
        f.publish(team.later(first - 1), once(parent), own).await;
        f.wait().await;
    }
    own
}

/// Broadcasts from member 0, to the largest subtree first.
pub async fn fan_out(f: &mut impl Fabric, team: Team<'_>, degree: usize, data: Span) {
    let digits = successors(Some(team.me), |&rest| (rest >= degree).then(|| rest / degree));
    let depth = digits.filter(|rest| !rest.is_multiple_of(degree)).count();
    if let Some(parent) = parent(team, degree) {
        f.read(team.later(depth - 1), once(parent), |_| data).await;
    }
    let all: smallvec::SmallVec<[usize; 16]> = children(team, degree).flat_map(|it| it.1).collect();
    f.publish(team.later(depth), all.iter().rev().copied(), data).await
}

/// The number of members in the caller's binomial subtree.
pub fn subtree_size(team: Team) -> usize {
    reach(team, 2).min(team.size - team.me)
}

/// The caller's binomial children, each with the blocks of its subtree.
fn subtrees(team: Team, blocks: impl Blocks) -> impl DoubleEndedIterator<Item = (usize, Span)> {
    doublings(subtree_size(team)).map(move |distance| {
        let last = subtree_size(team).min(2 * distance) - 1;
        (team.rank(team.me + distance), blocks(distance).through(blocks(last)))
    })
}

/// Gathers up the binomial tree. `blocks` are adjacent, one for each member of the subtree.
pub async fn gather(f: &mut impl Fabric, team: Team<'_>, blocks: impl Blocks) {
    subtrees(team, blocks).for_each(|(child, data)| f.receive(child, data));
    f.wait().await;
    if let Some(parent) = parent(team, 2) {
        f.send(team.rank(parent), blocks(0).through(blocks(subtree_size(team) - 1)));
    }
}

/// The reverse of [`gather`].
pub async fn scatter(f: &mut impl Fabric, team: Team<'_>, blocks: impl Blocks) {
    if let Some(parent) = parent(team, 2) {
        f.receive(team.rank(parent), blocks(0).through(blocks(subtree_size(team) - 1)));
        f.wait().await;
    }
    subtrees(team, blocks).rev().for_each(|(child, data)| f.send(child, data));
}
