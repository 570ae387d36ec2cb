//! The two matching queues (MPI 5.0, section 3.5). Every operation takes amortised constant time.

use super::lists::Lists;
use crate::progress::Envelope;
use slab::Slab;

/// A search that passes over more receives than this files them.
const LONGEST_SEARCH: usize = 8;

/// Receives that wait for a message. Most are matched in their order or are few, and are only listed.
pub struct Posted {
    filed: Filed,
    /// Those from `first` on, each of which is newer than all that are filed. A `VecDeque` would
    /// cost a call for each push.
    listed: Vec<(Envelope, u32)>,
    first: usize,
}

impl Posted {
    pub const fn new() -> Posted {
        Posted { filed: Filed::new(), listed: Vec::new(), first: 0 }
    }

    pub fn shrink(&mut self) {
        self.filed.lists.shrink();
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.first == self.listed.len() && self.filed.lists.is_empty()
    }

    /// Says whether there is memory for another.
    #[inline(always)]
    pub fn reserve(&mut self) -> bool {
        self.listed.len() < self.listed.capacity() || self.make_room()
    }

    #[cold]
    fn make_room(&mut self) -> bool {
        self.listed.drain(..std::mem::take(&mut self.first));
        self.listed.try_reserve(self.listed.len().max(64)).is_ok()
    }

    /// Says whether there was memory for it.
    #[inline(always)]
    #[must_use]
    pub fn push(&mut self, pattern: Envelope, id: u32) -> bool {
        self.reserve().then(|| self.listed.push((pattern, id))).is_some()
    }

    pub fn remove(&mut self, pattern: Envelope, id: u32) {
        if self.take_listed(|receive| receive.1 == id).is_none() {
            self.filed.remove(pattern, id);
        }
    }

    #[inline(always)]
    pub fn take(&mut self, message: Envelope) -> Option<u32> {
        if self.filed.lists.is_empty()
            && let &(pattern, id) = self.listed.get(self.first)?
            && pattern.fits(message)
        {
            self.first += 1;
            return Some(id);
        }
        self.search(message)
    }

    #[inline(never)]
    fn search(&mut self, message: Envelope) -> Option<u32> {
        self.filed.take(message).or_else(|| self.take_listed(|receive| receive.0.fits(message)))
    }

    fn take_listed(&mut self, is_wanted: impl Fn(&(Envelope, u32)) -> bool) -> Option<u32> {
        let mut passed = &mut self.listed[self.first..];
        let found = passed.iter().position(is_wanted);
        let id = found.map(|at| passed[at].1);
        if let Some(at) = found {
            passed.copy_within(..at, 1);
            passed = &mut passed[1..=at];
            self.first += 1;
        }
        if passed.len() > LONGEST_SEARCH {
            // Without memory they stay listed.
            self.first += passed.iter().take_while(|it| self.filed.push(it.0, it.1)).count();
        }
        id
    }
}

/// Receives under their pattern. A message looks up the one pattern of each shape that fits it, and
/// goes to the receive that was posted first.
struct Filed {
    lists: Lists,
    /// By id: when it was posted.
    order: Vec<u64>,
    posted: u64,
    with_wildcards: usize,
}

impl Filed {
    const fn new() -> Filed {
        Filed { lists: Lists::new(), order: Vec::new(), posted: 0, with_wildcards: 0 }
    }

    /// Says whether there was memory for it.
    fn push(&mut self, pattern: Envelope, id: u32) -> bool {
        if !self.lists.try_reserve(id) {
            return false;
        } else if self.order.len() <= id as usize {
            if self.order.try_reserve(id as usize + 1 - self.order.len()).is_err() {
                return false;
            }
            self.order.resize(id as usize + 1, 0);
        }
        self.posted += 1;
        self.order[id as usize] = self.posted;
        self.with_wildcards += usize::from(pattern.shape() != 0);
        self.lists.push(pattern, id);
        true
    }

    fn remove(&mut self, pattern: Envelope, id: u32) {
        self.with_wildcards -= usize::from(pattern.shape() != 0);
        self.lists.remove(pattern, Some(id));
    }

    fn take(&mut self, message: Envelope) -> Option<u32> {
        if self.with_wildcards == 0 {
            self.lists.remove(message, None)
        } else {
            self.take_oldest(message)
        }
    }

    fn take_oldest(&mut self, message: Envelope) -> Option<u32> {
        let (pattern, id) = (0..Envelope::SHAPES)
            .map(|shape| message.with_shape(shape))
            .filter_map(|pattern| Some((pattern, self.lists.first(pattern)?)))
            .min_by_key(|&(_, id)| self.order[id as usize])?;
        self.remove(pattern, id);
        Some(id)
    }
}

struct Waiting<T> {
    envelope: Envelope,
    order: u64,
    message: T,
}

/// Messages that wait for a receive, filed under every shape of pattern that has been asked for.
pub struct Unexpected<T> {
    messages: Slab<Waiting<T>>,
    by_shape: [Option<Lists>; Envelope::SHAPES],
    arrived: u64,
}

