//! The buffer arguments of collectives, which are checked only at ranks where they are significant.

use crate::ffi::prelude::*;
use stride::coll::{self, Aliasing, Call, Data};
use stride::datatype::Buffer;

/// No process has memory below this address.
const FIRST_MAPPED_ADDRESS: isize = 4096;

/// The side of a call that has a block for each peer.
pub trait PerPeer {
    fn is_in_place(&self) -> bool;

    fn blocks(&self, peers: usize) -> Result<Data<Buffer>>;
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

impl Even {
    #[inline(always)]
    pub fn one(&self) -> Result<Data<Buffer>> {
        self.blocks(1)
    }

    /// Absent if it is `MPI_IN_PLACE`, which only intra-communicators have.
    #[inline(always)]
    pub fn one_or_in_place(&self, comm: &Comm) -> Result<Data<Buffer>> {
        if self.is_in_place() && !comm.is_inter() { Ok(Data::Absent) } else { self.one() }
    }
}

impl PerPeer for Even {
    #[inline(always)]
    fn is_in_place(&self) -> bool {
        self.0.is_in_place()
    }

    #[inline(always)]
    fn blocks(&self, peers: usize) -> Result<Data<Buffer>> {
        self.0.of(self.1.get()?.saturating_mul(peers), &*self.2.get()?).map(Data::Whole)
    }
}

impl PerPeer for Varied {
    fn is_in_place(&self) -> bool {
        self.0.is_in_place()
    }

    fn blocks(&self, peers: usize) -> Result<Data<Buffer>> {
        let datatype = self.3.get()?;
        let block = |peer| {
            let (count, displacement) = (self.1.get(peer)?, self.2.get(peer)?);
            match displacement.checked_mul(datatype.extent()) {
                None if count > 0 => {
                    Err(error!(Arg, "displacement {displacement} is beyond any address"))
                }
                offset => displaced(self.0, offset.unwrap_or(0), count, &datatype),
            }
        };
        listed(peers, block)
    }
}

impl<D: Kind<Value = isize>> PerPeer for Typed<D> {
    fn is_in_place(&self) -> bool {
        self.0.is_in_place()
    }

    fn blocks(&self, peers: usize) -> Result<Data<Buffer>> {
        let block = |peer| match self.1.get(peer)? {
            // Programs leave the datatypes of empty blocks null.
            0 => self.0.bytes(0),
            count => displaced(self.0, self.2.get(peer)?, count, &*self.3.get(peer)?),
        };
        listed(peers, block)
    }
}

#[inline(always)]
fn listed(peers: usize, block: impl Fn(usize) -> Result<Buffer>) -> Result<Data<Buffer>> {
    let mut blocks = Vec::with_capacity(peers);
    for peer in 0..peers {
        blocks.push(block(peer)?);
    }
    Ok(Data::Blocks(blocks))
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

/// The root, and whether the caller is it.
#[inline(always)]
pub fn check_root(root: RootRank, comm: &Comm) -> Result<(coll::Root, bool)> {
    let size = comm.peers().len();
    match root {
        RootRank::Rank(rank) => {
            ensure!(rank < size, Root, "root is {rank}, but the ranks end at {}", size - 1);
            Ok((coll::Root::Rank(rank), rank == comm.rank() && !comm.is_inter()))
        }
        _ if !comm.is_inter() => Err(error!(
            Root,
            "root is MPI_ROOT or MPI_PROC_NULL, but this is no inter-communicator"
        )),
        RootRank::Here => Ok((coll::Root::Caller, true)),
        RootRank::Neighbor => Ok((coll::Root::Elsewhere, false)),
    }
}

/// A call whose two buffers may be the same memory, which is never an error on Open MPI.
#[inline(always)]
pub fn two_sided(kind: coll::Kind) -> Call {
    Call { aliasing: Aliasing::Possible(crate::abi::NAME != "Open MPI"), ..Call::new(kind) }
}
