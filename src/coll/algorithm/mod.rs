//! The algorithms. Each is an `async fn` over a [`Fabric`], and serves every form of its collective.
//!
//! In their cost formulas p is the number of ranks, n the bytes of the vector, α the latency of a
//! message, and β and γ the times to move and to combine a byte.
//!
//! Those of a short call on one node return an inlined `async` block, and box their longer ways. So a
//! blocking call compiles to straight code, and a non-blocking one has a small future.
#![forbid(unsafe_code)]
#![expect(clippy::manual_async_fn, reason = "`inline` on an `async fn` does not reach its body")]

mod binomial_blocks;
pub(super) mod bruck;
mod direct;
mod direct_reduce;
mod fold;
mod hierarchical;
mod inter;
mod knomial;
mod participant;
pub(super) mod rabenseifner;
mod recursive_doubling;
mod ring;
mod scan;
pub(super) mod scatter_allgather;
mod sliced;
mod tiered;

pub use participant::Participant;

use super::fabric::{Fabric, Rest, boxed, start};
use super::outline::{Call, Kind, Kind::*, Length};
use super::span::{Span, ends};
use super::team::Team;
use super::tuning::BARRIER_AS_ALLREDUCE;
use Algorithm::*;
use std::fmt;

/// An alltoall in place works on a copy of this many bytes at most, and above that block by block.
const LONGEST_COPIED: usize = 16 << 20;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Algorithm {
    /// A value of this collective's `UCX_BUILTIN_*_ALGORITHM`.
    Numbered(usize),
    /// `Direct`, on one node.
    SharedMemory,
    Hierarchical,
    Binomial,
    Bruck,
    #[default]
    Direct,
    Rabenseifner,
    RecursiveDoubling,
    Ring,
    ScatterAllgather,
    BetweenGroups,
}

impl fmt::Display for Algorithm {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(match self {
            Numbered(number) => return write!(out, "{number}"),
            SharedMemory => "shared-memory",
            Hierarchical => "hierarchical",
            Binomial => "binomial",
            Bruck => "bruck",
            Direct => "direct",
            Rabenseifner => "rabenseifner",
            RecursiveDoubling => "recursive-doubling",
            Ring => "ring",
            ScatterAllgather => "scatter-allgather",
            BetweenGroups => "between-groups",
        })
    }
}

/// One rank's part. The algorithm is one that `select::choose` may give for this call.
#[inline(never)]
pub fn run<'a>(
    f: &'a mut impl Fabric,
    algorithm: Algorithm,
    participant: &'a Participant,
    call: &'a Call<impl Length>,
) -> Rest<'a> {
    if algorithm == BetweenGroups {
        return boxed(inter::run(f, participant, call));
    }
    let (team, input, output) = (participant.everyone(), call.input(), call.output());
    let root = call.root_rank();
    match (call.kind, algorithm) {
        (_, SharedMemory | Direct)
        | (Scan | Exscan | NeighbourAllgather | NeighbourAlltoall, _) => {
            start_directly(f, team, call)
        }
        (Barrier | Allreduce, Numbered(number)) => {
            match if call.kind == Barrier { BARRIER_AS_ALLREDUCE[number] } else { number } {
                1 => boxed(recursive_doubling::allreduce(f, team, input, output)),
                4 => boxed(ring::allreduce(f, team, call.commutes, input, output)),
                12 => boxed(rabenseifner::reduce(f, team, None, input, output)),
                13 | 14 => boxed(sliced::allreduce(f, participant, number == 14, input, output)),
                number => boxed(tiered::allreduce(f, participant, number, input, output)),
            }
        }
        (Bcast, Numbered(1)) => boxed(knomial::fan_out(f, team.starting_at(root), 2, output)),
        (Bcast, Numbered(number)) => boxed(tiered::bcast(f, participant, number, root, output)),
        (Bcast, ScatterAllgather) => {
            boxed(scatter_allgather::bcast(f, team.starting_at(root), output))
        }
        (Barrier | Bcast | Allreduce, _) => {
            boxed(hierarchical::vector(f, participant, (call.kind, root), input, output))
        }
        (Reduce | ReduceScatter, _) => boxed(reduce(f, algorithm, participant, call)),
        (Gather | Gatherv, _) => {
            let blocks = call.output_blocks(team.size);
            boxed(binomial_blocks::gather(f, team, root, call.own_input(team), blocks))
        }
        (Scatter | Scatterv, _) => {
            let blocks = call.input_blocks(team.size);
            boxed(binomial_blocks::scatter(f, team, root, blocks, call.own_output(team)))
        }
        (Allgather | Allgatherv, _) => boxed(allgather(f, algorithm, participant, call)),
        (Alltoall | Alltoallv, _) => {
            let (inputs, outputs) = (call.input_blocks(team.size), call.output_blocks(team.size));
            match algorithm {
                Hierarchical => boxed(hierarchical::alltoall(f, participant, inputs, outputs)),
                _ => boxed(bruck::alltoall(f, team, inputs, outputs)),
            }
        }
    }
}

#[inline(never)]
pub fn start_directly<'a>(
    f: &'a mut impl Fabric,
    team: Team<'a>,
    call: &'a Call<impl Length>,
) -> Rest<'a> {
    run_directly::<false>(f, team, call, call.kind)
}

