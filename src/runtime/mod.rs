//! What a process needs before it can communicate: the lock, settings, PMI and the doorbell.

pub mod call;
pub mod lock;
pub mod report;
pub mod settings;

/// The hash map of the engine. Its keys are never chosen by an adversary.
pub type Map<K, V> = std::collections::HashMap<K, V, foldhash::fast::FixedState>;

pub const fn empty_map<K, V>() -> Map<K, V> {
    Map::with_hasher(foldhash::fast::FixedState::with_seed(0))
}
