//! Info objects: keys and values in the order of their first setting (MPI 5.0, chapter 10).

use super::ordered_map::OrderedMap;
use super::{ConcurrentObject, ConcurrentTable, Handle, Identity};
use crate::Class;
use parking_lot::Mutex;
use smallvec::SmallVec;

/// Most keys then lie in the map's nodes, so that a search follows no pointer to them.
type Key = SmallVec<[u8; 16]>;

fn text_of(key: &Key) -> String {
    String::from_utf8_lossy(key).into()
}

#[derive(Debug, Default)]
pub struct Info {
    identity: Identity,
    entries: Mutex<OrderedMap<Key, String>>,
}

impl Info {
    pub const ENV: Handle = Handle::predefined(0);

    pub fn get(&self, key: &str) -> Option<String> {
        self.entries.lock().get(key.as_bytes()).cloned()
    }

    pub fn set(&self, key: &str, value: &str) {
        self.entries.lock().insert(key.as_bytes().into(), value.into());
    }

    /// Says whether the key was there.
    pub fn delete(&self, key: &str) -> bool {
        self.entries.lock().remove(key.as_bytes()).is_some()
    }

    pub fn key_count(&self) -> usize {
        self.entries.lock().len()
    }

    pub fn nth_key(&self, index: usize) -> Option<String> {
        self.entries.lock().nth_key(index).map(text_of)
    }

    pub fn entries(&self) -> Vec<(String, String)> {
        self.entries.lock().iter().map(|(key, value)| (text_of(key), value.clone())).collect()
    }

    pub fn duplicate(&self) -> Info {
        Info { identity: Identity::default(), entries: Mutex::new(self.entries.lock().clone()) }
    }
}

impl ConcurrentObject for Info {
    const NOUN: &'static str = "info object";
    const CLASS: Class = Class::Info;
    const PREDEFINED: usize = 1;

    fn table() -> &'static ConcurrentTable<Info> {
        static TABLE: ConcurrentTable<Info> = ConcurrentTable::new();
        &TABLE
    }

    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn predefined(_index: usize) -> Info {
        Info::default()
    }
}
