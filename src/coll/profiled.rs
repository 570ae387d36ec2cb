//! What `mpirun --profile` learns of a user's collective.

use super::outline::{Call, Data, Kind, Root};
use crate::datatype::Buffer;
use crate::object::Comm;
use crate::tools::profile::{note_algorithm, note_size, note_traffic};
use crate::transport::Peer;
use std::fmt::Display;
use stride_common::profile::Choice;
use stride_common::profile::Kind::Collective;

#[cold]
pub fn note(call: &Call, comm: &Comm, algorithm: &dyn Display, reason: &str) {
    let side = if call.send.is_absent() { &call.receive } else { &call.send };
    let bytes = side.total();
    if call.kind != Kind::Barrier {
        note_size(Collective, bytes);
    }
    note_blocks(call, comm.peers(), side);
    if comm.rank() == 0 {
        let choice = Choice {
            collective: call.kind.name().into(),
            algorithm: algorithm.to_string(),
            reason: reason.into(),
            communicator: comm.name.borrow().clone(),
            ranks: comm.size(),
        };
        note_algorithm(choice, bytes);
    }
}

/// Only a block with one origin and one destination belongs to a pair of ranks.
fn note_blocks(call: &Call, peers: &[Peer], side: &Data<Buffer>) {
    let note = |to: Peer, bytes: usize| {
        if bytes > 0 && to != Peer::me() {
            note_traffic(Collective, Peer::me().0, to.0, bytes);
        }
    };
    let blocks = match (call.kind, call.root, &call.send) {
        (Kind::Gather | Kind::Gatherv, Root::Rank(root), Data::Whole(own)) => {
            return note(peers[root], own.len());
        }
        (Kind::Scatter | Kind::Scatterv, _, send) => send,
        (Kind::Alltoall | Kind::Alltoallv, ..) => side,
        _ => return,
    };
    match blocks {
        Data::Absent => {}
        Data::Whole(all) => peers.iter().for_each(|&to| note(to, all.len() / peers.len())),
        Data::Blocks(each) => peers.iter().zip(each).for_each(|(&to, block)| note(to, block.len())),
    }
}
