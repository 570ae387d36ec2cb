//! Taking a target's lock from another node with puts and gets alone, so that its CPU takes no part.
//!
//! A device's atomics do not exclude the CPU's, so such an origin draws no ticket. It sets a byte of
//! its own beside the lock, and then looks for tickets and other bytes that conflict. One who has a
//! ticket looks for bytes after drawing it, so of two that conflict at least one sees the other.
//! Then the origin withdraws, and asks the target to queue for it.

use super::lock::LockKind;
use crate::Result;
use crate::base::sync::Ordering::{Acquire, SeqCst};
use crate::base::sync::{AtomicU64, fence};

/// Each lock reads a byte for every rank, so larger windows have no claims.
const MOST_RANKS: usize = 1024;
const SHARED: u8 = 1;
const EXCLUSIVE: u8 = 2;

/// The words that hold the claims on one rank of a window.
pub fn words_for(ranks: usize) -> usize {
    if ranks <= MOST_RANKS { ranks.div_ceil(size_of::<u64>()) } else { 0 }
}

fn conflicts(claims: u64, kind: LockKind) -> bool {
    let rivals = if kind == LockKind::Exclusive { SHARED | EXCLUSIVE } else { EXCLUSIVE };
    claims & u64::from_ne_bytes([rivals; 8]) != 0
}

/// Whether the claims let in one whom the lock admits.
#[inline]
pub fn admit(claims: &[AtomicU64], kind: LockKind) -> bool {
    claims.is_empty() || {
        fence(SeqCst);
        // Acquire: a claim is withdrawn only after its holder's accesses have ended.
        !claims.iter().any(|word| conflicts(word.load(Acquire), kind))
    }
}

/// What an origin reads of a lock, in no particular order.
pub struct Sighting {
    pub requested: u64,
    pub released: u64,
    pub claims: Vec<u64>,
}

/// A lock on another node. Each call returns when it is complete there.
pub trait RemoteLock {
    fn write_claim(&self, origin: usize, claim: u8) -> Result<()>;
    fn read(&self) -> Result<Sighting>;

    /// Says whether `origin` holds the lock. Whether or not, it must withdraw.
    fn claim(&self, origin: usize, kind: LockKind) -> Result<bool> {
        self.write_claim(origin, if kind == LockKind::Exclusive { EXCLUSIVE } else { SHARED })?;
        let Sighting { requested, released, mut claims } = self.read()?;
        bytemuck::cast_slice_mut::<_, u8>(&mut claims)[origin] = 0;
        Ok(!kind.meets_tickets(requested, released)
            && !claims.into_iter().any(|word| conflicts(word, kind)))
    }

    /// Says whether anyone may be waiting for that.
    fn withdraw(&self, origin: usize, kind: LockKind) -> Result<bool> {
        self.write_claim(origin, 0)?;
        self.read().map(|lock| kind.meets_tickets(lock.requested, lock.released))
    }
}
