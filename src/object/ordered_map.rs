//! A map that keeps its keys in the order of their insertion.
//!
//! The crates that do so either shift all later entries at each removal or cannot find the nth. And they
//! hash, which `base::Map` rules out for what outlives `MPI_Finalize`.

use std::borrow::Borrow;
use std::collections::{BTreeMap, VecDeque};

#[derive(Clone, Debug)]
pub struct OrderedMap<K, V> {
    /// A removal leaves a gap, but never at either end.
    entries: VecDeque<Option<(K, V)>>,
    /// Each key's index in `entries`, plus `first`.
    numbers: BTreeMap<K, usize>,
    first: usize,
}

impl<K, V> Default for OrderedMap<K, V> {
    fn default() -> Self {
        OrderedMap { entries: VecDeque::new(), numbers: BTreeMap::new(), first: 0 }
    }
}

impl<K: Ord + Clone, V> OrderedMap<K, V> {
    pub fn len(&self) -> usize {
        self.numbers.len()
    }

    pub fn iter(&self) -> impl DoubleEndedIterator<Item = &(K, V)> {
        self.entries.iter().flatten()
    }

    pub fn get<Q: Ord + ?Sized>(&self, key: &Q) -> Option<&V>
    where
        K: Borrow<Q>,
    {
        self.entries[self.numbers.get(key)? - self.first].as_ref().map(|entry| &entry.1)
    }

    /// A key that is there already keeps its place.
    pub fn insert(&mut self, key: K, value: V) {
        let next = self.first + self.entries.len();
        let number = *self.numbers.entry(key.clone()).or_insert(next);
        if number == next {
            self.entries.push_back(None);
        }
        self.entries[number - self.first] = Some((key, value));
    }

    pub fn remove<Q: Ord + ?Sized>(&mut self, key: &Q) -> Option<V>
    where
        K: Borrow<Q>,
    {
        let (_, value) = self.entries[self.numbers.remove(key)? - self.first].take()?;
        while let Some(None) = self.entries.back() {
            self.entries.pop_back();
        }
        while let Some(None) = self.entries.front() {
            self.entries.pop_front();
            self.first += 1;
        }
        if self.entries.len() > 2 * self.len() {
            self.close_gaps();
        }
        Some(value)
    }

    pub fn nth_key(&mut self, index: usize) -> Option<&K> {
        if index > 0 && self.entries.len() > self.len() {
            self.close_gaps();
        }
        self.entries.get(index)?.as_ref().map(|entry| &entry.0)
    }

    fn close_gaps(&mut self) {
        let count_before = |count: &mut usize, entry: &Option<_>| {
            Some(std::mem::replace(count, *count + usize::from(entry.is_some())))
        };
        let indexes: Vec<usize> = self.entries.iter().scan(0, count_before).collect();
        self.numbers.values_mut().for_each(|number| *number = indexes[*number - self.first]);
        self.entries.retain(Option::is_some);
        self.first = 0;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_behaves_as_a_plain_list_would() {
        let mut random = fastrand::Rng::with_seed(1);
        let (mut map, mut list) = (OrderedMap::default(), Vec::<(u8, u32)>::new());
        for value in 0..20_000 {
            let (key, index) = (random.u8(..24), random.usize(..16));
            let at = list.iter().position(|entry| entry.0 == key);
            assert_eq!(map.get(&key), at.map(|at| &list[at].1));
            match (random.u8(..16), at) {
                (0, _) => assert_eq!(map.nth_key(index), list.get(index).map(|entry| &entry.0)),
                (1..9, _) => assert_eq!(map.remove(&key), at.map(|at| list.remove(at).1)),
                (_, at) => {
                    map.insert(key, value);
                    match at {
                        Some(at) => list[at].1 = value,
                        None => list.push((key, value)),
                    }
                }
            }
            assert!(map.iter().eq(&list) && map.len() == list.len());
        }
    }
}
