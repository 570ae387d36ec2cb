//! Dynamic processes (MPI 5.0, sections 11.8 to 11.10). Each way to meet only finds a link between
//! two leaders; [`super::bridge`] does the rest.

pub mod liveness;
pub mod names;
mod poll;
pub mod port;
mod spawn;
mod stream;

pub use super::parent::get as parent;
pub use spawn::{Program, meet_parent, spawn};

use super::{bridge, construct, gathering};
use crate::coll::plain;
use crate::object::{Comm, Errhandler, Object};
use crate::{Result, ensure, error, p2p, transport};
use std::os::fd::BorrowedFd;
use std::rc::Rc;

/// `MPI_Comm_join`. The socket keeps its flags, and nothing of ours is left in it.
pub fn join(socket: BorrowedFd) -> Result<Rc<Comm>> {
    let is_stream =
        rustix::net::sockopt::socket_type(socket) == Ok(rustix::net::SocketType::STREAM);
    ensure!(is_stream, Arg, "fd is not a stream socket");
    let socket = socket.try_clone_to_owned().map_err(|cause| error!(Other, "fd: {cause}"))?;
    let comm = bridge::build(&gathering::alone(), 0, || Ok(stream::Stream::new(socket)))?;
    let inherited = Comm::peek(Comm::SELF, |own| own.errhandler.borrow().clone());
    comm.errhandler.replace(inherited.unwrap_or_else(|_| Errhandler::fatal()));
    Ok(comm)
}

/// `MPI_Comm_disconnect`.
pub fn disconnect(comm: &Rc<Comm>) -> Result<()> {
    ensure!(!comm.is_predefined(), Comm, "MPI_COMM_WORLD and MPI_COMM_SELF cannot be disconnected");
    construct::empty(comm)?;
    liveness::close(comm.context());
    p2p::flush_sends_in(comm.context());
    let everyone = gathering::of_everyone(comm);
    plain::start_barrier(&everyone)?.wait()?;
    // The others may exit now, and we too: our part of the barrier must have left.
    p2p::flush_sends_in(everyone.context());
    construct::free(comm)?;
    let of_other_jobs = everyone.peers().iter().filter(|&&peer| bridge::is_of_other_job(peer));
    let mut inter_node: Vec<_> = of_other_jobs.filter(|peer| !peer.is_on_this_node()).collect();
    if !inter_node.is_empty() {
        for other in Comm::table().live() {
            let groups = [Some(other.group()), other.remote_group()];
            inter_node.retain(|&&peer| !groups.iter().flatten().any(|group| group.contains(peer)));
        }
    }
    inter_node.into_iter().for_each(|&peer| transport::release_peer(peer));
    Ok(())
}
