//! Which algorithm runs. Every rank must choose alike, so only what is equal everywhere counts.

use super::algorithm::{Algorithm, Seat};
use super::fallback::{self, Cause};
use super::layout::Layout;
use super::outline::{Kind, Outline};

/// From here on a vector's bytes cost more than the extra steps of cutting it up.
pub const LONG_VECTOR: usize = 16 << 10;
/// Up to this total, an allgather's steps cost more than copying it through scratch memory.
pub const SHORT_ALLGATHER: usize = 128 << 10;
/// Up to here a block costs less to forward than a message of its own would.
const SMALL_BLOCK: usize = 256;
/// Up to here one step of p − 1 messages beats log₂ p steps of one.
const FEW_RANKS: usize = 8;
/// A piece of a scattered broadcast must be this long to be worth a step of the ring.
const SCATTERED_PIECE: usize = 32 << 10;

#[derive(Clone, Debug)]
pub struct Choice {
    pub requested: usize,
    pub algorithm: Algorithm,
    pub causes: Vec<Cause>,
}

impl Choice {
    /// Why it runs, in the words of the trace.
    pub fn reason(&self) -> String {
        match self.causes.as_slice() {
            [] if self.requested == 0 => "default".into(),
            [] => "requested".into(),
            causes => causes.iter().map(|cause| cause.name()).collect::<Vec<_>>().join(","),
        }
    }
}

/// `requested` is the number that the user set for this collective, or 0.
pub fn choose(requested: usize, seat: &Seat, call: &Outline) -> Choice {
    let (algorithm, causes) = if seat.remote_size > 0 {
        (Algorithm::BetweenGroups, Vec::new())
    } else if requested == 0 {
        (default(seat.layout, call), Vec::new())
    } else {
        let (number, causes) = fallback::resolve(requested, seat.layout, call);
        (Algorithm::Numbered(number), causes)
    };
    Choice { requested, algorithm, causes }
}

pub fn halving_pays(bytes: usize, element: usize, ranks: usize) -> bool {
    bytes >= LONG_VECTOR && bytes / element.max(1) >= ranks
}

pub fn scattering_pays(bytes: usize, ranks: usize) -> bool {
    ranks > 4 && bytes / ranks >= SCATTERED_PIECE
}

fn default(layout: &Layout, call: &Outline) -> Algorithm {
    let (ranks, nodes) = (layout.size(), &layout.nodes);
    let tiers = layout.has_two_levels();
    let ordered_tiers = tiers && (call.commutes || nodes.consecutive);
    let (bytes, received) = (call.input().len, call.receive.total());
    let halves = halving_pays(bytes, call.element, ranks);
    let many = ranks > FEW_RANKS;
    match call.kind {
        Kind::Barrier | Kind::Bcast | Kind::Allreduce | Kind::Reduce if ordered_tiers => {
            Algorithm::Hierarchical
        }
        Kind::Allreduce if halves => Algorithm::Numbered(12),
        Kind::Bcast if scattering_pays(bytes, ranks) => Algorithm::ScatterAllgather,
        Kind::Barrier | Kind::Bcast | Kind::Allreduce => Algorithm::Numbered(1),
        Kind::Reduce if halves && ranks > 2 => Algorithm::Rabenseifner,
        Kind::Reduce => Algorithm::Binomial,
        Kind::ReduceScatter if bytes / ranks > SMALL_BLOCK => Algorithm::Direct,
        Kind::ReduceScatter if ordered_tiers => Algorithm::Hierarchical,
        Kind::ReduceScatter if many => Algorithm::Binomial,
        Kind::Scan | Kind::Exscan => Algorithm::RecursiveDoubling,
        // The root's blocks may be longer than the others', so no length can count here.
        Kind::Gather | Kind::Scatter if ranks > 2 * FEW_RANKS => Algorithm::Binomial,
        Kind::Allgather if tiers && nodes.consecutive => Algorithm::Hierarchical,
        // Every rank is told every size of an allgatherv, so its total is equal everywhere.
        Kind::Allgather | Kind::Allgatherv if many && received <= SHORT_ALLGATHER => {
            Algorithm::Bruck
        }
        Kind::Allgather | Kind::Allgatherv if many => Algorithm::Ring,
        Kind::Alltoall if received / ranks > SMALL_BLOCK => Algorithm::Direct,
        Kind::Alltoall if tiers && nodes.even && nodes.consecutive => Algorithm::Hierarchical,
        Kind::Alltoall if ranks > 2 * FEW_RANKS => Algorithm::Bruck,
        _ => Algorithm::Direct,
    }
}
