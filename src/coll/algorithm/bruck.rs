//! Bruck's algorithms win for small blocks on many ranks: they forward data to save steps.
//!
//! Cost, for blocks of b bytes, in p ⌈log₂ p⌉ messages: ⌈log₂ p⌉ α + (p − 1) b β for an allgather,
//! and ⌈log₂ p⌉ (α + p b β / 2) for an alltoall.

use crate::coll::schedule::{SLOT_HEADER, Schedule, Span};
use crate::coll::team::{Team, doublings};

/// Each member starts with its own block in place. Blocks may differ in size.
pub fn allgather(s: &mut Schedule, team: Team, blocks: &[Span]) {
    let sizes = (0..team.size).map(|distance| blocks[team.after(distance)].len);
    let held = s.scratch(sizes.clone().sum()).split(sizes);
    s.copy(blocks[team.me], held[0]);
    for distance in doublings(team.size) {
        let last = distance.min(team.size - distance) - 1;
        let (to, from) = (team.rank(team.before(distance)), team.rank(team.after(distance)));
        s.exchange(
            to,
            held[0].through(held[last]),
            from,
            held[distance].through(held[distance + last]),
        );
    }
    for (distance, &block) in held.iter().enumerate().skip(1) {
        s.copy(block, blocks[team.after(distance)]);
    }
}

/// In step k a block moves 2^k members on if that bit is set in the distance that it must go.
pub fn alltoall(s: &mut Schedule, team: Team, inputs: &[Span], outputs: &[Span]) {
    let block = SLOT_HEADER + outputs[0].len;
    let held = s.scratch(block * team.size);
    let [outgoing, incoming] = [(); 2].map(|()| s.scratch(block * (team.size / 2)));
    let slots = held.shares(team.size, 1);
    for (distance, &slot) in slots.iter().enumerate() {
        s.frame(Some(inputs[team.after(distance)]), slot);
    }
    for bit in doublings(team.size) {
        let run = |first: usize| slots[first].through(slots[team.size.min(first + bit) - 1]);
        let runs: Vec<Span> = (bit..team.size).step_by(2 * bit).map(run).collect();
        let sizes = runs.iter().map(|run| run.len);
        for (&run, packed) in runs.iter().zip(outgoing.split(sizes.clone())) {
            s.copy(run, packed);
        }
        let (to, from) = (team.rank(team.after(bit)), team.rank(team.before(bit)));
        let len = sizes.clone().sum();
        s.exchange(to, outgoing.part(0, len), from, incoming.part(0, len));
        for (&run, packed) in runs.iter().zip(incoming.split(sizes)) {
            s.copy(packed, run);
        }
    }
    for (distance, &slot) in slots.iter().enumerate() {
        let member = team.before(distance);
        s.unframe(slot, outputs[member], team.rank(member));
    }
}
