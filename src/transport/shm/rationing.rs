//! Which senders deserve a ring, where there are more senders than rings.

use crate::transport::Peer;
use std::cmp::Reverse;

/// The receiver reviews its rings each time that so many records have come through the shared queue.
const RECORDS_PER_REVIEW: usize = 512;

/// The senders of those records since the last review.
pub struct Rationing(Vec<Peer>);

impl Rationing {
    pub const fn new() -> Rationing {
        Rationing(Vec::new())
    }

    pub fn note_queued(&mut self, sender: Peer) {
        self.0.push(sender);
    }

    /// If a review is due: the queue's senders with their counts of records, busiest first.
    pub fn review(&mut self) -> Option<Vec<(Peer, u32)>> {
        if self.0.len() < RECORDS_PER_REVIEW {
            return None;
        }
        self.0.sort_unstable();
        let count = |records: &[Peer]| (records[0], records.len() as u32);
        let mut counts: Vec<_> = self.0.chunk_by(Peer::eq).map(count).collect();
        counts.sort_by_key(|&(_, records)| Reverse(records));
        self.0.clear();
        Some(counts)
    }
}

/// Whether a sender with `queued` records should have the ring of one with `in_ring`. The margin
/// keeps the rings where they are when all senders are alike.
pub fn deserves_ring(queued: u32, in_ring: u32) -> bool {
    queued / 4 > in_ring
}
