//! The user's `UCX_BUILTIN_*` and `UCG_*` settings as a value, so that plans and tests can vary them.

use super::outline::{Call, Kind, Length};
use crate::base::settings::{self, Setting};
use stride_common::hyper::{self, Rules};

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

    /// A collective's own settings come before the common ones.
    pub fn from_settings(kind: Kind) -> Degrees {
        let [inter_fanin, inter_fanout, intra_fanin, intra_fanout] = match kind {
            Kind::Allreduce => [
                &settings::ALLREDUCE_INTER_FANIN,
                &settings::ALLREDUCE_INTER_FANOUT,
                &settings::ALLREDUCE_INTRA_FANIN,
                &settings::ALLREDUCE_INTRA_FANOUT,
            ]
            .map(Setting::get),
            Kind::Barrier => [
                &settings::BARRIER_INTER_FANIN,
                &settings::BARRIER_INTER_FANOUT,
                &settings::BARRIER_INTRA_FANIN,
                &settings::BARRIER_INTRA_FANOUT,
            ]
            .map(Setting::get),
            Kind::Bcast => {
                [0, settings::BCAST_INTER_FANOUT.get(), 0, settings::BCAST_INTRA_FANOUT.get()]
            }
            _ => [0; 4],
        };
        let or = |own: usize, common: &Setting| if own == 0 { common.get() } else { own };
        Degrees {
            inter_fanin: or(inter_fanin, &settings::DEGREE_INTER_FANIN),
            inter_fanout: or(inter_fanout, &settings::DEGREE_INTER_FANOUT),
            intra_fanin: or(intra_fanin, &settings::DEGREE_INTRA_FANIN),
            intra_fanout: or(intra_fanout, &settings::DEGREE_INTRA_FANOUT),
        }
    }
}

#[inline(always)]
fn rules(kind: Kind) -> Option<&'static Rules> {
    match kind {
        Kind::Allreduce => Some(&hyper::ALLREDUCE),
        Kind::Bcast => Some(&hyper::BCAST),
        Kind::Barrier => Some(&hyper::BARRIER),
        _ => None,
    }
}

/// The setting that chooses this collective's algorithm for all sizes, if there is one.
pub fn algorithm_setting(kind: Kind) -> Option<&'static Setting> {
    rules(kind).map(|rules| rules.older)
}

/// The number that the user asked for, at so many ranks; 0 leaves the choice to us.
#[inline(always)]
pub fn requested(call: &Call<impl Length>, kind: Kind, ranks: usize) -> usize {
    let rules = rules(kind).filter(|_| !call.internal);
    rules.map_or(0, |rules| rules.requested(|| call.receive.total(), ranks))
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
