//! What an algorithm knows of the caller and its communicator.

use crate::coll::layout::Layout;
use crate::coll::team::Team;
use crate::coll::tuning::Degrees;

#[derive(Clone, Copy, Debug)]
pub struct Participant<'a> {
    /// Of the local group.
    pub layout: &'a Layout,
    pub rank: usize,
    /// Zero on an intra-communicator.
    pub remote_size: usize,
    pub degrees: Degrees,
    /// Whether teams on a node will meet in shared memory.
    pub shares_memory: bool,
    /// Whether reductions must combine their operands as they would on any other layout.
    pub is_consistent: bool,
}

impl<'a> Participant<'a> {
    /// A rank of an intra-communicator.
    pub fn new(layout: &'a Layout, rank: usize, degrees: Degrees) -> Participant<'a> {
        let (shares_memory, is_consistent) = (true, false);
        Participant { layout, rank, remote_size: 0, degrees, shares_memory, is_consistent }
    }

    pub fn everyone(&self) -> Team<'a> {
        Team::everyone(self.layout.size(), self.rank, self.layout.is_one_node())
    }
}
