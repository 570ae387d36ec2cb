//! Checks of the arguments that several constructors take.

use super::group;
use crate::object::{Comm, Group};
use crate::{Result, ensure, error};

pub fn require_intra(comm: &Comm) -> Result<()> {
    ensure!(!comm.is_inter(), Comm, "this call does not take an inter-communicator");
    Ok(())
}

pub fn require_subgroup(comm: &Comm, group: &Group) -> Result<()> {
    match group::outside(group, comm.group()).next().and_then(|peer| group.rank_of(peer)) {
        Some(rank) => Err(error!(Group, "rank {rank} of the group is not in the communicator")),
        None => Ok(()),
    }
}

pub fn require_root(comm: &Comm, root: usize) -> Result<()> {
    require_intra(comm)?;
    ensure!(root < comm.size(), Root, "root is {root}, but there are {} ranks", comm.size());
    Ok(())
}
