//! The user's `UCX_BUILTIN_*` settings as a value, so that plans and tests can vary them.

use super::outline::Kind;
use crate::runtime::settings::{self, Setting};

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
pub fn requested(kind: Kind) -> usize {
    algorithm_setting(kind).map_or(0, Setting::get)
}
