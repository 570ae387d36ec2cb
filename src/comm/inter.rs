//! Inter-communicators between processes that can already talk (MPI 5.0, section 7.6).

use super::assemble::child;
use super::bridge::{self, Link};
use super::checks::require_intra;
use super::{gathering, group};
use crate::coll::plain;
use crate::object::{Comm, Context, Errhandler, Group};
use crate::transport::Peer;
use crate::{Result, ensure, error};
use std::rc::Rc;
use std::sync::Arc;

pub fn remote_group(comm: &Comm) -> Result<&Rc<Group>> {
    comm.remote_group().ok_or_else(|| error!(Comm, "this call needs an inter-communicator"))
}

/// The link of two leaders that know each other: a communicator of just them.
pub(super) struct Pair(Rc<Comm>);

impl Pair {
    pub fn new(parent: Context, tag: u64, other: Peer) -> Result<Pair> {
        ensure!(other != Peer::me(), Rank, "the local leader is also the remote leader");
        let mut leaders = vec![Peer::me(), other];
        leaders.sort_by_key(|leader| leader.id());
        // The complement keeps it apart from MPI_Comm_create_group on the same two processes.
        Ok(Pair(gathering::of(parent, !tag, Group::new(leaders))))
    }
}

impl Link for Pair {
    fn exchange(&mut self, bytes: &[u8]) -> Result<Vec<u8>> {
        Ok(plain::allgather_bytes(&self.0, bytes)?.swap_remove(1 - self.0.rank()))
    }
}

/// `MPI_Intercomm_create`. Only the leader is asked for the peer communicator, the remote leader's
/// rank in it, and the tag.
pub fn create_inter(
    local: &Comm,
    leader: usize,
    remote_leader: impl FnOnce() -> Result<(Rc<Comm>, usize, i32)>,
) -> Result<Rc<Comm>> {
    require_intra(local)?;
    group::member(local.group(), leader)?;
    bridge::build(local, leader, || {
        let (peers, rank, tag) = remote_leader()?;
        let other = group::member(peers.remote_group().unwrap_or(peers.group()), rank)?;
        Pair::new(peers.context(), tag as u64, other)
    })
}

/// `MPI_Intercomm_create_from_groups`. Only the leader is asked for the remote leader.
pub fn create_inter_from_groups(
    local: &Rc<Group>,
    leader: usize,
    remote_leader: impl FnOnce() -> Result<Peer>,
    tag: &str,
    errhandler: Arc<Errhandler>,
) -> Result<Rc<Comm>> {
    ensure!(local.rank().is_some(), Group, "the calling process is not in local_group");
    group::member(local, leader)?;
    let context = gathering::context_of_tag(tag);
    let side = gathering::of(context, 1, local.clone());
    side.errhandler.replace(errhandler);
    bridge::build(&side, leader, || Pair::new(context, 0, remote_leader()?))
}

/// `MPI_Intercomm_merge`.
pub fn merge(comm: &Comm, high: bool) -> Result<Rc<Comm>> {
    remote_group(comm)?;
    let context = comm.next_context();
    // Unlike an allgather between the groups, this waits for the local group too.
    let remote_is_high = plain::allreduce(comm, high, |first, _| first)?;
    let local_first = if high == remote_is_high { gathering::is_first_side(comm) } else { !high };
    Ok(child(comm, context, gathering::both_groups(comm, local_first)))
}
