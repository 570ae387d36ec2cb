//! Makes an inter-communicator of two groups whose leaders have some way to exchange bytes.
//!
//! It is the one place where processes of different jobs are introduced. Those on one node map each
//! other's segments, and the rest learn each other's network addresses. Nobody returns before
//! everybody can be reached, so a message never arrives from a process that cannot be answered.

use super::construct::assemble;
use super::outcome::{self, damaged};
use crate::base::random_u64;
use crate::coll::plain;
use crate::object::{Comm, Context, Group};
use crate::transport::{self, Peer, Place, ProcessId};
use crate::{Result, error};
use bytemuck::{Pod, Zeroable};
use std::rc::Rc;

/// What connects the two leaders.
pub trait Line {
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

/// One of the two groups.
struct Side<'a, L> {
    comm: &'a Comm,
    leader: usize,
    /// Only the leader has it.
    line: Option<L>,
}

/// Collective over `comm` and the other side's. The leader calls `open`, and if that fails every
/// rank of its group gets the error.
pub fn build<L: Line>(
    comm: &Comm,
    leader: usize,
    open: impl FnOnce() -> Result<L>,
) -> Result<Rc<Comm>> {
    plain::barrier(comm)?;
    let mut side = Side { comm, leader, line: None };
    let (context, remote) = side.meet(open)?;
    if let Some(rank) = remote.members().iter().find_map(|&peer| comm.group().rank_of(peer)) {
        return Err(error!(Comm, "rank {rank} of the local group is in the remote one too"));
    }
    if comm.peers().iter().chain(remote.members()).any(|&peer| is_stranger(peer)) {
        side.introduce(&remote)?;
    }
    Ok(assemble(context, comm.group().clone(), Some(remote), comm.errhandler.borrow().clone()))
}

impl<L: Line> Side<'_, L> {
    /// Learns the other group's members. Each leader draws half of the new context.
    fn meet(&mut self, open: impl FnOnce() -> Result<L>) -> Result<(Context, Rc<Group>)> {
        let answer = outcome::of_root(self.comm, self.leader, || {
            let members: Vec<_> = self.comm.peers().iter().copied().map(Member::of).collect();
            let drawn = random_u64().to_ne_bytes();
            let roster = [&drawn, bytemuck::cast_slice(&members)].concat();
            let mut answer = self.line.insert(open()?).exchange(&roster)?;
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
    fn round(&mut self, own: Result<Vec<u8>>) -> Result<Vec<Vec<u8>>> {
        let ours = plain::allgather_bytes(self.comm, &outcome::encode(&own))?;
        let theirs = outcome::of_root(self.comm, self.leader, || {
            self.line.as_mut().expect("the leader has a line").exchange(&outcome::join(&ours))
        })?;
        ours.iter().try_for_each(|result| outcome::decode(result).map(drop))?;
        outcome::separate(&theirs)?.into_iter().map(outcome::decode).collect()
    }

    fn introduce(&mut self, remote: &Group) -> Result<()> {
        let strangers = || remote.members().iter().filter(|peer| is_stranger(**peer));
        let shares_my_segment = |peer: &&Peer| !is_stranger(**peer) && peer.is_on_this_node();
        let offers_segment = self.comm.peers().iter().find(shares_my_segment) == Some(&Peer::me())
            && strangers().any(|peer| peer.is_on_this_node());
        let mut offer = None;
        let mut write_card = || {
            if offers_segment {
                offer = Some(transport::FileServer::new(
                    transport::Ticket::random(),
                    transport::segment_file(),
                )?);
            }
            let ticket = offer.as_ref().map_or(&[][..], |offer| offer.ticket().as_bytes());
            let any_far = strangers().any(|peer| !peer.is_on_this_node());
            let address = if any_far { transport::own_address()? } else { Vec::new() };
            Ok(outcome::join(&[ticket, &address]))
        };
        let cards = self.round(write_card())?;
        let mut strangers = remote.members().iter().zip(&cards).filter(|it| is_stranger(*it.0));
        let reached = strangers.try_for_each(|(&peer, card)| reach(peer, card));
        self.round(reached.map(|()| Vec::new())).map(drop)
    }
}

pub fn is_stranger(peer: Peer) -> bool {
    peer.id().job != Peer::me().id().job
}

/// The first member of each segment has a ticket, so the segment is mapped before the others come.
fn reach(peer: Peer, card: &[u8]) -> Result<()> {
    let [ticket, address] = outcome::separate(card)?[..] else { return Err(damaged()) };
    let job = peer.id().job;
    if !peer.is_on_this_node() {
        transport::introduce(peer, address)?;
    } else if !transport::is_segment_attached(job) {
        transport::attach_segment(job, transport::Ticket::from_bytes(ticket)?.redeem()?)?;
    }
    Ok(())
}
