//! Bruck's algorithms win for small blocks on many ranks: they forward data to save steps.
//!
//! Cost, for blocks of b bytes, in p ⌈log₂ p⌉ messages: ⌈log₂ p⌉ α + (p − 1) b β for an allgather,
//! and ⌈log₂ p⌉ (α + p b β / 2) for an alltoall.

use crate::coll::fabric::{FRAME_HEADER, Fabric, Step};
use crate::coll::span::{Blocks, ends};
use crate::coll::team::{Team, doublings};

/// From here on a block is worth a step of a ring, which copies nothing.
const LONG_BLOCK: usize = 8 << 10;

/// Whether it beats a ring for an allgather of so many bytes in all.
pub fn pays(total: usize, ranks: usize) -> bool {
    total / ranks.max(16) <= LONG_BLOCK
}

/// Each member starts with its own block in place. Blocks may differ in size.
pub async fn allgather(f: &mut impl Fabric, team: Team<'_>, blocks: impl Blocks) {
    let ends = ends((0..team.size).map(|distance| blocks(team.after(distance)).len));
    let held = f.scratch(ends[team.size - 1]).split(&ends);
    f.copy(blocks(team.me), held(0));
    for distance in doublings(team.size) {
        let run = |first| held(first).through(held(first + distance.min(team.size - distance) - 1));
        let (to, from) = (team.rank(team.before(distance)), team.rank(team.after(distance)));
        f.exchange((to, run(0)), (from, run(distance))).await;
    }
    (1..team.size).for_each(|distance| f.copy(held(distance), blocks(team.after(distance))));
}

/// In step k a block moves 2^k members on if that bit is set in the distance that it must go.
pub async fn alltoall(
    f: &mut impl Fabric,
    team: Team<'_>,
    inputs: impl Blocks,
    outputs: impl Blocks,
) {
    let frame_len = FRAME_HEADER + outputs(0).len;
    let held = f.scratch(frame_len * team.size);
    let [outgoing, incoming] = [(); 2].map(|()| f.scratch(frame_len * (team.size / 2)));
    let frames = held.pieces(frame_len);
    for distance in 0..team.size {
        f.perform(Step::Frame {
            block: Some(inputs(team.after(distance))),
            frame: frames(distance),
        });
    }
    for bit in doublings(team.size) {
        let run_len = bit * frame_len;
        let runs = (1..team.size.div_ceil(bit)).step_by(2).map(held.pieces(run_len)).enumerate();
        let len = runs.clone().map(|(_, run)| run.len).sum();
        let [outgoing, incoming] = [outgoing, incoming].map(|packed| packed.part(0, len));
        runs.clone().for_each(|(index, run)| f.copy(run, outgoing.pieces(run_len)(index)));
        let (to, from) = (team.rank(team.after(bit)), team.rank(team.before(bit)));
        f.exchange((to, outgoing), (from, incoming)).await;
        runs.for_each(|(index, run)| f.copy(incoming.pieces(run_len)(index), run));
    }
    for distance in 0..team.size {
        let member = team.before(distance);
        f.perform(Step::Unframe {
            frame: frames(distance),
            to: outputs(member),
            sender: team.rank(member),
        });
    }
}
