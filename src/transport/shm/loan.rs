//! Sending from the very bytes that this process has just read, in whoever's spool they lie.
//!
//! Reading a line that another core wrote moves it into our cache, so writing it again costs no
//! transfer. Where ranks both send and receive, each payload then crosses between caches only once.
//!
//! A reader holds no more than an option on those bytes, which lapses when the spool's owner comes
//! round to their chunk again. So a rank that only receives takes nothing from anyone.

use super::segments;
use super::spool::Extent;
use crate::base::lock::Global;
use std::cell::RefCell;
use std::collections::VecDeque;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

/// For one chunk of a spool: its lap, and how many unread payloads others have put in it, in 32
/// bits each.
#[derive(Default)]
#[repr(C, align(64))]
#[cfg_attr(target_arch = "aarch64", repr(align(128)))]
pub struct Ledger(AtomicU64);

impl Ledger {
    /// For the owner, once its own payloads there are read. Gives the new lap, unless some is lent.
    pub fn begin_lap(&self) -> Option<u32> {
        let next = |word: u64| (word as u32 == 0).then(|| word.wrapping_add(1 << 32));
        // Acquire: pairs with the Release in `repay`.
        let before = self.0.fetch_update(Acquire, Relaxed, next).ok()?;
        Some(((before >> 32) as u32).wrapping_add(1))
    }

    fn lend(&self, lap: u32) -> bool {
        let lent = |word: u64| ((word >> 32) as u32 == lap).then_some(word + 1);
        self.0.fetch_update(Relaxed, Relaxed, lent).is_ok()
    }

    fn repay(&self) {
        self.0.fetch_sub(1, Release);
    }
}

const MOST_OPTIONS: usize = 64;

/// What this process has read, newest last.
// SAFETY: used only inside the engine.
static OPTIONS: Global<RefCell<VecDeque<Extent>>> =
    unsafe { Global::new(RefCell::new(VecDeque::new())) };

fn ledger(extent: &Extent) -> &'static Ledger {
    &segments::own().0.neighbour(extent.owner as usize).desk().spool_ledgers[extent.chunk()]
}

/// Lets the ledger arrive together with the payload.
#[inline]
pub fn before_reading(extent: &Extent) {
    if extent.is_lent != 0 {
        crate::base::sync::prefetch(ledger(extent));
    }
}

#[inline(never)]
pub fn after_reading(extent: Extent) {
    if extent.is_lent != 0 {
        ledger(&extent).repay();
    }
    let mut options = OPTIONS.borrow_mut();
    if options.len() == MOST_OPTIONS {
        options.pop_front();
    }
    options.push_back(extent);
}

/// Room for a payload that the caller must then send. A much longer extent is kept for its like.
pub fn borrow(len: usize) -> Option<Extent> {
    let mut options = OPTIONS.borrow_mut();
    let at = options.iter().rposition(|read| (len..2 * len).contains(&(read.len as usize)))?;
    let extent = options.remove(at)?;
    if ledger(&extent).lend(extent.lap) {
        return Some(Extent { len: len as u32, is_lent: 1, ..extent });
    }
    // Each look at a lapsed option is a cache miss, and older ones have most likely lapsed too.
    options.drain(..at);
    None
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chunk_is_either_lent_or_reused() {
        let ledger = Ledger::default();
        let lap = ledger.begin_lap().unwrap();
        assert!(ledger.lend(lap) && ledger.lend(lap));
        ledger.repay();
        assert_eq!(ledger.begin_lap(), None);
        ledger.repay();
        assert_eq!(ledger.begin_lap(), Some(lap + 1));
        assert!(!ledger.lend(lap));
    }
}
