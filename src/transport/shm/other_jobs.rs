//! Sharing memory with the other jobs of this node, and letting go of those that have ended, so that a
//! manager can spawn workers without limit. What they sent us lies in our own segment.

use super::outbox::Outbox;
use super::segments;
use super::state::state;
use crate::Result;
use crate::transport::{Peer, ProcessId};
use std::os::fd::OwnedFd;

/// Maps the segment that another job has on this node, which makes its processes reachable.
pub fn attach(job: u64, file: OwnedFd) -> Result<()> {
    if !segments::is_attached(job) {
        retire_deserted();
    }
    segments::attach(job, file)
}

/// Gives other jobs their rings back, and tells them that this process is done with them.
pub fn leave() {
    let others = Peer::known().filter(|peer| peer.id().job != Peer::me().id().job);
    others.filter_map(Outbox::known).for_each(Outbox::give_back_ring);
    segments::leave();
}

fn retire_deserted() {
    for (job, segment) in segments::take_deserted() {
        for peer in segment.ranks().iter().filter_map(|&rank| Peer::find(ProcessId { job, rank })) {
            state().control_blocks.remove(peer);
            Outbox::known(peer).into_iter().for_each(Outbox::close);
        }
        // SAFETY: it is out of the list, and nobody is left to read. Those two were the lasting
        // references into it, bar blocks, which hold its addresses.
        unsafe { segment.retire() };
    }
}
