//! The bounce buffers: where this process puts long payloads, for whichever receiver.
//!
//! Overwriting a line that its reader still holds in a private cache is several times slower than
//! overwriting one that it has evicted. Many buffers per sender, used round and round, give every
//! pair that distance without memory growing with the number of pairs.

use super::ref_count::RefCount;
use super::ring::Ring;
use smallvec::SmallVec;

pub const BUFFER_BYTES: usize = 32 << 10;
/// In all, twice the private cache of a recent core.
pub const BUFFERS: usize = 64;

/// Ranks that share a core share its cache too, and then a short round is the faster one.
pub fn buffers_in_use(is_oversubscribed: bool) -> usize {
    if is_oversubscribed { BUFFERS / 4 } else { BUFFERS }
}

/// Where a payload lies in the bounce buffers of this job.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Extent {
    /// The index of the owner's mailbox.
    pub owner: u32,
    /// From the start of the owner's first buffer.
    pub offset: u32,
    pub len: u32,
    /// How often the owner had come round to the buffer.
    pub generation: u32,
    /// 1 if the buffer's reference count includes this payload, else 0.
    pub reused: u32,
}

impl Extent {
    pub fn buffer(&self) -> usize {
        self.offset as usize / BUFFER_BYTES
    }

    pub fn is_reused(&self) -> bool {
        self.reused != 0
    }
}

/// The owner's account of its buffers.
pub struct BounceBuffers {
    current: usize,
    generation: u32,
    used: usize,
    /// By buffer: each ring that refers to it, and the last record there that does.
    readers: [SmallVec<[(Ring, u32); 1]>; BUFFERS],
}

pub enum Room {
    At(Extent),
    /// There will be some once this ring's consumer catches up.
    Later,
    /// Other receivers hold all of it, and may do so for as long as they like.
    None,
}

impl BounceBuffers {
    pub const fn new() -> BounceBuffers {
        let readers = [const { SmallVec::new_const() }; BUFFERS];
        BounceBuffers { current: BUFFERS - 1, generation: 0, used: BUFFER_BYTES, readers }
    }

    /// Finds room for the payload of the record that `ring` gets next, whose number is `record`.
    /// `counts` are those of the buffers in use, which lie in the mailbox with the index `owner`.
    pub fn reserve(
        &mut self,
        (owner, counts): (usize, &[RefCount]),
        len: usize,
        (ring, record): (&Ring, u32),
    ) -> Room {
        if self.used + len > BUFFER_BYTES
            && let Some(refusal) = self.advance(counts, ring)
        {
            return refusal;
        }
        let readers = &mut self.readers[self.current];
        match readers.iter_mut().find(|reader| reader.0 == *ring) {
            Some(reader) => reader.1 = record,
            None => readers.push((*ring, record)),
        }
        let offset = (self.current * BUFFER_BYTES + self.used) as u32;
        self.used += len.next_multiple_of(64);
        let generation = self.generation;
        Room::At(Extent { owner: owner as u32, offset, len: len as u32, generation, reused: 0 })
    }

    /// Whether the next buffers, of so many `in_use`, have been read and can take `len` bytes.
    pub fn have_room(&self, in_use: usize, len: usize) -> bool {
        let needed = len.div_ceil(BUFFER_BYTES);
        let mut readers =
            (1..=needed).flat_map(|step| &self.readers[(self.current + step) % in_use]);
        needed < in_use && !readers.any(|(ring, record)| ring.is_unread(*record))
    }

    /// Moves on to the next buffer that everyone has read, or says why not.
    fn advance(&mut self, counts: &[RefCount], asking: &Ring) -> Option<Room> {
        for buffer in (1..=counts.len()).map(|step| (self.current + step) % counts.len()) {
            let readers = &mut self.readers[buffer];
            readers.retain(|(ring, record)| ring.is_unread(*record));
            if readers.is_empty() {
                let Some(generation) = counts[buffer].begin_generation() else { continue };
                (self.current, self.generation, self.used) = (buffer, generation, 0);
                return None;
            }
            if readers.iter().all(|reader| reader.0 == *asking) {
                return Some(Room::Later);
            }
        }
        Some(Room::None)
    }
}
