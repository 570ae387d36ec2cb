//! The algorithms: pure functions from a rank, a layout and a call's outline to a schedule.
//!
//! In their cost formulas p is the number of ranks, n the bytes of the vector, α the latency of a
//! message, and β and γ the times to move and to combine a byte.

mod binomial_blocks;
pub(super) mod bruck;
mod direct;
pub(super) mod fold;
pub(super) mod hierarchical;
mod inter;
mod knomial;
mod rabenseifner;
mod recursive_doubling;
mod ring;
mod scan;
mod scatter_allgather;
mod sliced;
mod tiered;

use super::layout::Layout;
use super::outline::{Kind, Neighbours, Outline};
use super::schedule::{Schedule, Span};
use super::team::Team;
use super::tuning::Degrees;
use std::fmt;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Algorithm {
    /// A value of this collective's `UCX_BUILTIN_*_ALGORITHM`.
    Numbered(usize),
    Hierarchical,
    Binomial,
    Bruck,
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
            Algorithm::Numbered(number) => return write!(out, "{number}"),
            Algorithm::Hierarchical => "hierarchical",
            Algorithm::Binomial => "binomial",
            Algorithm::Bruck => "bruck",
            Algorithm::Direct => "direct",
            Algorithm::Rabenseifner => "rabenseifner",
            Algorithm::RecursiveDoubling => "recursive-doubling",
            Algorithm::Ring => "ring",
            Algorithm::ScatterAllgather => "scatter-allgather",
            Algorithm::BetweenGroups => "between-groups",
        })
    }
}

/// Barrier i is the allreduce at index i of this list, on no data.
pub const BARRIER_AS_ALLREDUCE: [usize; 8] = [0, 1, 2, 3, 5, 6, 7, 8];

/// Where a rank sits.
#[derive(Clone, Copy, Debug)]
pub struct Seat<'a> {
    /// Of the local group.
    pub layout: &'a Layout,
    pub rank: usize,
    /// Zero on an intra-communicator.
    pub remote_size: usize,
    pub neighbours: Option<&'a Neighbours>,
    pub degrees: Degrees,
}

impl<'a> Seat<'a> {
    /// A rank of an intra-communicator with no topology.
    pub fn new(layout: &'a Layout, rank: usize, degrees: Degrees) -> Seat<'a> {
        Seat { layout, rank, remote_size: 0, neighbours: None, degrees }
    }

    fn everyone(&self) -> Team<'a> {
        Team::everyone(self.layout.size(), self.rank)
    }
}

/// One rank's schedule. The algorithm is one that `select::choose` may give for this call.
pub fn compose(algorithm: Algorithm, seat: &Seat, call: &Outline) -> Schedule {
    let mut schedule = Schedule::new(call.element);
    let (s, team, output) = (&mut schedule, seat.everyone(), call.output());
    match call.kind {
        _ if algorithm == Algorithm::BetweenGroups => inter::compose(s, seat, call),
        Kind::Barrier | Kind::Allreduce => allreduce(s, algorithm, seat, call),
        Kind::Bcast => bcast(s, algorithm, seat, call),
        Kind::Reduce => {
            let is_root = seat.rank == call.root_rank();
            let output = if is_root { output } else { s.scratch(call.input().len) };
            reduce(s, algorithm, seat, call, output);
        }
        Kind::ReduceScatter => reduce_scatter(s, algorithm, seat, call),
        Kind::Scan | Kind::Exscan => {
            scan::scan(s, team, call.kind == Kind::Scan, call.input(), output)
        }
        Kind::Gather | Kind::Gatherv => {
            let tree = algorithm == Algorithm::Binomial;
            let gather = if tree { binomial_blocks::gather } else { direct::gather };
            let own = (!call.send.is_absent()).then(|| call.input());
            gather(s, team, call.root_rank(), own, &call.output_blocks(team.size));
        }
        Kind::Scatter | Kind::Scatterv => {
            let tree = algorithm == Algorithm::Binomial;
            let scatter = if tree { binomial_blocks::scatter } else { direct::scatter };
            let own = (!call.receive.is_absent()).then_some(output);
            scatter(s, team, call.root_rank(), &call.input_blocks(team.size), own);
        }
        Kind::Allgather | Kind::Allgatherv => allgather(s, algorithm, seat, call),
        Kind::Alltoall | Kind::Alltoallv => alltoall(s, algorithm, seat, call),
        Kind::NeighbourAllgather | Kind::NeighbourAlltoall => {
            let neighbours = seat.neighbours.expect("the call was checked for a topology");
            let inputs = match call.kind {
                Kind::NeighbourAllgather => vec![call.input(); neighbours.destinations.len()],
                _ => call.input_blocks(neighbours.destinations.len()),
            };
            direct::neighbours(
                s,
                neighbours,
                &inputs,
                &call.output_blocks(neighbours.sources.len()),
            );
        }
    }
    schedule
}

