//! Whether to write a payload through the cache or past it.
//!
//! Cached stores win when the reader shares our last-level cache. When it does not, each store must
//! first take its line from the other cache, and stores that go straight to memory are several times
//! faster. A virtual machine hides which holds, so now and then the sender times the load of a line
//! that the reader has just written, and compares it with a load from memory.

use std::cell::Cell;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

const PAYLOADS_PER_SAMPLE: u32 = 30;
const PAYLOADS_PER_RETRY: u32 = 2;
/// A single sample may have been interrupted, or have queued behind other misses.
const DOUBTS_TO_CHANGE: u32 = 4;

/// A line that takes longer than this to come from the reader does not come from a shared cache.
/// `None` where the cache cannot be bypassed.
static DISTANT: LazyLock<Option<Duration>> = LazyLock::new(|| Some(memory_latency()? * 2 / 3));

#[derive(Default)]
pub struct Stores {
    bypassing: Cell<bool>,
    /// Samples in a row that spoke for a change.
    doubts: Cell<u32>,
    until_sample: Cell<u32>,
}

impl Stores {
    /// Call it for each payload. `load` reads a line of the reader's, and says whether the reader
    /// has written that line since this process last read it.
    #[inline]
    pub fn should_bypass(&self, load: impl FnOnce() -> bool) -> bool {
        if !self.is_sample_due() {
            self.until_sample.set(self.until_sample.get() - 1);
        } else if let Some(distant) = *DISTANT {
            match time_load(load) {
                (true, time) => self.vote(time > distant),
                (false, _) => self.until_sample.set(PAYLOADS_PER_RETRY),
            }
        }
        self.bypassing.get()
    }

    #[inline]
    pub fn is_sample_due(&self) -> bool {
        self.until_sample.get() == 0
    }

    fn vote(&self, is_distant: bool) {
        let doubts = if is_distant == self.bypassing.get() { 0 } else { self.doubts.get() + 1 };
        if doubts == DOUBTS_TO_CHANGE {
            self.bypassing.set(is_distant);
        }
        self.doubts.set(doubts % DOUBTS_TO_CHANGE);
        self.until_sample.set(if self.doubts.get() > 0 {
            PAYLOADS_PER_RETRY
        } else {
            PAYLOADS_PER_SAMPLE
        });
    }
}

#[inline(always)]
fn time_load<R>(load: impl FnOnce() -> R) -> (R, Duration) {
    let start = Instant::now();
    // SAFETY: it only keeps the load from running ahead of the clock.
    #[cfg(target_arch = "x86_64")]
    unsafe {
        std::arch::x86_64::_mm_lfence()
    };
    (load(), start.elapsed())
}

#[cfg(target_arch = "x86_64")]
fn memory_latency() -> Option<Duration> {
    use std::arch::x86_64::{_mm_clflush, _mm_mfence};
    static LINE: crossbeam_utils::CachePadded<u8> = crossbeam_utils::CachePadded::new(1);
    // SAFETY: the address is a static's, and flushing changes no value.
    let time_one = || unsafe {
        _mm_clflush(&raw const *LINE);
        _mm_mfence();
        time_load(|| (&raw const *LINE).read_volatile()).1
    };
    std::iter::repeat_with(time_one).take(12).min()
}

#[cfg(not(target_arch = "x86_64"))]
fn memory_latency() -> Option<Duration> {
    None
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
