//! Info objects: keys and values in the order of their first setting (MPI 5.0, chapter 10).

use super::{ConcurrentObject, ConcurrentTable, Handle, Identity};
use crate::Class;
use parking_lot::Mutex;

#[derive(Debug, Default)]
pub struct Info {
    identity: Identity,
    entries: Mutex<Vec<(String, String)>>,
}

impl Info {
    pub const ENV: Handle = Handle::predefined(0);

    pub fn get(&self, key: &str) -> Option<String> {
        self.entries.lock().iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone())
    }

    pub fn set(&self, key: &str, value: &str) {
        let mut entries = self.entries.lock();
        match entries.iter_mut().find(|entry| entry.0 == key) {
            Some(entry) => entry.1 = value.into(),
            None => entries.push((key.into(), value.into())),
        }
    }

    /// Says whether the key was there.
    pub fn delete(&self, key: &str) -> bool {
        let mut entries = self.entries.lock();
        entries.iter().position(|entry| entry.0 == key).map(|at| entries.remove(at)).is_some()
    }

    pub fn entries(&self) -> Vec<(String, String)> {
        self.entries.lock().clone()
    }

    pub fn duplicate(&self) -> Info {
        Info { identity: Identity::default(), entries: Mutex::new(self.entries()) }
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
