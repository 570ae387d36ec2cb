//! The free parts of a pool or a heap. Both calls take logarithmic time, however many parts there
//! are; `range-alloc` walks them all.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

#[derive(Default)]
pub struct FreeRanges {
    len_by_start: BTreeMap<u64, u64>,
    /// Lengths and starts.
    by_len: BTreeSet<(u64, u64)>,
}

impl FreeRanges {
    pub fn new(all: Range<u64>) -> FreeRanges {
        let mut ranges = FreeRanges::default();
        ranges.insert(all.start, all.end - all.start);
        ranges
    }

    /// Cuts `len` bytes from the shortest part that has them, and gives their start.
    pub fn take(&mut self, len: u64) -> Option<u64> {
        let &(found, start) = self.by_len.range((len, 0)..).next()?;
        self.remove(start);
        self.insert(start + len, found - len);
        Some(start)
    }

    pub fn give_back(&mut self, mut start: u64, mut len: u64) {
        len += self.remove(start + len);
        if let Some((&before, &before_len)) = self.len_by_start.range(..start).next_back()
            && before + before_len == start
        {
            (start, len) = (before, len + self.remove(before));
        }
        self.insert(start, len);
    }

    fn insert(&mut self, start: u64, len: u64) {
        if len > 0 {
            self.len_by_start.insert(start, len);
            self.by_len.insert((len, start));
        }
    }

    /// Gives the length of the part at `start`, which is 0 if there is none.
    fn remove(&mut self, start: u64) -> u64 {
        let len = self.len_by_start.remove(&start).unwrap_or(0);
        self.by_len.remove(&(len, start));
        len
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_byte_is_given_twice_and_all_come_back_as_one() {
        let (mut ranges, mut random) = (FreeRanges::new(10..500), fastrand::Rng::with_seed(3));
        let mut taken: Vec<(u64, u64)> = Vec::new();
        for _ in 0..10_000 {
            let len = random.u64(1..40);
            if let Some(start) = ranges.take(len) {
                assert!(start >= 10 && start + len <= 500);
                assert!(taken.iter().all(|&(at, size)| at + size <= start || start + len <= at));
                taken.push((start, len));
            } else {
                let (start, len) = taken.swap_remove(random.usize(..taken.len()));
                ranges.give_back(start, len);
            }
        }
        taken.into_iter().for_each(|(start, len)| ranges.give_back(start, len));
        assert_eq!((ranges.take(491), ranges.take(490)), (None, Some(10)));
    }
}
