//! The spool: where this process puts long payloads, for whichever receiver.
//!
//! Overwriting a line that its reader still holds in a private cache is several times slower than
//! overwriting one that it has evicted. One large area per sender, used round and round, gives every
//! pair that distance without memory growing with the number of pairs.

use super::ring::Ring;
use super::segment::{self, SPOOL_BYTES};
use super::{MAX_PAYLOAD, segments};
use crate::base::lock::Global;
use crate::transport;
use rustix::mm::Advice;
use smallvec::SmallVec;
use std::cell::RefCell;

const CHUNK: usize = MAX_PAYLOAD;
pub const CHUNKS: usize = SPOOL_BYTES / CHUNK;
/// Ranks that share a core share its cache too, and then a short lap is the faster one.
const CHUNKS_WHEN_CROWDED: usize = CHUNKS / 4;

/// Where a payload lies in the spools of this job.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Extent {
    /// The index of the spool's mailbox.
    pub owner: u32,
    pub offset: u32,
    pub len: u32,
    /// How often the owner had come round to the chunk.
    pub lap: u32,
    /// Whether the chunk's ledger counts this payload.
    pub is_lent: u32,
}

impl Extent {
    pub fn chunk(&self) -> usize {
        self.offset as usize / CHUNK
    }

    pub fn address(&self) -> *mut u8 {
        segments::own().0.neighbour(self.owner as usize).spool().wrapping_add(self.offset as usize)
    }
}

struct Spool {
    chunk: usize,
    lap: u32,
    used: usize,
    is_populated: bool,
    /// By chunk: each ring that refers to it, and the last record there that does.
    readers: [SmallVec<[(Ring, u32); 1]>; CHUNKS],
}

// SAFETY: used only inside the engine.
static SPOOL: Global<RefCell<Spool>> = unsafe {
    Global::new(RefCell::new(Spool {
        chunk: CHUNKS - 1,
        lap: 0,
        used: CHUNK,
        is_populated: false,
        readers: [const { SmallVec::new_const() }; CHUNKS],
    }))
};

pub enum Room {
    At(Extent),
    /// There will be some once this ring's consumer catches up.
    Later,
    /// Other receivers hold all of it, and may do so for as long as they like.
    None,
}

/// Finds room for the payload of the record that `ring` gets next, whose number is `record`.
pub fn reserve(len: usize, ring: &Ring, record: u32) -> Room {
    let (spool, own) = (&mut *SPOOL.borrow_mut(), segments::own().0);
    if !std::mem::replace(&mut spool.is_populated, true) {
        segment::populate(own.spool(), chunks_in_use() * CHUNK, Advice::LinuxPopulateWrite);
    }
    if spool.used + len > CHUNK
        && let Some(refusal) = spool.advance(ring)
    {
        return refusal;
    }
    let readers = &mut spool.readers[spool.chunk];
    match readers.iter_mut().find(|reader| reader.0 == *ring) {
        Some(reader) => reader.1 = record,
        None => readers.push((*ring, record)),
    }
    let offset = (spool.chunk * CHUNK + spool.used) as u32;
    spool.used += len.next_multiple_of(64);
    Room::At(Extent {
        owner: own.index() as u32,
        offset,
        len: len as u32,
        lap: spool.lap,
        is_lent: 0,
    })
}

fn chunks_in_use() -> usize {
    if transport::is_oversubscribed() { CHUNKS_WHEN_CROWDED } else { CHUNKS }
}

/// For a receiver, before it first reads the spool that starts at `start`.
#[cold]
pub fn prepare_to_read(start: *const u8) {
    segment::populate(start, chunks_in_use() * CHUNK, Advice::LinuxPopulateRead);
}

impl Spool {
    /// Moves on to the next chunk that everyone has read, or says why not.
    fn advance(&mut self, asking: &Ring) -> Option<Room> {
        let chunks = chunks_in_use();
        for chunk in (1..=chunks).map(|step| (self.chunk + step) % chunks) {
            let readers = &mut self.readers[chunk];
            readers.retain(|(ring, record)| ring.is_unread(*record));
            if readers.is_empty() {
                let Some(lap) = segments::own().1.spool_ledgers[chunk].begin_lap() else {
                    continue;
                };
                (self.chunk, self.lap, self.used) = (chunk, lap, 0);
                return None;
            }
            if readers.iter().all(|reader| reader.0 == *asking) {
                return Some(Room::Later);
            }
        }
        Some(Room::None)
    }
}