impl<T> Unexpected<T> {
    pub const fn new() -> Self {
        Unexpected {
            messages: Slab::new(),
            by_shape: [const { None }; Envelope::SHAPES],
            arrived: 0,
        }
    }

    #[inline(always)]
    pub fn is_empty(&self) -> bool {
        self.messages.is_empty()
    }

    pub fn iter(&self) -> impl Iterator<Item = (usize, Envelope, &T)> {
        self.messages.iter().map(|(id, waiting)| (id, waiting.envelope, &waiting.message))
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (Envelope, &mut T)> {
        self.messages.iter_mut().map(|(_, waiting)| (waiting.envelope, &mut waiting.message))
    }

    pub fn push(&mut self, envelope: Envelope, message: T) {
        self.arrived += 1;
        let id = self.messages.insert(Waiting { envelope, order: self.arrived, message });
        for (shape, lists) in self.by_shape.iter_mut().enumerate() {
            if let Some(lists) = lists {
                lists.push(envelope.with_shape(shape), id as u32);
            }
        }
    }

    /// The oldest message that fits the pattern.
    pub fn find(&mut self, pattern: Envelope) -> Option<(usize, Envelope, &T)> {
        let shape = pattern.shape();
        let lists = self.by_shape[shape].get_or_insert_with(|| index(&self.messages, shape));
        let id = lists.first(pattern)? as usize;
        Some((id, self.messages[id].envelope, &self.messages[id].message))
    }

    pub fn shrink(&mut self) {
        self.by_shape.iter_mut().flatten().for_each(Lists::shrink);
    }

    pub fn remove(&mut self, id: usize) -> (Envelope, T) {
        let Waiting { envelope, message, .. } = self.messages.remove(id);
        for (shape, lists) in self.by_shape.iter_mut().enumerate() {
            if let Some(lists) = lists {
                lists.remove(envelope.with_shape(shape), Some(id as u32));
            }
        }
        (envelope, message)
    }

    #[inline(always)]
    pub fn take(&mut self, pattern: Envelope) -> Option<(Envelope, T)> {
        if self.is_empty() {
            return None;
        }
        let (id, ..) = self.find(pattern)?;
        Some(self.remove(id))
    }
}

#[cold]
fn index<T>(messages: &Slab<Waiting<T>>, shape: usize) -> Lists {
    let mut ids: Vec<u32> = messages.iter().map(|(id, _)| id as u32).collect();
    ids.sort_unstable_by_key(|&id| messages[id as usize].order);
    let mut lists = Lists::new();
    for id in ids {
        lists.push(messages[id as usize].envelope.with_shape(shape), id);
    }
    lists
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::object::Context;
    use crate::progress::{ANY_SOURCE, ANY_TAG};

    fn fits(pattern: Envelope, message: Envelope) -> bool {
        pattern.context == message.context
            && [ANY_SOURCE, message.source].contains(&pattern.source)
            && [ANY_TAG, message.tag].contains(&pattern.tag)
    }

    fn take_first<T>(list: &mut Vec<T>, wanted: impl Fn(&T) -> bool) -> Option<T> {
        list.iter().position(wanted).map(|at| list.remove(at))
    }

    #[test]
    fn both_queues_match_as_two_plain_lists_would() {
        for seed in 0..200 {
            let mut random = fastrand::Rng::with_seed(seed);
            let (mut posted, mut unexpected) = (Posted::new(), Unexpected::new());
            let (mut receives, mut messages) = (Vec::<(Envelope, u32)>::new(), Vec::new());
            // Wildcards begin late, so that their indexes are built over a full queue.
            let wildcards_from = random.u32(..400);
            for id in 0..400 {
                let context = Context(random.u64(..2));
                let message = Envelope {
                    context,
                    source: random.i32(0..3),
                    tag: random.i32(0..1 + seed as i32 % 7),
                };
                let pattern =
                    message.with_shape(if id < wildcards_from { 0 } else { random.usize(..4) });
                // Every other run posts many receives first, so that they are filed.
                match if seed % 2 == 0 && id % 100 < 40 { 4 } else { random.u8(..9) } {
                    0..4 => {
                        let expected = take_first(&mut receives, |entry| fits(entry.0, message));
                        assert_eq!(
                            posted.take(message),
                            expected.map(|entry| entry.1),
                            "seed {seed}"
                        );
                        if expected.is_none() {
                            messages.push((message, id));
                            unexpected.push(message, id);
                        }
                    }
                    4..8 => {
                        let expected = take_first(&mut messages, |entry| fits(pattern, entry.0));
                        assert_eq!(unexpected.take(pattern), expected, "seed {seed}");
                        if expected.is_none() {
                            receives.push((pattern, id));
                            assert!(posted.push(pattern, id));
                        }
                    }
                    _ if receives.is_empty() => {}
                    _ => {
                        let (pattern, id) = receives.remove(random.usize(..receives.len()));
                        posted.remove(pattern, id);
                    }
                }
                assert_eq!(posted.is_empty(), receives.is_empty());
            }
        }
    }
}
