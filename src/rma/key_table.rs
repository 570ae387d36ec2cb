//! The keys of a dynamic window's regions, which origins on other nodes read with gets.
//!
//! The table is a version and then the entries. The version is odd while the owner changes them.

use crate::Result;
use crate::base::sync::Ordering::{Relaxed, Release};
use crate::base::sync::{AtomicU64, fence};
use bytemuck::{Pod, Zeroable};

/// Registering is slow and pins memory, so further regions are served by their owner.
pub const ENTRIES: usize = 32;
pub const ENTRY_WORDS: usize = size_of::<Entry>() / size_of::<u64>();
pub const WORDS: usize = 1 + ENTRIES * ENTRY_WORDS;

/// It is unused while `start` and `end` are equal.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Entry {
    pub start: usize,
    pub end: usize,
    /// Enough for about ten devices.
    key: [u64; 14],
}

impl Entry {
    /// `None` if the key is too long.
    pub fn new(start: usize, len: usize, key: &[u8]) -> Option<Entry> {
        let mut entry = Entry { start, end: start + len, ..Entry::zeroed() };
        bytemuck::bytes_of_mut(&mut entry.key).get_mut(..key.len())?.copy_from_slice(key);
        Some(entry)
    }

    /// With zeros after it.
    pub fn key(&self) -> &[u8] {
        bytemuck::bytes_of(&self.key)
    }
}

/// For the owner.
pub fn write(table: &[AtomicU64], index: usize, entry: Entry) {
    let version = table[0].load(Relaxed);
    table[0].store(version + 1, Relaxed);
    // Whoever reads a new word, and then the version, finds that changed.
    fence(Release);
    let words: [u64; ENTRY_WORDS] = bytemuck::cast(entry);
    for (place, word) in table[1 + index * ENTRY_WORDS..].iter().zip(words) {
        place.store(word, Relaxed);
    }
    table[0].store(version + 2, Release);
}

pub enum Reading {
    Unchanged,
    Changing,
    /// A version, and its entries that are in use.
    Changed(u64, Vec<Entry>),
}

/// For an origin that has version `known`. `get` reads from a word on, and returns when it is done.
pub fn read(known: u64, get: impl Fn(usize, &mut [u64]) -> Result<()>) -> Result<Reading> {
    let read_version = || {
        let mut version = [0];
        get(0, &mut version).map(|()| version[0])
    };
    let version = read_version()?;
    if version == known {
        return Ok(Reading::Unchanged);
    }
    let mut entries = vec![Entry::zeroed(); ENTRIES];
    get(1, bytemuck::cast_slice_mut(&mut entries))?;
    if version % 2 == 1 || read_version()? != version {
        return Ok(Reading::Changing);
    }
    entries.retain(|entry| entry.start < entry.end);
    Ok(Reading::Changed(version, entries))
}
