//! Whether to write a payload through the cache or past it.
//!
//! Cached stores win when the lines are in a cache that we share with their last reader. When they
//! are not, each store must first take its line from the other cache, and stores that go straight to
//! memory are several times faster. A virtual machine hides which holds, so now and then the writer
//! times a part of a payload each way. It should do so at a fixed place: lines that were last written
//! past the cache are slow to write through it, which would speak for bypassing for ever.

use crate::base::copy;
use std::cell::Cell;
use std::sync::atomic::{Ordering::SeqCst, fence};
use std::time::Instant;

const CAN_BYPASS: bool = cfg!(target_arch = "x86_64");
const LONGEST_SAMPLE: usize = 4 << 10;
/// A single sample may have been interrupted, or have met a page fault.
const DOUBTS_TO_CHANGE: u32 = 3;

#[derive(Default)]
pub struct Stores {
    bypassing: Cell<bool>,
    /// Samples in a row that spoke for a change.
    doubts: Cell<u32>,
    wants_sample: Cell<bool>,
}

impl Stores {
    pub const fn new() -> Stores {
        Stores { bypassing: Cell::new(false), doubts: Cell::new(0), wants_sample: Cell::new(false) }
    }

    pub fn sample_next_payload(&self) {
        self.wants_sample.set(true);
    }

    /// Unless it says yes, the next payload goes through [`Stores::copy`].
    #[inline]
    pub fn are_ordinary(&self) -> bool {
        !CAN_BYPASS || !self.wants_sample.get() && !self.bypassing.get()
    }

    pub fn copy(&self, to: &mut [u8], from: &[u8]) {
        let done = if self.wants_sample.get() { self.sample(to, from) } else { 0 };
        match self.bypassing.get() {
            true => copy_past_cache(&mut to[done..], &from[done..]),
            false => copy::slice(&mut to[done..], &from[done..]),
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
        copy::slice(&mut to[len..2 * len], &from[len..2 * len]);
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
        self.wants_sample.set(self.doubts.get() > 0);
    }
}

/// Copies without reading or keeping the target's lines, where the processor can.
pub fn copy_past_cache(to: &mut [u8], from: &[u8]) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx") {
        // SAFETY: this CPU has AVX.
        return unsafe { stream_with_avx(to, from) };
    }
    to.copy_from_slice(from);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx")]
fn stream_with_avx(to: &mut [u8], from: &[u8]) {
    use std::arch::x86_64::{__m256i, _mm_sfence, _mm256_loadu_si256, _mm256_stream_si256};
    let head = to.as_ptr().align_offset(64).min(to.len());
    let tail = head + ((to.len() - head) & !63);
    to[..head].copy_from_slice(&from[..head]);
    to[tail..].copy_from_slice(&from[tail..]);
    for (to, from) in to[head..tail].chunks_exact_mut(64).zip(from[head..tail].chunks_exact(64)) {
        let (to, from) = (to.as_mut_ptr().cast::<__m256i>(), from.as_ptr().cast::<__m256i>());
        // SAFETY: the target line is aligned and the source line readable. The fence below orders
        // the stores before any later one, as other code assumes.
        unsafe {
            let (first, second) = (_mm256_loadu_si256(from), _mm256_loadu_si256(from.add(1)));
            _mm256_stream_si256(to, first);
            _mm256_stream_si256(to.add(1), second);
        }
    }
    _mm_sfence();
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_payload_is_whole_whichever_way_it_goes() {
        let from: Vec<u8> = (0..20_000).map(|at| (at % 251) as u8 + 1).collect();
        for (len, bypassing, wants_sample) in
            [(0, false, true), (2049, true, true), (20_000, false, true), (9000, true, false)]
        {
            let stores = Stores {
                bypassing: bypassing.into(),
                wants_sample: wants_sample.into(),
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
