//! The memory of frames. It is reused, so that a steady stream of messages allocates and clears none.

use parking_lot::Mutex;
use std::ops::{Deref, DerefMut};

/// Buffers have the powers of two for lengths, and each length keeps up to this many bytes spare.
const MOST_SPARE: usize = 256 << 10;
const LENGTHS: usize = MOST_SPARE.ilog2() as usize + 1;

/// The progress thread takes buffers too.
static SPARE: Mutex<[Vec<Box<[u8]>>; LENGTHS]> = Mutex::new([const { Vec::new() }; LENGTHS]);

pub struct Frame {
    buffer: Box<[u8]>,
    len: usize,
}

impl Frame {
    /// Its bytes are whatever an earlier frame left.
    pub fn with_len(len: usize) -> Frame {
        let room = len.next_power_of_two();
        let spare = SPARE.lock().get_mut(room.ilog2() as usize).and_then(Vec::pop);
        Frame { buffer: spare.unwrap_or_else(|| vec![0; room].into()), len }
    }
}

impl Deref for Frame {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.buffer[..self.len]
    }
}

impl DerefMut for Frame {
    fn deref_mut(&mut self) -> &mut [u8] {
        &mut self.buffer[..self.len]
    }
}

impl Drop for Frame {
    fn drop(&mut self) {
        let room = self.buffer.len();
        if let Some(spare) = SPARE.lock().get_mut(room.ilog2() as usize)
            && spare.len() * room < MOST_SPARE
        {
            spare.push(std::mem::take(&mut self.buffer));
        }
    }
}
