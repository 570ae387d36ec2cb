//! Sending from the very bytes that this process has just read, in whoever's bounce buffer they lie.
//!
//! Reading a line that another core wrote moves it into our cache, so writing it again costs no
//! transfer. Where ranks both send and receive, each payload then crosses between caches only once.
//!
//! A reader holds no reference to those bytes until it sends from them, and they are out of date once
//! the owner begins the buffer's next generation. So a rank that only receives takes nothing from anyone.

use super::bounce::Extent;
use super::ref_count::RefCount;
use std::collections::VecDeque;

const MOST_REMEMBERED: usize = 64;

/// What this process has read, newest last.
pub struct Reusable(VecDeque<Extent>);

impl Reusable {
    pub const fn new() -> Reusable {
        Reusable(VecDeque::new())
    }

    /// The payload at `extent` has been read for the last time.
    #[inline]
    pub fn add<'a>(&mut self, extent: Extent, count_of: impl Fn(&Extent) -> &'a RefCount) {
        if extent.is_reused() {
            count_of(&extent).decrement();
        }
        if self.0.len() == MOST_REMEMBERED {
            self.0.pop_front();
        }
        self.0.push_back(extent);
    }

    /// Room for a payload that the caller must then send. A much longer extent is kept for its like.
    pub fn take<'a>(
        &mut self,
        len: usize,
        count_of: impl Fn(&Extent) -> &'a RefCount,
    ) -> Option<Extent> {
        let at = self.0.iter().rposition(|read| (len..2 * len).contains(&(read.len as usize)))?;
        let extent = self.0.remove(at)?;
        if count_of(&extent).try_increment(extent.generation) {
            return Some(Extent { len: len as u32, reused: 1, ..extent });
        }
        // Each look at one that is out of date is a cache miss, and older ones most likely are too.
        self.0.drain(..at);
        None
    }
}
