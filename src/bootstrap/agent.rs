//! What our mpirun's agent does for a rank behind a wrapper: it replaces a PMI socket that was
//! closed, and carries the node's shared memory from one network namespace to another.

use crate::bootstrap::pmi::Pmi;
use crate::{Result, ensure, error};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixStream};
use stride_common::sockets::{self, AGENT_VARIABLE};

/// A new connection to the agent, if `inherited` is no longer the socket that it gave this rank.
pub fn reconnect(inherited: BorrowedFd, rank: usize) -> Result<Option<Pmi>> {
    let address = std::env::var(AGENT_VARIABLE).unwrap_or_default();
    let [name, job, inode] = address.split(':').collect::<Vec<_>>()[..] else { return Ok(None) };
    if rustix::fs::fstat(inherited).is_ok_and(|socket| socket.st_ino.to_string() == inode) {
        return Ok(None);
    }
    let stream = SocketAddr::from_abstract_name(name).and_then(|at| UnixStream::connect_addr(&at));
    let stream = stream.map_err(|cause| {
        error!(Other, "a wrapper closed PMI_FD, and mpirun's agent cannot be reached: {cause}")
            .with_hint("a rank in a network namespace of its own must inherit that descriptor")
    })?;
    ensure!(sockets::is_same_user(&stream), Other, "mpirun's agent belongs to another user");
    let mut pmi = Pmi::new(stream.into());
    pmi.ask(&format!("cmd=stride_reconnect job={job} rank={rank}"))?;
    Ok(Some(pmi))
}

/// Whether the launcher takes [`deposit`] and [`fetch`].
pub fn carries_memory() -> bool {
    std::env::var_os(AGENT_VARIABLE).is_some()
}

/// Leaves the node's memory with the agent, for so many other ranks.
pub fn deposit(pmi: &mut Pmi, memory: BorrowedFd, takers: usize) -> Result<()> {
    let request = format!("cmd=stride_deposit takers={takers}\n");
    sockets::send_file(pmi.socket(), request.as_bytes(), memory)
        .map_err(|cause| error!(Other, "cannot hand over shared memory: {cause}"))?;
    ensure!(pmi.reply()?.succeeded(), Other, "mpirun's agent is out of descriptors");
    Ok(())
}

/// The memory comes on a socket of its own, since a buffered read of PMI's would drop it.
pub fn fetch(pmi: &mut Pmi) -> Result<OwnedFd> {
    let fetch = || {
        let (ours, theirs) = UnixStream::pair()?;
        sockets::send_file(pmi.socket(), b"cmd=stride_fetch\n", theirs.as_fd())?;
        drop(theirs);
        sockets::receive_file(ours)
    };
    fetch().map_err(|cause| error!(Other, "cannot fetch this node's shared memory: {cause}"))
}
