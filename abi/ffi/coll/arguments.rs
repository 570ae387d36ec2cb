//! The buffer arguments of collectives, which are checked only at ranks where they are significant.

use crate::ffi::prelude::*;
use stride::coll::{self, Aliasing, Call, Data};
use stride::datatype::Buffer;

/// No process has memory below this address.
const FIRST_MAPPED_ADDRESS: isize = 4096;

/// The side of a call that has a block for each peer.
pub trait PerPeer {
    fn buffer(&self) -> UserBuffer;

    fn blocks(&self, peers: usize, side: &mut Data<Buffer>) -> Result<()>;

    /// Leaves the side absent for `MPI_IN_PLACE`, which only intra-communicators have.
    #[inline(always)]
    fn unless_in_place(&self, comm: &Comm, peers: usize, side: &mut Data<Buffer>) -> Result<()> {
        if self.buffer().is_in_place() && !comm.is_inter() {
            Ok(())
        } else {
            self.blocks(peers, side)
        }
    }
}

/// A buffer, a count and a datatype.
pub struct Even(pub UserBuffer, pub Unchecked<Count>, pub Unchecked<Datatype>);

/// The `v` forms: a count and a displacement in items for each peer.
pub struct Varied(
    pub UserBuffer,
    pub Array<Count>,
    pub Array<Displacement>,
    pub Unchecked<Datatype>,
);

/// The `w` forms: a count, a displacement in bytes and a datatype for each peer.
pub struct Typed<D: Kind>(pub UserBuffer, pub Array<Count>, pub Array<D>, pub Array<Datatype>);

impl PerPeer for Even {
    fn buffer(&self) -> UserBuffer {
        self.0
    }

    #[inline(always)]
    fn blocks(&self, peers: usize, side: &mut Data<Buffer>) -> Result<()> {
        *side = Data::Whole(self.0.of(self.1.get()?.saturating_mul(peers), &*self.2.get()?)?);
        Ok(())
    }
}

impl PerPeer for Varied {
    fn buffer(&self) -> UserBuffer {
        self.0
    }

    #[inline(always)]
    fn blocks(&self, peers: usize, side: &mut Data<Buffer>) -> Result<()> {
        let datatype = self.3.get()?;
        let blocks = list_in(side, peers);
        for peer in 0..peers {
            let (count, displacement) = (self.1.get(peer)?, self.2.get(peer)?);
            let offset = displacement.checked_mul(datatype.extent()).or((count == 0).then_some(0));
            let Some(offset) = offset else {
                return Err(error!(Arg, "displacement {displacement} is beyond any address"));
            };
            blocks.push(displaced(self.0, offset, count, &datatype)?);
        }
        Ok(())
    }
}

impl<D: Kind<Value = isize>> PerPeer for Typed<D> {
    fn buffer(&self) -> UserBuffer {
        self.0
    }

    fn blocks(&self, peers: usize, side: &mut Data<Buffer>) -> Result<()> {
        let blocks = list_in(side, peers);
        for peer in 0..peers {
            blocks.push(match self.1.get(peer)? {
                // Programs leave the datatypes of empty blocks null.
                0 => self.0.bytes(0),
                count => displaced(self.0, self.2.get(peer)?, count, &*self.3.get(peer)?),
            }?);
        }
        Ok(())
    }
}

#[inline(always)]
fn list_in(side: &mut Data<Buffer>, peers: usize) -> &mut coll::PerPeer<Buffer> {
    *side = Data::Blocks(coll::PerPeer::with_capacity(peers));
    let Data::Blocks(blocks) = side else { unreachable!() };
    blocks
}

#[inline(always)]
fn displaced(
    buffer: UserBuffer,
    offset: isize,
    count: usize,
    datatype: &Datatype,
) -> Result<Buffer> {
    let base = buffer.address()?;
    if base.is_null() && offset < FIRST_MAPPED_ADDRESS {
        buffer.of(count, datatype)?;
    }
    // SAFETY: the standard obliges the caller to keep this block until the operation ends.
    unsafe { Buffer::new(base.wrapping_offset(offset), count, datatype) }
}

/// Gives the call its root, and says whether the caller is it.
#[inline(always)]
pub fn set_root(call: &mut Call, root: RootRank, comm: &Comm) -> Result<bool> {
    let size = comm.peers().len();
    call.root = match root {
        RootRank::Rank(rank) => {
            ensure!(rank < size, Root, "root is {rank}, but the ranks end at {}", size - 1);
            coll::Root::Rank(rank)
        }
        _ if !comm.is_inter() => Err(error!(
            Root,
            "root is MPI_ROOT or MPI_PROC_NULL, but this is no inter-communicator"
        ))?,
        RootRank::Here => coll::Root::Caller,
        RootRank::Neighbor => coll::Root::Elsewhere,
    };
    Ok(call.root.is_caller(comm))
}

/// For a call whose two buffers may be the same memory, which is never an error on Open MPI.
#[inline(always)]
pub fn two_sided(call: &mut Call, kind: coll::Kind) {
    (call.kind, call.aliasing) = (kind, Aliasing::Possible(crate::abi::NAME != "Open MPI"));
}
