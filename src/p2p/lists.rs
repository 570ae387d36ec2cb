//! First-in, first-out lists of small numbers, one list per envelope, with removal from anywhere.

use crate::progress::Envelope;
use foldhash::fast::FixedState;
use std::collections::hash_map::{Entry, HashMap};
use std::hash::{BuildHasher, BuildHasherDefault, Hasher};

const NONE: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Ends {
    first: u32,
    last: u32,
}

#[derive(Clone, Copy)]
struct Links {
    before: u32,
    after: u32,
}

/// Hashes an envelope so that a run of tags lies in a run of buckets. A table too large for the
/// cache then costs one miss for each run, and not for each message.
#[derive(Default)]
struct RunHasher(u64);

impl Hasher for RunHasher {
    #[inline(always)]
    fn write_u128(&mut self, envelope: u128) {
        const RUN: u64 = 8;
        const TAG_SHIFT: u32 = 32;
        let place_in_run = (envelope >> TAG_SHIFT) as u64 % RUN;
        let run =
            FixedState::with_seed(0).hash_one(envelope ^ u128::from(place_in_run) << TAG_SHIFT);
        // The table finds a bucket by the low bits, and tells neighbours apart by the high ones.
        self.0 = run.wrapping_add(place_in_run * (1 << 57 | 1));
    }

    fn write(&mut self, _: &[u8]) {
        unreachable!("an envelope is hashed as one number")
    }

    #[inline(always)]
    fn finish(&self) -> u64 {
        self.0
    }
}

type Hashed = HashMap<Envelope, Ends, BuildHasherDefault<RunHasher>>;

pub struct Lists {
    /// One list lives outside the map, since most programs wait for one envelope at a time.
    hot: Option<(Envelope, Ends)>,
    others: Hashed,
    links: Vec<Links>,
}

impl Lists {
    pub const fn new() -> Lists {
        Lists {
            hot: None,
            others: HashMap::with_hasher(BuildHasherDefault::new()),
            links: Vec::new(),
        }
    }

    /// Makes sure that a push of `id` needs no memory.
    #[inline(always)]
    pub fn try_reserve(&mut self, id: u32) -> bool {
        let more = (id as usize + 1).saturating_sub(self.links.len());
        self.links.try_reserve(more).is_ok()
            && (self.is_empty() || self.others.try_reserve(1).is_ok())
    }

    pub fn shrink(&mut self) {
        self.others.shrink_to_fit();
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.hot.is_none() && self.others.is_empty()
    }

    #[inline(always)]
    pub fn first(&self, key: Envelope) -> Option<u32> {
        match self.hot {
            Some((hot, ends)) if hot == key => Some(ends.first),
            _ if self.others.is_empty() => None,
            _ => self.others.get(&key).map(|ends| ends.first),
        }
    }

    #[inline(always)]
    pub fn push(&mut self, key: Envelope, id: u32) {
        if self.links.len() <= id as usize {
            self.links.resize(id as usize + 1, Links { before: NONE, after: NONE });
        }
        let alone = Ends { first: id, last: NONE };
        let ends = match &mut self.hot {
            Some((hot, ends)) if *hot == key => ends,
            hot @ None if self.others.is_empty() || !self.others.contains_key(&key) => {
                &mut hot.insert((key, alone)).1
            }
            _ => hashed_ends(&mut self.others, key, alone),
        };
        let before = std::mem::replace(&mut ends.last, id);
        self.links[id as usize] = Links { before, after: NONE };
        if before != NONE {
            self.links[before as usize].after = id;
        }
    }

    /// Removes `id`, or with `None` the first of the list, and returns what it removed.
    #[inline(always)]
    pub fn remove(&mut self, key: Envelope, id: Option<u32>) -> Option<u32> {
        if let Some((_, ends)) = self.hot.as_mut().filter(|hot| hot.0 == key) {
            let id = unlink(&mut self.links, ends, id);
            if ends.first == NONE {
                self.hot = None;
            }
            return Some(id);
        }
        if self.others.is_empty() {
            return None;
        }
        self.remove_hashed(key, id)
    }

    fn remove_hashed(&mut self, key: Envelope, id: Option<u32>) -> Option<u32> {
        let Entry::Occupied(mut entry) = self.others.entry(key) else { return None };
        let id = unlink(&mut self.links, entry.get_mut(), id);
        if entry.get().first == NONE {
            entry.remove();
        }
        Some(id)
    }
}

#[inline(never)]
fn hashed_ends(lists: &mut Hashed, key: Envelope, if_new: Ends) -> &mut Ends {
    lists.entry(key).or_insert(if_new)
}

#[inline(always)]
fn unlink(links: &mut [Links], ends: &mut Ends, id: Option<u32>) -> u32 {
    let id = id.unwrap_or(ends.first);
    let Links { before, after } = links[id as usize];
    *(if before == NONE { &mut ends.first } else { &mut links[before as usize].after }) = after;
    *(if after == NONE { &mut ends.last } else { &mut links[after as usize].before }) = before;
    id
}
