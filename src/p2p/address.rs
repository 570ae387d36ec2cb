//! Checking the rank and the tag of a send or a receive.

use crate::object::Comm;
use crate::progress::{ANY_SOURCE, ANY_TAG, Envelope, PROC_NULL, TAG_UB};
use crate::transport::Peer;
use crate::{Error, Result, ensure, error};

/// A rank and a tag, as a send or a receive names them.
#[derive(Clone, Copy, Debug)]
pub struct Address {
    pub rank: i32,
    pub tag: i32,
}

#[cold]
fn no_such_rank(comm: &Comm, name: &str, rank: i32) -> Error {
    let group = if comm.is_inter() { "remote group" } else { "communicator" };
    let last = comm.peers().len() - 1;
    match rank {
        ANY_SOURCE => error!(Rank, "{name} is MPI_ANY_SOURCE, which only receives may use"),
        _ => error!(Rank, "{name} is {rank}, and the {group} has ranks 0 to {last}"),
    }
}

impl Address {
    /// The peer and the envelope of a send; `None` for `MPI_PROC_NULL`.
    #[inline(always)]
    pub(super) fn destination(self, comm: &Comm) -> Result<Option<(Peer, Envelope)>> {
        let Address { rank, tag } = self;
        ensure!(tag >= 0, Tag, "tag is {tag}, and a send's tag lies from 0 to {TAG_UB}");
        let envelope = Envelope { context: comm.context(), source: comm.rank() as i32, tag };
        match comm.peers().get(rank as usize) {
            Some(&peer) => Ok(Some((peer, envelope))),
            None if rank == PROC_NULL => Ok(None),
            None => Err(no_such_rank(comm, "dest", rank)),
        }
    }

    /// The sender, if it is named, and the pattern of a receive; `None` for `MPI_PROC_NULL`.
    #[inline(always)]
    pub(super) fn source(self, comm: &Comm) -> Result<Option<(Option<Peer>, Envelope)>> {
        let Address { rank, tag } = self;
        ensure!(tag >= ANY_TAG, Tag, "tag is {tag}: neither MPI_ANY_TAG nor from 0 to {TAG_UB}");
        let pattern = Envelope { context: comm.context(), source: rank, tag };
        match comm.peers().get(rank as usize) {
            Some(&peer) => Ok(Some((Some(peer), pattern))),
            None if rank == ANY_SOURCE => Ok(Some((None, pattern))),
            None if rank == PROC_NULL => Ok(None),
            None => Err(no_such_rank(comm, "source", rank)),
        }
    }
}
