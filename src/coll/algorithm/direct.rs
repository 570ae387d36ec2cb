//! Every block goes straight to where it is wanted. This wins in shared memory, on few ranks and
//! for large blocks, and it is the only choice where ranks know only their own sizes.
//!
//! Cost, for blocks of b bytes: α + (p − 1) b β, in one message per block.

use super::rabenseifner::LONG_VECTOR;
use crate::coll::fabric::{Fabric, Rest};
use crate::coll::outline::{Call, Kind, Length};
use crate::coll::span::{Blocks, Span, cut};
use crate::coll::team::{Team, WIDTH};
use std::iter::once;

/// In place a rank talks to this many peers at once, since each takes a copy of its block.
const SWAPS_AT_ONCE: usize = 4;
/// Readers start on a broadcast when an eighth of it is there, within these bounds.
const PIECES: [usize; 2] = [LONG_VECTOR, 128 << 10];

#[inline(always)]
pub fn bcast(
    f: &mut impl Fabric,
    team: Team<'_>,
    root: usize,
    data: Span,
) -> impl Future<Output = ()> {
    #[inline(always)]
    async move {
        // For a single reader a long post is a message, whose protocol overlaps the two copies itself.
        let room =
            if team.size == 2 { data.len } else { (data.len / 8).clamp(PIECES[0], PIECES[1]) };
        let (len, pieces) = cut(data.len, room, 64);
        for index in 0..pieces {
            let (team, piece) = (team.later(index), data.pieces(len)(index));
            match team.me == root {
                true => f.publish(team, team.others(), piece).await,
                false => f.read(team, once(root), move |_| piece).await,
            }
        }
    }
}

/// Only the root has `blocks`.
#[inline(always)]
pub fn gather(
    f: &mut impl Fabric,
    team: Team<'_>,
    root: usize,
    own: Span,
    blocks: impl Blocks,
) -> impl Future<Output = ()> {
    #[inline(always)]
    async move {
        if team.me != root {
            return f.publish(team, once(root), own).await;
        }
        f.copy(own, blocks(root));
        f.read(team, team.others(), blocks).await
    }
}

/// The reverse of [`gather`].
#[inline(always)]
pub fn scatter(
    f: &mut impl Fabric,
    team: Team<'_>,
    root: usize,
    blocks: impl Blocks,
    own: Span,
) -> impl Future<Output = ()> {
    #[inline(always)]
    async move {
        if team.me != root {
            let round = (team.distance(root, team.me) - 1) / WIDTH;
            return f.read(team.later(round), once(root), move |_| own).await;
        }
        for round in 0..(team.size - 1).div_ceil(WIDTH) {
            let distances = 1 + round * WIDTH..team.size.min(1 + (round + 1) * WIDTH);
            f.deal(
                team.later(round),
                distances.map(move |distance| team.after(distance)),
                blocks,
                false,
            )
            .await;
        }
        f.copy(blocks(root), own);
    }
}

#[inline(always)]
pub fn allgather(
    f: &mut impl Fabric,
    team: Team<'_>,
    own: Span,
    blocks: impl Blocks,
) -> impl Future<Output = ()> {
    #[inline(always)]
    async move {
        f.publish(team, team.others(), own).await;
        f.copy(own, blocks(team.me));
        f.read(team, team.others(), blocks).await
    }
}

/// Gives `inputs(i)` to member i and takes `outputs(i)` from it. A `sparse` exchange skips empty
/// blocks. Its rounds bound a rank's requests and its unexpected messages.
#[inline(always)]
pub fn alltoall(
    f: &mut impl Fabric,
    team: Team<'_>,
    inputs: impl Blocks,
    outputs: impl Blocks,
    sparse: bool,
) -> impl Future<Output = ()> {
    #[inline(always)]
    async move {
        for round in 0..(team.size - 1).div_ceil(WIDTH).max(1) {
            let (team, distances) =
                (team.later(round), 1 + round * WIDTH..team.size.min(1 + (round + 1) * WIDTH));
            let readers = distances.clone().map(move |distance| team.after(distance));
            f.deal(team, readers, inputs, sparse).await;
            if round == 0 {
                f.copy(inputs(team.me), outputs(team.me));
            }
            let writers = distances.map(move |distance| team.before(distance));
            f.read(team, writers.filter(move |&from| !sparse || outputs(from).len > 0), outputs)
                .await;
        }
    }
}

/// An alltoall in place: in round r, the members whose indexes add up to r trade blocks.
pub async fn swap(f: &mut impl Fabric, team: Team<'_>, blocks: impl Blocks) {
    let largest = (0..team.size).map(|member| blocks(member).len).max().unwrap_or(0);
    let rooms = [(); SWAPS_AT_ONCE].map(|()| f.scratch(largest));
    for round in 0..team.size {
        let member = team.distance(team.me, round);
        if round % SWAPS_AT_ONCE == 0 {
            f.wait().await;
        }
        if member != team.me {
            let saved = rooms[round % SWAPS_AT_ONCE].part(0, blocks(member).len);
            f.copy(blocks(member), saved);
            f.receive(team.rank(member), blocks(member));
            f.send(team.rank(member), saved);
        }
    }
}

#[inline(always)]
pub fn neighbours(f: &mut impl Fabric, call: &Call<impl Length>) -> Rest<'static> {
    let neighbours = call.neighbours.as_deref().expect("the call was checked for a topology");
    let inputs = call.input_blocks(neighbours.destinations.len());
    for (index, destination) in neighbours.destinations.iter().enumerate() {
        let input =
            if call.kind == Kind::NeighbourAllgather { call.input() } else { inputs(index) };
        destination.inspect(|&destination| f.send(destination, input));
    }
    let outputs = call.output_blocks(neighbours.sources.len());
    // Where a dimension wraps onto one rank, what was sent downwards must arrive from above.
    for index in
        (0..neighbours.sources.len()).map(|index| index ^ usize::from(neighbours.cartesian))
    {
        neighbours.sources[index].inspect(|&source| f.receive(source, outputs(index)));
    }
    Rest::NOTHING
}
