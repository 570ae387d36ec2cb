//! Reductions in which whoever needs a result reads all its operands. They win in shared memory,
//! where a short one takes a single round. Operands combine in the balanced order.
//!
//! Cost: α + p n (β + γ) for a short vector, and 2 α + 2 n β + n γ for a long one.

use super::direct;
use super::rabenseifner::LONG_VECTOR;
use crate::coll::fabric::{Fabric, Operands, boxed, merge};
use crate::coll::order::Order;
use crate::coll::span::{Blocks, Span, cut};
use crate::coll::team::{Team, WIDTH};
use std::{iter::once, ops::Range};

/// From here on, what two members save by halving the work outweighs a second round.
const SMALLEST_HALVED: usize = 64 << 10;
/// Combining this much for a member costs about what its second turn on a shared core would.
const LONGEST_AT_LEADER: usize = 32 << 10;
/// What a member deals in a round, in all and to one reader, stays in its cache.
const LONGEST_DEALT: [usize; 2] = [512 << 10, 128 << 10];

/// The member that gets the result, or none if all do. The others need no `output`.
type Receiver = Option<usize>;

/// No function here, and no broadcast, takes more rounds for `len` bytes.
pub const fn most_rounds(len: usize) -> usize {
    4 * len.div_ceil(LONG_VECTOR) + 1
}

#[inline(always)]
fn all(team: Team, own: Span) -> Operands<Range<usize>> {
    Operands { members: 0..team.size, own, order: Order::Balanced }
}

fn longest_part(team: Team) -> usize {
    (LONGEST_DEALT[0] / team.size).min(LONGEST_DEALT[1])
}

#[inline(always)]
pub fn reduce(
    f: &mut impl Fabric,
    team: Team<'_>,
    root: Receiver,
    input: Span,
    output: Span,
) -> impl Future<Output = ()> {
    #[inline(always)]
    async move {
        let is_pair = team.size == 2 && (root.is_some() || input.len < SMALLEST_HALVED);
        if input.len * team.size > LONG_VECTOR && !is_pair {
            return match team.is_on_node && f.shares_cores() && input.len <= LONGEST_AT_LEADER {
                true => boxed(at_leader(f, team, root, input, output)).await,
                false => boxed(sliced(f, team, root, input, output)).await,
            };
        }
        let room = if root.is_some() {
            LONG_VECTOR.max(input.len / 8).min(SMALLEST_HALVED)
        } else {
            input.len
        };
        let (len, pieces) = cut(input.len, room, f.element());
        for index in 0..pieces {
            let (team, own) = (team.later(index), input.pieces(len)(index));
            match root {
                None => f.publish(team, team.others(), own).await,
                Some(root) if root != team.me => f.publish(team, once(root), own).await,
                Some(_) => {}
            }
            if root.is_none_or(|root| root == team.me) {
                f.read_reduce(team, all(team, own), output.pieces(len)(index)).await;
            }
        }
    }
}

/// For shared cores, where a wait costs a turn: each member waits once, and only one combines.
async fn at_leader(f: &mut impl Fabric, team: Team<'_>, root: Receiver, input: Span, output: Span) {
    match root.unwrap_or(0) {
        leader if leader == team.me => f.read_reduce(team, all(team, input), output).await,
        leader => f.publish(team, once(leader), input).await,
    }
    if root.is_none() {
        f.wait().await;
        direct::bcast(f, team.later(1), 0, output).await;
    }
}

/// Segment by segment, each member combines one slice and then shares it.
async fn sliced(f: &mut impl Fabric, team: Team<'_>, root: Receiver, input: Span, output: Span) {
    let (element, collects) = (f.element(), root.is_none_or(|root| root == team.me));
    let (len, segments) = cut(input.len, longest_part(team).max(element) * team.size, element);
    let room = f.scratch(if collects { 0 } else { len / team.size + element });
    for index in 0..segments {
        let team = team.later(2 * index);
        let [operands, results] =
            [input, output].map(|it| it.pieces(len)(index).shares(team.size, element));
        let own = operands(team.me);
        let result = if collects { results(team.me) } else { room.part(0, own.len) };
        f.deal(team, team.others(), operands, false).await;
        f.read_reduce(team, all(team, own), result).await;
        let readers = team.others().filter(move |&it| root.is_none_or(|root| root == it));
        f.publish(team.later(1), readers, result).await;
        if collects {
            f.read(team.later(1), team.others(), results).await;
        }
    }
}

/// Leaves the reduced `inputs(i)` in member i's `output`, which overlaps none of them.
#[inline(always)]
pub fn reduce_scatter(
    f: &mut impl Fabric,
    team: Team<'_>,
    inputs: impl Blocks,
    output: Span,
) -> impl Future<Output = ()> {
    #[inline(always)]
    async move {
        if team.size > WIDTH || !team.is_on_node {
            return boxed(collect_and_merge(f, team, inputs, output)).await;
        }
        let longest = (0..team.size).map(move |member| inputs(member).len).max().unwrap_or(0);
        let (len, pieces) = cut(longest, longest_part(team), f.element());
        for index in 0..pieces {
            let (team, parts) =
                (team.later(index), move |member| inputs(member).pieces(len)(index));
            f.deal(team, team.others(), parts, false).await;
            f.read_reduce(team, all(team, parts(team.me)), output.pieces(len)(index)).await;
        }
    }
}

async fn collect_and_merge(f: &mut impl Fabric, team: Team<'_>, inputs: impl Blocks, output: Span) {
    let operands = f.scratch(output.len * team.size).pieces(output.len);
    direct::alltoall(f, team, inputs, operands, false).await;
    let operands: Vec<Span> = (0..team.size).map(operands).collect();
    merge(f, &operands, Order::Balanced, Span::EMPTY, output);
}