/// The branch of [`run`] for `SharedMemory` and `Direct`, which needs no layout. See [`start`] for `BLOCKS`.
#[inline(always)]
pub fn run_directly<'a, const BLOCKS: bool>(
    f: &'a mut impl Fabric,
    mut team: Team<'a>,
    call: &'a Call<impl Length>,
    kind: Kind,
) -> Rest<'a> {
    let (input, output) = (call.input(), call.output());
    match kind {
        Barrier => start::<BLOCKS>(direct::allgather(f, team, Span::EMPTY, |_| Span::EMPTY)),
        Allreduce => start::<BLOCKS>(direct_reduce::reduce(f, team, None, input, output)),
        Reduce => {
            start::<BLOCKS>(direct_reduce::reduce(f, team, Some(call.root_rank()), input, output))
        }
        Bcast => start::<BLOCKS>(direct::bcast(f, team, call.root_rank(), output)),
        ReduceScatter => {
            let operands = apart_from_output(f, call).split(&call.share_ends);
            let output = output.part(0, operands(team.me).len);
            start::<BLOCKS>(direct_reduce::reduce_scatter(f, team, operands, output))
        }
        Scan | Exscan => start::<BLOCKS>(scan::scan(f, team, kind == Scan, input, output)),
        Gather | Gatherv => {
            let (own, blocks) = (call.own_input(team), call.output_blocks(team.size));
            start::<BLOCKS>(direct::gather(f, team, call.root_rank(), own, blocks))
        }
        Scatter | Scatterv => {
            let (own, blocks) = (call.own_output(team), call.input_blocks(team.size));
            start::<BLOCKS>(direct::scatter(f, team, call.root_rank(), blocks, own))
        }
        Allgather | Allgatherv => {
            let (own, blocks) = (call.own_input(team), call.output_blocks(team.size));
            start::<BLOCKS>(direct::allgather(f, team, own, blocks))
        }
        Alltoall | Alltoallv => {
            // Ranks need not agree on working in place, so for all of them the length picks the way.
            team.is_on_node &= output.len <= LONGEST_COPIED;
            let (inputs, outputs) = (call.input_blocks(team.size), call.output_blocks(team.size));
            if !call.send.is_absent() {
                start::<BLOCKS>(direct::alltoall(f, team, inputs, outputs, kind == Alltoallv))
            } else if kind == Alltoall && team.is_on_node {
                let inputs = apart_from_output(f, call).pieces(outputs(0).len);
                boxed(direct::alltoall(f, team, inputs, outputs, false))
            } else {
                boxed(direct::swap(f, team, outputs))
            }
        }
        NeighbourAllgather | NeighbourAlltoall => direct::neighbours(f, call),
    }
}

/// The input, or in place a copy of it.
#[inline(always)]
fn apart_from_output(f: &mut impl Fabric, call: &Call<impl Length>) -> Span {
    let input = if call.send.is_absent() { f.scratch(call.input().len) } else { call.input() };
    f.copy(call.input(), input);
    input
}

/// For a reduce-scatter the algorithm names a reduce to rank 0, which then scatters.
async fn reduce(
    f: &mut impl Fabric,
    algorithm: Algorithm,
    participant: &Participant<'_>,
    call: &Call<impl Length>,
) {
    let (mut team, root, input) = (participant.everyone(), call.root_rank(), call.input());
    let needs_room = if participant.rank == root {
        call.kind == ReduceScatter
    } else {
        algorithm != Hierarchical
    };
    let result = if needs_room { f.scratch(input.len) } else { call.output() };
    match algorithm {
        Hierarchical => hierarchical::vector(f, participant, (Reduce, root), input, result).await,
        Rabenseifner => rabenseifner::reduce(f, team, Some(root), input, result).await,
        _ => recursive_doubling::reduce(f, team, root, input, result).await,
    }
    if call.kind == ReduceScatter {
        team.is_on_node = false;
        let len = input.split(&call.share_ends)(team.me).len;
        f.wait().await;
        direct::scatter(f, team, 0, result.split(&call.share_ends), call.output().part(0, len))
            .await
    }
}

async fn allgather(
    f: &mut impl Fabric,
    algorithm: Algorithm,
    participant: &Participant<'_>,
    call: &Call<impl Length>,
) {
    let team = participant.everyone();
    let blocks = call.output_blocks(team.size);
    f.copy(call.own_input(team), blocks(team.me));
    match algorithm {
        Bruck => bruck::allgather(f, team, blocks).await,
        Hierarchical if call.kind == Allgather => {
            hierarchical::allgather(f, participant, blocks).await
        }
        Hierarchical => {
            let ends = ends((0..team.size).map(|rank| blocks(rank).len));
            let adjacent = f.scratch(ends[team.size - 1]).split(&ends);
            f.copy(blocks(team.me), adjacent(team.me));
            hierarchical::allgather(f, participant, adjacent).await;
            team.others().for_each(|rank| f.copy(adjacent(rank), blocks(rank)));
        }
        _ => ring::allgather(f, team, blocks).await,
    }
}
