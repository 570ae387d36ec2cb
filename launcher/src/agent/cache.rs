//! The keys that ranks on this host or below it have put or asked for. The front end has them all.
//! Each agent on the way keeps an answer, so a key crosses a link at most once.

use crate::wire::{Key, RankId};
use std::collections::HashMap;

#[derive(Clone, Copy)]
pub enum Asker {
    Rank(RankId),
    Host(usize),
}

#[derive(Default)]
pub struct Cache {
    pub values: HashMap<Key, String>,
    waiting: HashMap<Key, Vec<Asker>>,
}

impl Cache {
    /// Says whether nobody else waits for `key`, so that the parent must be asked.
    pub fn await_value(&mut self, key: Key, asker: Asker) -> bool {
        let askers = self.waiting.entry(key).or_default();
        askers.push(asker);
        askers.len() == 1
    }

    /// Takes the parent's answer, and returns those who waited for it.
    pub fn learn(&mut self, key: &Key, value: Option<&String>) -> Vec<Asker> {
        if let Some(value) = value {
            self.values.entry(key.clone()).or_insert_with(|| value.clone());
        }
        self.waiting.remove(key).unwrap_or_default()
    }
}
