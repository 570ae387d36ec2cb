//! Ranges of addresses, which may overlap, in a tree that other processes can read: its nodes lie in
//! one array and name each other by index. It is a B-tree, so a call misses the cache only a few times.
//! Nodes are freed when they are empty and never merged, which keeps the height logarithmic in the
//! number of insertions.

use std::ops::Range;

/// In place of a slot. The slot itself stays zeroed, as a node without entries.
pub const NONE: usize = 0;
const FANOUT: usize = 15;

/// A region, or a subtree.
#[derive(Clone, Copy, Default)]
#[repr(C)]
struct Entry {
    lowest_start: usize,
    /// The end and the start of the region that ends highest.
    furthest: [usize; 2],
    child: usize,
}

#[derive(Clone, Copy, Default)]
#[repr(C)]
pub struct Node {
    len: usize,
    entries: [Entry; FANOUT],
}

impl Node {
    fn of(entries: &[Entry]) -> Node {
        let mut node = Node { len: entries.len(), ..Node::default() };
        node.entries[..entries.len()].copy_from_slice(entries);
        node
    }

    /// The entries that begin at `address` or below.
    fn up_to(&self, address: usize) -> &[Entry] {
        let begins_by = |entry: &&Entry| entry.lowest_start <= address;
        &self.entries[..self.entries[..self.len].iter().take_while(begins_by).count()]
    }

    fn insert(&mut self, index: usize, entry: Entry) {
        self.entries.copy_within(index..self.len, index + 1);
        self.entries[index] = entry;
        self.len += 1;
    }

    fn remove(&mut self, index: usize) {
        self.entries.copy_within(index + 1..self.len, index);
        self.len -= 1;
    }
}

fn furthest(entries: &[Entry]) -> [usize; 2] {
    entries.iter().map(|entry| entry.furthest).max_by_key(|[end, _]| *end).unwrap_or_default()
}

/// Ordered by start, and then by age.
pub struct RegionTree<'a> {
    pub slots: &'a mut [Node],
    pub root: usize,
}

impl RegionTree<'_> {
    /// The most free slots that an insertion takes: one at each level, and one for a new root.
    pub fn slots_for_insertion(&self) -> usize {
        let below = |&at: &usize| (at != NONE).then(|| self.slots[at].entries[0].child);
        std::iter::successors(Some(self.root), below).count()
    }

    pub fn insert(&mut self, Range { start, end }: Range<usize>, free: &mut Vec<usize>) {
        let region = Entry { lowest_start: start, furthest: [end, start], child: NONE };
        if self.root == NONE {
            self.root = self.add(Node::of(&[region]), free).child;
        } else if let Some(upper) = self.insert_below(self.root, region, free) {
            self.root = self.add(Node::of(&[self.entry_for(self.root), upper]), free).child;
        }
    }

    /// Removes the newest region that begins at `start`, and says whether there was one.
    pub fn remove(&mut self, start: usize, free: &mut Vec<usize>) -> bool {
        let is_removed = self.root != NONE && self.remove_below(self.root, start, free).is_some();
        while self.root != NONE {
            let below = match self.slots[self.root] {
                Node { len: 0, .. } => NONE,
                Node { len: 1, entries: [Entry { child, .. }, ..] } if child != NONE => child,
                _ => break,
            };
            free.push(std::mem::replace(&mut self.root, below));
        }
        is_removed
    }

    /// Of the regions that begin at `address` or below, the one that ends highest.
    pub fn furthest_from(&self, address: usize) -> Option<Range<usize>> {
        let (mut at, mut best) = (self.root, [0; 2]);
        while at != NONE
            && let entries @ [before @ .., last] = self.slots[at].up_to(address)
        {
            best = best.max(furthest(if last.child == NONE { entries } else { before }));
            at = last.child;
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

    fn entry_for(&self, child: usize) -> Entry {
        let Node { len, entries } = &self.slots[child];
        Entry { lowest_start: entries[0].lowest_start, furthest: furthest(&entries[..*len]), child }
    }

    fn add(&mut self, node: Node, free: &mut Vec<usize>) -> Entry {
        let slot = free.pop().expect("the caller has made room");
        self.slots[slot] = node;
        self.entry_for(slot)
    }

    /// If the node fills up, gives the entry for its upper half.
    fn insert_below(&mut self, at: usize, region: Entry, free: &mut Vec<usize>) -> Option<Entry> {
        let count = self.slots[at].up_to(region.lowest_start).len();
        let index = count.saturating_sub(1);
        match self.slots[at].entries[index].child {
            NONE => self.slots[at].insert(count, region),
            child => {
                let upper = self.insert_below(child, region, free);
                self.slots[at].entries[index] = self.entry_for(child);
                self.slots[at].insert(index + 1, upper?);
            }
        }
        let node = Some(&mut self.slots[at]).filter(|node| node.len == FANOUT)?;
        node.len = FANOUT / 2;
        let upper = Node::of(&node.entries[node.len..]);
        Some(self.add(upper, free))
    }

    fn remove_below(&mut self, at: usize, start: usize, free: &mut Vec<usize>) -> Option<()> {
        let index = self.slots[at].up_to(start).len().checked_sub(1)?;
        let Entry { lowest_start, child, .. } = self.slots[at].entries[index];
        if child == NONE {
            return (lowest_start == start).then(|| self.slots[at].remove(index));
        }
        self.remove_below(child, start, free)?;
        if self.slots[child].len == 0 {
            free.push(child);
            self.slots[at].remove(index);
        } else {
            self.slots[at].entries[index] = self.entry_for(child);
        }
        Some(())
    }
}
