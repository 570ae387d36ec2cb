//! Makes an inter-communicator of two groups whose leaders have some way to exchange bytes.
//!
//! It is the one place where processes of different jobs are introduced. Those on one node map each
//! other's segments, and the rest learn each other's network addresses. Nobody returns before
//! everybody can be reached, so a message never arrives from a process that cannot be answered.

use super::assemble::assemble;
use super::outcome::{self, damaged};
use crate::base::random_u64;
use crate::coll::plain;
use crate::object::{Comm, Context, Group};
use crate::transport::{self, FileServer, Peer, Place, ProcessId, Ticket};
use crate::{Result, error};
use bytemuck::{Pod, Zeroable};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use std::rc::Rc;

/// What connects the two leaders.
pub trait Link {
    /// Sends `bytes`, and gives what the other leader sent in its own call.
    fn exchange(&mut self, bytes: &[u8]) -> Result<Vec<u8>>;
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Member {
    id: ProcessId,
    place: [u64; 3],
}

impl Member {
    fn of(peer: Peer) -> Member {
        Member { id: peer.id(), place: peer.place().to_words() }
    }

    fn register(self) -> Peer {
        Peer::register(self.id, Place::from_words(self.place))
    }
}

/// How processes of another job reach the one that sends this.
#[derive(Serialize, Deserialize)]
struct Contact {
    /// For its segment. Empty unless it is the segment's first member and has a taker on its node.
    ticket: Vec<u8>,
    /// Empty unless some of them are on other nodes.
    worker_address: Vec<u8>,
}

/// One of the two groups.
struct Side<'a, L> {
    comm: &'a Comm,
    leader: usize,
    /// Only the leader has it.
    link: Option<L>,
}

/// Collective over `comm` and the other side's. The leader calls `open`, and if that fails every
/// rank of its group gets the error.
pub fn build<L: Link>(
    comm: &Comm,
    leader: usize,
    open: impl FnOnce() -> Result<L>,
) -> Result<Rc<Comm>> {
    plain::barrier(comm)?;
    let mut side = Side { comm, leader, link: None };
    let (context, remote) = side.meet(open)?;
    if let Some(rank) = remote.members().iter().find_map(|&peer| comm.group().rank_of(peer)) {
        return Err(error!(Comm, "rank {rank} of the local group is in the remote one too"));
    }
    if comm.peers().iter().chain(remote.members()).any(|&peer| is_of_other_job(peer)) {
        side.introduce(&remote)?;
    }
    Ok(assemble(context, comm.group().clone(), Some(remote), comm.errhandler.borrow().clone()))
}

impl<L: Link> Side<'_, L> {
    /// Learns the other group's members. Each leader draws half of the new context.
    fn meet(&mut self, open: impl FnOnce() -> Result<L>) -> Result<(Context, Rc<Group>)> {
        let answer: Vec<u8> = outcome::of_root(self.comm, self.leader, || {
            let members: Vec<_> = self.comm.peers().iter().copied().map(Member::of).collect();
            let drawn = random_u64().to_ne_bytes();
            let roster = [&drawn, bytemuck::cast_slice(&members)].concat();
            let mut answer = self.link.insert(open()?).exchange(&roster)?;
            answer.iter_mut().zip(drawn).for_each(|(theirs, ours)| *theirs ^= ours);
            Ok(answer)
        })?;
        let (drawn, members) = answer.split_first_chunk().ok_or_else(damaged)?;
        if members.is_empty() || !members.len().is_multiple_of(size_of::<Member>()) {
            return Err(damaged());
        }
        let members = members.chunks(size_of::<Member>()).map(bytemuck::pod_read_unaligned);
        let context = Context::WORLD.derive(u64::from_ne_bytes(*drawn));
        Ok((context, self.comm.group().derive(members.map(Member::register))))
    }

    /// Every process contributes, and gets the contributions of the other group, or the first error
    /// of either.
    fn round<T: Serialize + DeserializeOwned>(&mut self, own: Result<T>) -> Result<Vec<T>> {
        let ours = plain::allgather_bytes(self.comm, &outcome::encode(&own))?;
        let theirs: Vec<Vec<u8>> = outcome::of_root(self.comm, self.leader, || {
            let link = self.link.as_mut().expect("the leader has a link");
            outcome::from_bytes(&link.exchange(&outcome::to_bytes(&ours))?)
        })?;
        ours.iter().try_for_each(|result| outcome::decode::<T>(result).map(drop))?;
        theirs.iter().map(|result| outcome::decode(result)).collect()
    }

    fn introduce(&mut self, remote: &Group) -> Result<()> {
        let of_other_jobs = || remote.members().iter().filter(|peer| is_of_other_job(**peer));
        let shares_my_segment = |peer: &&Peer| !is_of_other_job(**peer) && peer.is_on_this_node();
        let serves_segment = self.comm.peers().iter().find(shares_my_segment) == Some(&Peer::me())
            && of_other_jobs().any(|peer| peer.is_on_this_node());
        let mut server = None;
        let mut own_contact = || {
            if serves_segment {
                server = Some(FileServer::new(Ticket::random(), transport::segment_file())?);
            }
            let ticket = server.as_ref().map_or(&[][..], |server| server.ticket().as_bytes());
            let is_inter_node = of_other_jobs().any(|peer| !peer.is_on_this_node());
            let worker_address = if is_inter_node { transport::own_address()? } else { Vec::new() };
            Ok(Contact { ticket: ticket.into(), worker_address })
        };
        let contacts = self.round(own_contact())?;
        let mut new = remote.members().iter().zip(&contacts).filter(|it| is_of_other_job(*it.0));
        self.round(new.try_for_each(|(&peer, contact)| reach(peer, contact))).map(drop)
    }
}

pub fn is_of_other_job(peer: Peer) -> bool {
    peer.id().job != Peer::me().id().job
}

/// The first member of each segment has a ticket, so the segment is mapped before the others come.
fn reach(peer: Peer, contact: &Contact) -> Result<()> {
    let job = peer.id().job;
    if !peer.is_on_this_node() {
        transport::introduce(peer, &contact.worker_address)?;
    } else if !transport::is_segment_attached(job) {
        transport::attach_segment(job, Ticket::from_bytes(&contact.ticket)?.redeem()?)?;
    }
    Ok(())
}
