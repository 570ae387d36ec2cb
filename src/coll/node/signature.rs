//! One word that is equal on all ranks that make the same call.

use crate::coll::outline::Kind;
use crate::coll::runner::mismatch;
use crate::{Error, error};

const KIND_SHIFT: u32 = 59;
const ROOT_SHIFT: u32 = 48;
/// The most members whose indexes fit.
pub const MOST_MEMBERS: usize = 1 << (KIND_SHIFT - ROOT_SHIFT - 1);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature(pub u64);

impl Signature {
    /// Posted by a rank whose call has failed.
    pub const CALLED_OFF: Signature = Signature(u64::MAX);

    /// `root` is an index on the board.
    #[inline(always)]
    pub fn new(kind: Kind, root: usize, bytes: usize) -> Signature {
        let bytes = bytes as u64 % (1 << ROOT_SHIFT);
        Signature((kind as u64) << KIND_SHIFT | (root as u64) << ROOT_SHIFT | bytes)
    }

    /// A reduce-scatter has no root, and puts a digest of its shares there.
    pub fn of_shares(shares: &[usize], bytes: usize) -> Signature {
        let digest =
            shares.iter().fold(0, |digest, share| (digest * 31 + share) % (MOST_MEMBERS - 3));
        Signature::new(Kind::ReduceScatter, digest, bytes)
    }

    fn kind(self) -> Kind {
        Kind::ALL[(self.0 >> KIND_SHIFT) as usize]
    }

    pub fn bytes(self) -> usize {
        (self.0 % (1 << ROOT_SHIFT)) as usize
    }

    /// Whether the two differ in nothing but their bytes.
    pub fn is_same_call(self, other: Signature) -> bool {
        self.0 >> ROOT_SHIFT == other.0 >> ROOT_SHIFT
    }

    /// The error for a rank that posted `theirs`.
    #[cold]
    pub fn conflict(self, theirs: Signature, rank: usize) -> Error {
        if theirs == Signature::CALLED_OFF {
            error!(NotSame, "rank {rank} found that the ranks' arguments do not match")
        } else if self.kind() != theirs.kind() {
            error!(
                NotSame,
                "rank {rank} is in {} while this rank is in {}",
                theirs.kind().name(),
                self.kind().name()
            )
            .with_hint("all ranks of a communicator must call its collectives in the same order")
        } else if !self.is_same_call(theirs) {
            match self.kind() {
                Kind::ReduceScatter => {
                    error!(NotSame, "rank {rank} has other recvcounts than this rank")
                }
                _ => error!(Root, "rank {rank} names another root than this rank"),
            }
        } else {
            mismatch(rank, theirs.bytes(), self.bytes())
        }
    }
}
