//! One word that is equal on all ranks that make the same call, and the errors of those that do not.

use crate::coll::algorithm::rabenseifner::LONG_VECTOR;
use crate::coll::outline::{Call, Kind, Root};
use crate::{Error, error};

const ROOT_SHIFT: u32 = 37;
const KIND_SHIFT: u32 = 47;
const FAILED: u64 = 1 << 52;

pub const SAME_DATA: &str = "the counts and datatypes of all ranks must describe the same data";

/// The error of a rank that gets another number of bytes than its own arguments say.
#[cold]
pub fn mismatch(rank: usize, sent: usize, expected: usize) -> Error {
    let message = format!("rank {rank} has {sent} bytes where this rank expects {expected}");
    let error =
        if sent > expected { error!(Truncate, "{message}") } else { error!(NotSame, "{message}") };
    error.with_hint(SAME_DATA)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Signature(pub u64);

impl Signature {
    /// A reduce-scatter has no root, and puts a digest of its shares there.
    #[inline(always)]
    pub fn of(call: &Call, kind: Kind, ranks: usize) -> Signature {
        let root = match (kind, call.root) {
            (Kind::ReduceScatter, _) => {
                call.share_ends.iter().fold(0, |sum, end| (sum * 31 + end) % 1021)
            }
            (_, Root::Rank(root)) if kind.is_rooted() => root,
            _ => 0,
        };
        let bytes = match kind {
            Kind::Allgather if call.send.is_absent() => call.output().len / ranks,
            Kind::Allgather | Kind::Alltoall | Kind::Bcast => call.input().len,
            kind if kind.reduces() => call.input().len,
            _ => 0,
        };
        let (root, bytes) =
            (root as u64 % (1 << (KIND_SHIFT - ROOT_SHIFT)), bytes as u64 % (1 << ROOT_SHIFT));
        Signature((kind as u64) << KIND_SHIFT | root << ROOT_SHIFT | bytes)
    }

    pub fn failed(self) -> Signature {
        Signature(self.0 | FAILED)
    }

    fn kind(self) -> Kind {
        Kind::ALL[((self.0 & !FAILED) >> KIND_SHIFT) as usize]
    }

    pub fn bytes(self) -> usize {
        (self.0 % (1 << ROOT_SHIFT)) as usize
    }

    /// Whether the two calls take the same rounds. Programs commonly give more room than is sent.
    #[inline]
    pub fn fits(self, theirs: Signature) -> bool {
        let may_differ = match self.kind() {
            Kind::Bcast => self.bytes().min(theirs.bytes()) < LONG_VECTOR,
            kind => !kind.reduces(),
        };
        self == theirs || may_differ && self.0 >> ROOT_SHIFT == theirs.0 >> ROOT_SHIFT
    }

    /// The error for a rank that has this signature, or that has left the call.
    #[cold]
    pub fn conflict(self, theirs: Option<Signature>, rank: usize) -> Error {
        let theirs = theirs.map(|theirs| Signature(theirs.0 & !FAILED));
        let Some(theirs) = theirs.filter(|&theirs| !self.fits(theirs)) else {
            return error!(NotSame, "rank {rank} found that the ranks' arguments do not match");
        };
        let (ours, other) = (self.kind().name(), theirs.kind().name());
        if ours != other {
            error!(NotSame, "rank {rank} is in {other} while this rank is in {ours}").with_hint(
                "all ranks of a communicator must call its collectives in the same order",
            )
        } else if self.0 >> ROOT_SHIFT == theirs.0 >> ROOT_SHIFT {
            mismatch(rank, theirs.bytes(), self.bytes())
        } else if self.kind() == Kind::ReduceScatter {
            error!(NotSame, "rank {rank} has other recvcounts than this rank")
        } else {
            error!(Root, "rank {rank} names another root than this rank")
        }
    }
}
