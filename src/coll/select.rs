//! Which algorithm runs. Every rank must choose alike, so only what is equal everywhere counts.

use super::algorithm::{Algorithm, Participant, bruck, rabenseifner, scatter_allgather};
use super::fallback::{self, Cause};
use super::outline::{Call, Kind, Length};

/// Up to here a block costs less to forward than a message of its own would.
const SMALL_BLOCK: usize = 256;
/// Up to here one step of p − 1 messages beats log₂ p steps of one.
const FEW_RANKS: usize = 8;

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
pub fn choose(requested: usize, participant: &Participant, call: &Call<impl Length>) -> Choice {
    let (algorithm, causes) = if participant.remote_size > 0 {
        (Algorithm::BetweenGroups, Vec::new())
    } else if requested == 0 {
        (default(participant, call), Vec::new())
    } else if participant.is_consistent && call.kind == Kind::Allreduce {
        let is_long = call.input().len >= rabenseifner::LONG_VECTOR;
        match requested {
            1 | 12 => (Algorithm::Numbered(requested), Vec::new()),
            _ => (Algorithm::Numbered(if is_long { 12 } else { 1 }), vec![Cause::Consistency]),
        }
    } else {
        let (number, causes) = fallback::resolve(requested, participant.layout, call);
        (Algorithm::Numbered(number), causes)
    };
    Choice { requested, algorithm, causes }
}

fn default(participant: &Participant, call: &Call<impl Length>) -> Algorithm {
    use Kind::*;
    let (layout, ranks, nodes) =
        (participant.layout, participant.layout.size(), &participant.layout.nodes);
    let in_memory = layout.is_one_node() && participant.shares_memory;
    let has_levels = !layout.levels.is_empty() && (in_memory || nodes.count() > 1);
    let in_order = has_levels && layout.has_consecutive_levels();
    let by_levels = match call.kind.reduces() {
        true => !participant.is_consistent && (in_order || has_levels && call.commutes),
        false => has_levels,
    };
    let (bytes, received) = (call.input().len, || call.receive.total());
    let (halves, many) = (|| rabenseifner::pays(bytes, call.element, ranks), ranks > FEW_RANKS);
    match call.kind {
        NeighbourAllgather | NeighbourAlltoall => Algorithm::Direct,
        _ if in_memory && layout.is_flat() => Algorithm::SharedMemory,
        Gather | Gatherv | Scatter | Scatterv | Alltoall | Alltoallv if in_memory => {
            Algorithm::SharedMemory
        }
        Barrier | Bcast | Allreduce | Reduce if by_levels => Algorithm::Hierarchical,
        Allreduce if halves() => Algorithm::Numbered(12),
        Bcast if scatter_allgather::pays(bytes, ranks) => Algorithm::ScatterAllgather,
        Barrier | Bcast | Allreduce => Algorithm::Numbered(1),
        Reduce if halves() && ranks > 2 => Algorithm::Rabenseifner,
        Reduce => Algorithm::Binomial,
        ReduceScatter if bytes / ranks > SMALL_BLOCK => Algorithm::Direct,
        ReduceScatter if by_levels => Algorithm::Hierarchical,
        ReduceScatter if many => Algorithm::Binomial,
        Scan | Exscan => Algorithm::RecursiveDoubling,
        // The root's blocks may be longer than the others', so no length can count here.
        Gather | Scatter if ranks > 2 * FEW_RANKS => Algorithm::Binomial,
        Allgather if in_order => Algorithm::Hierarchical,
        // Every rank is told every size of an allgatherv, so its total is equal everywhere.
        Allgather | Allgatherv if many && !bruck::pays(received(), ranks) => Algorithm::Ring,
        Allgatherv if many && in_order => Algorithm::Hierarchical,
        Allgather | Allgatherv if many => Algorithm::Bruck,
        Alltoall if received() / ranks > SMALL_BLOCK => Algorithm::Direct,
        Alltoall if has_levels && nodes.even && nodes.consecutive => Algorithm::Hierarchical,
        Alltoall if ranks > 2 * FEW_RANKS => Algorithm::Bruck,
        _ => Algorithm::Direct,
    }
}
