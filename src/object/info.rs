//! Info objects: keys and values in the order of their first setting (MPI 5.0, chapter 10).

use super::{Handle, Identity, Object};
use crate::Class;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Debug, Default)]
pub struct Info {
    identity: Identity,
    entries: RefCell<Vec<(String, String)>>,
}

impl Info {
    pub const ENV: Handle = Handle::predefined(0);

    pub fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().iter().find(|entry| entry.0 == key).map(|entry| entry.1.clone())
    }

    pub fn set(&self, key: &str, value: &str) {
        let mut entries = self.entries.borrow_mut();
        match entries.iter_mut().find(|entry| entry.0 == key) {
            Some(entry) => entry.1 = value.into(),
            None => entries.push((key.into(), value.into())),
        }
    }

    /// Says whether the key was there.
    pub fn delete(&self, key: &str) -> bool {
        let mut entries = self.entries.borrow_mut();
        entries.iter().position(|entry| entry.0 == key).map(|at| entries.remove(at)).is_some()
    }

    pub fn entries(&self) -> Vec<(String, String)> {
        self.entries.borrow().clone()
    }

    pub fn duplicate(&self) -> Info {
        Info { identity: Identity::default(), entries: self.entries.clone() }
    }
}

impl Object for Info {
    const NOUN: &'static str = "info object";
    const CLASS: Class = Class::Info;
    const PREDEFINED: usize = 1;
    crate::object_table!(Info);

    fn predefined(_index: usize) -> Option<Rc<Info>> {
        Some(Rc::default())
    }
}