fn allreduce(s: &mut Schedule, algorithm: Algorithm, seat: &Seat, call: &Outline) {
    let (team, input, output) = (seat.everyone(), call.input(), call.output());
    let Algorithm::Numbered(number) = algorithm else {
        return hierarchical::all_stages(s, seat, call, output);
    };
    match if call.kind == Kind::Barrier { BARRIER_AS_ALLREDUCE[number] } else { number } {
        1 => recursive_doubling::allreduce(s, team, input, output),
        4 => ring::allreduce(s, team, call.commutes, input, output),
        12 => rabenseifner::reduce(s, team, None, input, output),
        13 | 14 => sliced::allreduce(s, seat.layout, seat.rank, number == 14, input, output),
        number => tiered::allreduce(s, seat, number, input, output),
    }
}

fn bcast(s: &mut Schedule, algorithm: Algorithm, seat: &Seat, call: &Outline) {
    let (team, data) = (seat.everyone().starting_at(call.root_rank()), call.output());
    match algorithm {
        Algorithm::Numbered(1) => knomial::fan_out(s, team, 2, data),
        Algorithm::Numbered(number) => tiered::bcast(s, seat, number, call.root_rank(), data),
        Algorithm::ScatterAllgather => scatter_allgather::bcast(s, team, data),
        _ => hierarchical::all_stages(s, seat, call, data),
    }
}

/// Off the root, `output` is room for partial results.
fn reduce(s: &mut Schedule, algorithm: Algorithm, seat: &Seat, call: &Outline, output: Span) {
    let (team, root) = (seat.everyone(), call.root_rank());
    match algorithm {
        Algorithm::Hierarchical => hierarchical::all_stages(s, seat, call, output),
        Algorithm::Rabenseifner => rabenseifner::reduce(s, team, Some(root), call.input(), output),
        _ => {
            let result = recursive_doubling::reduce(s, team, root, call.input(), output);
            if seat.rank == root {
                s.copy(result, output);
            }
        }
    }
}

/// Unless it is direct, the algorithm names a reduce to rank 0, which then scatters.
fn reduce_scatter(s: &mut Schedule, algorithm: Algorithm, seat: &Seat, call: &Outline) {
    let (team, shares) = (seat.everyone(), call.shares.iter().copied());
    let output = call.output().part(0, call.shares[seat.rank]);
    if algorithm == Algorithm::Direct {
        return direct::reduce_scatter(s, team, &call.input().split(shares), output);
    }
    let result = s.scratch(call.input().len);
    reduce(s, algorithm, seat, &Outline { kind: Kind::Reduce, ..call.clone() }, result);
    s.wait();
    direct::scatter(s, team, 0, &result.split(shares), Some(output));
}

fn allgather(s: &mut Schedule, algorithm: Algorithm, seat: &Seat, call: &Outline) {
    let team = seat.everyone();
    let blocks = call.output_blocks(team.size);
    let own = if call.send.is_absent() { blocks[team.me] } else { call.input() };
    if algorithm == Algorithm::Direct {
        return direct::alltoall(s, team, &vec![own; team.size], &blocks, false);
    }
    s.copy(own, blocks[team.me]);
    match algorithm {
        Algorithm::Hierarchical => hierarchical::allgather(s, seat, &blocks),
        Algorithm::Bruck => bruck::allgather(s, team, &blocks),
        _ => ring::allgather(s, team, &blocks),
    }
}

fn alltoall(s: &mut Schedule, algorithm: Algorithm, seat: &Seat, call: &Outline) {
    let (team, in_place) = (seat.everyone(), call.send.is_absent());
    let outputs = call.output_blocks(team.size);
    let inputs = if in_place { outputs.clone() } else { call.input_blocks(team.size) };
    match algorithm {
        Algorithm::Hierarchical => hierarchical::alltoall(s, seat, &inputs, &outputs),
        Algorithm::Bruck => bruck::alltoall(s, team, &inputs, &outputs),
        _ if in_place => direct::swap(s, team, &outputs),
        _ => direct::alltoall(s, team, &inputs, &outputs, call.kind == Kind::Alltoallv),
    }
}
