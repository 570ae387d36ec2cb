//! Dynamic processes (MPI 5.0, sections 11.8 to 11.10). Each way to meet only finds a line between
//! two leaders; [`super::bridge`] does the rest.

pub mod lifeline;
pub mod names;
pub mod port;
mod spawn;
mod stream;

pub(super) use spawn::forget_if_parent;
pub use spawn::{Program, meet_parent, parent, spawn};

use super::{bridge, construct, gathering};
use crate::base::lock;
use crate::coll::plain;
use crate::object::{Comm, Errhandler, Object};
use crate::progress;
use crate::{Result, ensure, error, p2p, transport};
use std::os::fd::BorrowedFd;
use std::rc::Rc;
use std::time::Duration;

const FIRST_NAP: Duration = Duration::from_micros(30);
const LONGEST_NAP: Duration = Duration::from_millis(2);

/// Waits for something that cannot ring the doorbell, such as a socket, and keeps making progress.
/// To the detector of deadlock this rank is running, as it must be: help can come from outside.
fn patiently<T>(mut attempt: impl FnMut() -> Result<Option<T>>) -> Result<T> {
    let mut nap = FIRST_NAP;
    loop {
        if let Some(result) = attempt()? {
            return Ok(result);
        }
        if progress::progress() {
            nap = FIRST_NAP;
            lock::share();
        } else {
            lock::unlocked(|| std::thread::sleep(nap));
            nap = (nap + nap / 4).min(LONGEST_NAP);
        }
    }
}

fn require_root(comm: &Comm, root: usize) -> Result<()> {
    construct::require_intra(comm)?;
    ensure!(root < comm.size(), Root, "root is {root}, but there are {} ranks", comm.size());
    Ok(())
}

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
    lifeline::cut(comm.context());
    p2p::flush_sends_in(comm.context());
    let everyone = gathering::of_everyone(comm);
    plain::start_barrier(&everyone)?.wait()?;
    // The others may exit now, and we too: our part of the barrier must have left.
    p2p::flush_sends_in(everyone.context());
    construct::free(comm)?;
    let strangers = everyone.peers().iter().filter(|&&peer| bridge::is_stranger(peer));
    let mut far: Vec<_> = strangers.filter(|peer| !peer.is_on_this_node()).collect();
    if !far.is_empty() {
        for other in Comm::table().live() {
            let groups = [Some(other.group()), other.remote_group()];
            far.retain(|&&peer| !groups.iter().flatten().any(|group| group.contains(peer)));
        }
    }
    far.into_iter().for_each(|&peer| transport::excuse(peer));
    Ok(())
}
