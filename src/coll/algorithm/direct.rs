//! Every block goes straight to where it is wanted. This wins on few ranks and for large blocks,
//! since nothing is forwarded, and it is the only choice where ranks know only their own sizes.
//!
//! Cost, for blocks of b bytes: α + (p − 1) b β, in one message per block.

use super::fold::Leaves;
use crate::coll::outline::Neighbours;
use crate::coll::schedule::{Schedule, Span};
use crate::coll::team::Team;
use std::ops::Range;

/// A rank talks to this many peers at once, which bounds its requests and its unexpected messages.
const PEERS_AT_ONCE: usize = 32;
/// Fewer in place, where each takes a copy of its block.
const SWAPS_AT_ONCE: usize = 4;

/// The root's `blocks` are filled from each member's `own`, which in place is absent.
pub fn gather(s: &mut Schedule, team: Team, root: usize, own: Option<Span>, blocks: &[Span]) {
    if team.me != root {
        return s.send(team.rank(root), own.unwrap_or(Span::EMPTY));
    }
    for member in (1..team.size).map(|distance| team.after(distance)) {
        s.receive(team.rank(member), blocks[member]);
    }
    s.copy(own.unwrap_or(blocks[root]), blocks[root]);
}

/// The reverse of [`gather`].
pub fn scatter(s: &mut Schedule, team: Team, root: usize, blocks: &[Span], own: Option<Span>) {
    if team.me != root {
        return s.receive(team.rank(root), own.unwrap_or(Span::EMPTY));
    }
    for member in (1..team.size).map(|distance| team.after(distance)) {
        s.send(team.rank(member), blocks[member]);
    }
    s.copy(blocks[root], own.unwrap_or(blocks[root]));
}

/// Sends `inputs[i]` to member i and receives `outputs[i]` from it. A `sparse` exchange sends no
/// empty messages.
pub fn alltoall(s: &mut Schedule, team: Team, inputs: &[Span], outputs: &[Span], sparse: bool) {
    let wanted = |data: Span| !sparse || data.len > 0;
    for first in (1..team.size).step_by(PEERS_AT_ONCE) {
        s.wait();
        let distances = first..team.size.min(first + PEERS_AT_ONCE);
        for member in distances.clone().map(|distance| team.before(distance)) {
            if wanted(outputs[member]) {
                s.receive(team.rank(member), outputs[member]);
            }
        }
        for member in distances.map(|distance| team.after(distance)) {
            if wanted(inputs[member]) {
                s.send(team.rank(member), inputs[member]);
            }
        }
    }
    s.copy(inputs[team.me], outputs[team.me]);
    s.wait();
}

/// An alltoall in place: in round r, the members whose indexes add up to r trade blocks.
pub fn swap(s: &mut Schedule, team: Team, blocks: &[Span]) {
    let largest = blocks.iter().map(|block| block.len).max().unwrap_or(0);
    let slots = [(); SWAPS_AT_ONCE].map(|()| s.scratch(largest));
    for round in 0..team.size {
        let member = (round + team.size - team.me) % team.size;
        if round % SWAPS_AT_ONCE == 0 {
            s.wait();
        }
        if member != team.me {
            let saved = slots[round % SWAPS_AT_ONCE].part(0, blocks[member].len);
            s.copy(blocks[member], saved);
            s.receive(team.rank(member), blocks[member]);
            s.send(team.rank(member), saved);
        }
    }
}

/// Each member collects everyone's copy of its block, and combines them in the usual order.
pub fn reduce_scatter(s: &mut Schedule, team: Team, inputs: &[Span], output: Span) {
    fn merge(s: &mut Schedule, operands: &[Span], members: Range<usize>) -> Span {
        if members.len() == 1 {
            return operands[members.start];
        }
        let split = Leaves::of(operands.len()).split(&members);
        let left = merge(s, operands, members.start..split);
        let right = merge(s, operands, split..members.end);
        s.combine(left, right, right)
    }
    let operands = s.scratch(output.len * team.size).shares(team.size, 1);
    alltoall(s, team, inputs, &operands, false);
    let result = merge(s, &operands, 0..team.size);
    s.copy(result, output);
}

pub fn neighbours(s: &mut Schedule, neighbours: &Neighbours, inputs: &[Span], outputs: &[Span]) {
    // Where a dimension wraps onto one rank, what was sent downwards must arrive from above.
    for index in (0..outputs.len()).map(|index| index ^ usize::from(neighbours.cartesian)) {
        if let Some(source) = neighbours.sources[index] {
            s.receive(source, outputs[index]);
        }
    }
    for (destination, &block) in neighbours.destinations.iter().zip(inputs) {
        if let Some(destination) = *destination {
            s.send(destination, block);
        }
    }
}
