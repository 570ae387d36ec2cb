//! Ranges of addresses, which may overlap, in a tree that other processes can read: its nodes lie in
//! one array and name each other by index. It is a treap, so each call takes logarithmic time.

use std::hash::{DefaultHasher, Hasher};
use std::ops::Range;

/// In place of a slot. The slot itself stays zeroed.
pub const NONE: usize = 0;

#[derive(Clone, Copy, Default)]
#[repr(C, align(64))]
pub struct Region {
    start: usize,
    end: usize,
    /// The end and the start of the region in this subtree that ends highest. A slot's number would
    /// cost another cache miss at each level.
    furthest: [usize; 2],
    /// No region below has a higher one.
    priority: u64,
    left: usize,
    right: usize,
}

/// Ordered by start, and then by age.
pub struct RegionTree<'a> {
    pub slots: &'a mut [Region],
    pub root: usize,
}

fn furthest(regions: [[usize; 2]; 3]) -> [usize; 2] {
    regions.into_iter().max_by_key(|[end, _]| *end).expect("there are three")
}

impl RegionTree<'_> {
    pub fn insert(&mut self, slot: usize, Range { start, end }: Range<usize>) {
        let mut hasher = DefaultHasher::new();
        hasher.write_usize(slot);
        let priority = hasher.finish();
        self.slots[slot] =
            Region { start, end, furthest: [end, start], priority, left: NONE, right: NONE };
        let (before, after) = self.split(self.root, start);
        let before = self.join(before, slot);
        self.root = self.join(before, after);
    }

    /// Removes the newest region that begins at `start`, and gives its slot.
    pub fn remove(&mut self, start: usize) -> Option<usize> {
        let (before, after) = self.split(self.root, start);
        let (before, removed) = self.remove_last(before, start);
        self.root = self.join(before, after);
        removed
    }

    /// Of the regions that begin at `address` or below, the one that ends highest.
    pub fn furthest_from(&self, address: usize) -> Option<Range<usize>> {
        let (mut at, mut best) = (self.root, [0; 2]);
        while at != NONE {
            let Region { start, end, left, right, .. } = self.slots[at];
            if start <= address {
                best = furthest([best, [end, start], self.slots[left].furthest]);
            }
            at = if start <= address { right } else { left };
        }
        (best != [0; 2]).then(|| best[1]..best[0])
    }

    pub fn covers(&self, range: &Range<usize>) -> bool {
        let mut reached = range.start;
        while reached < range.end {
            match self.furthest_from(reached) {
                Some(region) if region.end > reached => reached = region.end,
                _ => return false,
            }
        }
        range.start < range.end
    }

    /// Gives `at` these subtrees, and returns it.
    fn link(&mut self, left: usize, at: usize, right: usize) -> usize {
        let own = [self.slots[at].end, self.slots[at].start];
        let furthest = furthest([self.slots[left].furthest, own, self.slots[right].furthest]);
        let region = &mut self.slots[at];
        (region.furthest, region.left, region.right) = (furthest, left, right);
        at
    }

    /// The regions that begin at `address` or below, and the rest.
    fn split(&mut self, at: usize, address: usize) -> (usize, usize) {
        if at == NONE {
            return (NONE, NONE);
        }
        let Region { start, left, right, .. } = self.slots[at];
        if start <= address {
            let (before, after) = self.split(right, address);
            (self.link(left, at, before), after)
        } else {
            let (before, after) = self.split(left, address);
            (before, self.link(after, at, right))
        }
    }

    fn join(&mut self, before: usize, after: usize) -> usize {
        if before == NONE || after == NONE {
            return before.max(after);
        }
        if self.slots[before].priority > self.slots[after].priority {
            let right = self.join(self.slots[before].right, after);
            self.link(self.slots[before].left, before, right)
        } else {
            let left = self.join(before, self.slots[after].left);
            self.link(left, after, self.slots[after].right)
        }
    }

    /// Removes the last region if it begins at `wanted`. Gives what is left, and the region's slot.
    fn remove_last(&mut self, at: usize, wanted: usize) -> (usize, Option<usize>) {
        if at == NONE {
            return (NONE, None);
        }
        let Region { start, left, right, .. } = self.slots[at];
        if right == NONE && start == wanted {
            return (left, Some(at));
        }
        let (right, removed) = self.remove_last(right, wanted);
        (self.link(left, at, right), removed)
    }
}
