//! The user's `UCX_BUILTIN_*` settings as a value, so that plans and tests can vary them.

use super::outline::{Call, Kind, Length};
use crate::base::settings::{self, Setting};

/// Barrier i is the allreduce at index i of this list, on no data.
pub const BARRIER_AS_ALLREDUCE: [usize; 8] = [0, 1, 2, 3, 5, 6, 7, 8];

/// K of the k-nomial trees.
#[derive(Clone, Copy, Debug)]
pub struct Degrees {
    pub inter_fanin: usize,
    pub inter_fanout: usize,
    pub intra_fanin: usize,
    pub intra_fanout: usize,
}

impl Degrees {
    pub const BINOMIAL: Degrees =
        Degrees { inter_fanin: 2, inter_fanout: 2, intra_fanin: 2, intra_fanout: 2 };

    pub fn from_settings() -> Degrees {
        Degrees {
            inter_fanin: settings::DEGREE_INTER_FANIN.get(),
            inter_fanout: settings::DEGREE_INTER_FANOUT.get(),
            intra_fanin: settings::DEGREE_INTRA_FANIN.get(),
            intra_fanout: settings::DEGREE_INTRA_FANOUT.get(),
        }
    }
}

/// The setting that chooses this collective's algorithm, if there is one.
#[inline(always)]
pub fn algorithm_setting(kind: Kind) -> Option<&'static Setting> {
    match kind {
        Kind::Allreduce => Some(&settings::ALLREDUCE_ALGORITHM),
        Kind::Bcast => Some(&settings::BCAST_ALGORITHM),
        Kind::Barrier => Some(&settings::BARRIER_ALGORITHM),
        _ => None,
    }
}

/// The number that the user asked for; 0 leaves the choice to us.
#[inline(always)]
pub fn requested(call: &Call<impl Length>) -> usize {
    algorithm_setting(call.kind).filter(|_| !call.internal).map_or(0, Setting::get)
}

/// No collective has an algorithm with a higher number.
pub const HIGHEST_NUMBER: usize = 14;

/// What a numbered algorithm does.
pub fn describe(kind: Kind, number: usize) -> &'static str {
    let number = if kind == Kind::Barrier { BARRIER_AS_ALLREDUCE[number] } else { number };
    match (kind, number) {
        (_, 0) => "the default",
        (Kind::Bcast, 1) => "one binomial tree over all ranks",
        (Kind::Bcast, 2) => "binomial trees between nodes and inside them",
        (Kind::Bcast, 3) => "a k-nomial tree between nodes, binomial trees inside them",
        (Kind::Bcast, _) => "k-nomial trees between nodes and inside them",
        (_, 1) => "recursive doubling",
        (_, 2) => "binomial trees in nodes, recursive doubling between them",
        (_, 3) => "binomial trees in sockets, recursive doubling between them",
        (_, 4) => "a ring",
        (_, 5) => "k-nomial trees in nodes, recursive doubling between them",
        (_, 6) => "k-nomial trees in sockets, recursive doubling between them",
        (_, 7) => "k-nomial trees in nodes and between them",
        (_, 8) => "k-nomial trees in sockets, in nodes and between nodes",
        (_, 12) => "recursive halving, then doubling",
        (_, 13) => "a slice for each rank of a node, recursive doubling on each",
        _ => "a slice for each rank of a socket, recursive doubling on each",
    }
}
