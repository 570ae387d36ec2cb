//! A map from handles, in which a lookup touches one cache line.
//!
//! Handles' indexes are dense, so they need no hashing. `base::Map` may not outlive `MPI_Finalize`.

use super::Handle;
use smallvec::SmallVec;

#[derive(Debug)]
pub struct HandleMap<V> {
    /// An odd number of them, so that indexes a power of two apart do not collide.
    buckets: Vec<SmallVec<[(Handle, V); 1]>>,
    len: usize,
}

impl<V> Default for HandleMap<V> {
    fn default() -> Self {
        HandleMap { buckets: Vec::new(), len: 0 }
    }
}

impl<V> HandleMap<V> {
    pub fn is_empty(&self) -> bool {
        self.len == 0
    }

    pub fn values(&self) -> impl Iterator<Item = &V> {
        self.buckets.iter().flatten().map(|(_, value)| value)
    }

    /// The bucket, and the place in it.
    fn find(&self, handle: Handle) -> Option<(usize, usize)> {
        let bucket = handle.index().checked_rem(self.buckets.len())?;
        Some((bucket, self.buckets[bucket].iter().position(|entry| entry.0 == handle)?))
    }

    pub fn get(&self, handle: Handle) -> Option<&V> {
        self.find(handle).map(|(bucket, place)| &self.buckets[bucket][place].1)
    }

    pub fn insert(&mut self, handle: Handle, value: V) {
        self.remove(handle);
        if self.len == self.buckets.len() {
            let larger = std::iter::repeat_with(SmallVec::new).take(2 * self.len + 1).collect();
            let old = std::mem::replace(&mut self.buckets, larger);
            old.into_iter().flatten().for_each(|entry| self.put(entry));
        }
        self.put((handle, value));
        self.len += 1;
    }

    fn put(&mut self, entry: (Handle, V)) {
        let bucket = entry.0.index() % self.buckets.len();
        self.buckets[bucket].push(entry);
    }

    pub fn remove(&mut self, handle: Handle) -> Option<V> {
        let (bucket, place) = self.find(handle)?;
        self.len -= 1;
        Some(self.buckets[bucket].swap_remove(place).1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::collections::BTreeMap;

    #[test]
    fn it_holds_what_a_tree_would() {
        let mut random = fastrand::Rng::with_seed(9);
        let (mut map, mut tree) = (HandleMap::default(), BTreeMap::new());
        for step in 0..5000 {
            let first = Handle::from_bits(random.u32(..300) * 7);
            let handle = if random.bool() { first } else { first.successor() };
            assert_eq!(map.get(handle), tree.get(&handle.bits()));
            if random.u8(..3) == 0 {
                assert_eq!(map.remove(handle), tree.remove(&handle.bits()));
            } else {
                map.insert(handle, step);
                tree.insert(handle.bits(), step);
            }
            assert_eq!(map.is_empty(), tree.is_empty());
            assert_eq!(map.values().sum::<i32>(), tree.values().sum());
        }
    }
}
