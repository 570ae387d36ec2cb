//! Whether to write a payload through the cache or past it.
//!
//! Cached stores win when the lines are in a cache that we share with their last reader. When they
//! are not, each store must first take its line from the other cache, and stores that go straight to
//! memory are several times faster. A virtual machine hides which holds, so now and then the writer
//! times a part of a payload each way.

use std::cell::Cell;
use std::sync::atomic::{Ordering::SeqCst, fence};
use std::time::Instant;

const CAN_BYPASS: bool = cfg!(target_arch = "x86_64");
const PAYLOADS_PER_SAMPLE: u32 = 60;
const LONGEST_SAMPLE: usize = 4 << 10;
/// A single sample may have been interrupted, or have met a page fault.
const DOUBTS_TO_CHANGE: u32 = 3;

#[derive(Default)]
pub struct Stores {
    bypassing: Cell<bool>,
    /// Samples in a row that spoke for a change.
    doubts: Cell<u32>,
    until_sample: Cell<u32>,
}

impl Stores {
    /// Call it for each payload. Unless it says yes, the payload goes through [`Stores::copy`].
    #[inline]
    pub fn are_ordinary(&self) -> bool {
        self.until_sample.set(self.until_sample.get().saturating_sub(1));
        !CAN_BYPASS || self.until_sample.get() > 0 && !self.bypassing.get()
    }

    pub fn copy(&self, to: &mut [u8], from: &[u8]) {
        let done = if self.until_sample.get() == 0 { self.sample(to, from) } else { 0 };
        match self.bypassing.get() {
            true => copy_past_cache(&mut to[done..], &from[done..]),
            false => to[done..].copy_from_slice(&from[done..]),
        }
    }

    /// Returns how much it has copied.
    #[cold]
    fn sample(&self, to: &mut [u8], from: &[u8]) -> usize {
        let len = (to.len() / 2).min(LONGEST_SAMPLE) & !63;
        // The source's own misses belong to neither way.
        std::hint::black_box(from[..2 * len].iter().step_by(64).fold(0, |sum, byte| sum ^ byte));
        let now = || {
            fence(SeqCst);
            Instant::now()
        };
        let start = now();
        copy_past_cache(&mut to[..len], &from[..len]);
        let middle = now();
        to[len..2 * len].copy_from_slice(&from[len..2 * len]);
        let (past, through) = (middle - start, now() - middle);
        // Past the cache, the reader pays too.
        self.vote(past * 3 < through * 2);
        2 * len
    }

    fn vote(&self, for_bypass: bool) {
        let doubts = if for_bypass == self.bypassing.get() { 0 } else { self.doubts.get() + 1 };
        if doubts == DOUBTS_TO_CHANGE {
            self.bypassing.set(for_bypass);
        }
        self.doubts.set(doubts % DOUBTS_TO_CHANGE);
        self.until_sample.set(if self.doubts.get() > 0 { 1 } else { PAYLOADS_PER_SAMPLE });
    }
}

/// Copies without reading or keeping the target's lines, where the processor can.
pub fn copy_past_cache(to: &mut [u8], from: &[u8]) {
    #[cfg(target_arch = "x86_64")]
    {
        use std::arch::x86_64::{__m128i, _mm_loadu_si128, _mm_sfence, _mm_stream_si128};
        let head = to.as_ptr().align_offset(64).min(to.len());
        let tail = head + ((to.len() - head) & !63);
        to[..head].copy_from_slice(&from[..head]);
        to[tail..].copy_from_slice(&from[tail..]);
        let lines = to[head..tail].chunks_exact_mut(64).zip(from[head..tail].chunks_exact(64));
        // SAFETY: each target line is aligned and each source line readable. The fence orders the
        // stores before any later one, as other code assumes.
        unsafe {
            for (to, from) in lines {
                let (to, from) =
                    (to.as_mut_ptr().cast::<__m128i>(), from.as_ptr().cast::<__m128i>());
                let parts = [0, 1, 2, 3].map(|part| _mm_loadu_si128(from.add(part)));
                (0..4).for_each(|part| _mm_stream_si128(to.add(part), parts[part]));
            }
            _mm_sfence();
        }
    }
    #[cfg(not(target_arch = "x86_64"))]
    to.copy_from_slice(from);
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_payload_is_whole_whichever_way_it_goes() {
        let from: Vec<u8> = (0..20_000).map(|at| (at % 251) as u8 + 1).collect();
        for (len, bypassing, until_sample) in
            [(0, false, 0), (2049, true, 0), (20_000, false, 0), (9000, true, 5)]
        {
            let stores = Stores {
                bypassing: bypassing.into(),
                until_sample: until_sample.into(),
                ..Stores::default()
            };
            let mut to = vec![0; len];
            stores.copy(&mut to, &from[..len]);
            assert_eq!(to, from[..len]);
        }
    }

    #[test]
    fn every_alignment_and_length_is_copied_exactly() {
        let from: Vec<u8> = (0..300).map(|byte| byte as u8 | 1).collect();
        for (start, len) in (0..70).flat_map(|start| (0..300).map(move |len| (start, len))) {
            let mut to = [0u8; 400];
            copy_past_cache(&mut to[start..start + len], &from[..len]);
            assert_eq!(to[start..start + len], from[..len]);
            assert!(to[..start].iter().chain(&to[start + len..]).all(|&byte| byte == 0));
        }
    }
}
