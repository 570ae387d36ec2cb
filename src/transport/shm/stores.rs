//! Whether to write a payload through the cache or past it.
//!
//! Cached stores win when the reader shares our last-level cache. When it does not, each store must
//! first take its line from the other cache, and stores that go straight to memory are several times
//! faster. A virtual machine hides which holds, so now and then a payload is written half each way.

use std::cell::Cell;
use std::time::Instant;

const PAYLOADS_PER_TRIAL: u32 = 48;
/// What is written past the cache costs the reader more too, so it must win clearly.
const MARGIN: f32 = 1.6;

#[derive(Default)]
pub struct Stores {
    bypassing: Cell<bool>,
    /// The last trial spoke for a change; one alone may have been interrupted.
    in_doubt: Cell<bool>,
    until_trial: Cell<u32>,
}

impl Stores {
    /// Whether the next payload may simply be built in place; else it must go through `write`.
    #[inline]
    pub fn take_plain_turn(&self) -> bool {
        let plain = !CAN_BYPASS || !self.bypassing.get() && self.until_trial.get() > 0;
        self.until_trial.set(self.until_trial.get().saturating_sub(plain.into()));
        plain
    }

    /// `to` starts a cache line.
    pub fn write(&self, to: &mut [u8], from: &[u8]) {
        if self.until_trial.replace(self.until_trial.get().saturating_sub(1)) > 0 {
            return copy_past_cache(to, from);
        }
        let half = from.len() / 2 & !63;
        let start = Instant::now();
        to[..half].copy_from_slice(&from[..half]);
        drain();
        let middle = Instant::now();
        copy_past_cache(&mut to[half..], &from[half..]);
        drain();
        let bypass_wins = (middle - start).as_secs_f32() > MARGIN * middle.elapsed().as_secs_f32();
        let disagrees = bypass_wins != self.bypassing.get();
        if self.in_doubt.replace(disagrees && !self.in_doubt.get()) {
            self.bypassing.set(bypass_wins);
        }
        self.until_trial.set(if self.in_doubt.get() { 0 } else { PAYLOADS_PER_TRIAL });
    }
}

/// Waits until our stores have left the core.
fn drain() {
    std::sync::atomic::fence(std::sync::atomic::Ordering::SeqCst);
}

const CAN_BYPASS: bool = cfg!(target_arch = "x86_64");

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
