//! The copy of one long block.
//!
//! The C library copies from 2 KiB on with `rep movsb`. On AMD's processors that starts slowly, and
//! is twenty times slower if the target lies a few bytes after the source within a page.

/// # Safety
/// As for [`std::ptr::copy`].
#[inline(always)]
pub unsafe fn bytes(to: *mut u8, from: *const u8, len: usize) {
    // SAFETY: the caller's promise is passed on.
    unsafe {
        #[cfg(target_arch = "x86_64")]
        if len >= x86::SHORTEST_BY_MOVSB {
            return x86::long(to, from, len);
        }
        to.copy_from(from, len)
    }
}

/// `to.copy_from_slice(from)`.
#[inline(always)]
pub fn slice(to: &mut [u8], from: &[u8]) {
    assert_eq!(to.len(), from.len());
    // SAFETY: both have this length.
    unsafe { bytes(to.as_mut_ptr(), from.as_ptr(), from.len()) }
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use crate::base::simd::widest;
    use std::arch::x86_64::__m512i;

    pub const SHORTEST_BY_MOVSB: usize = 2 << 10;
    /// From here on its start no longer counts.
    const LONG: usize = 8 << 10;
    const LINE: usize = 64;
    const PAGE: usize = 4096;

    pub unsafe fn long(to: *mut u8, from: *const u8, len: usize) {
        let is_slow =
            len < LONG || (1..LINE).contains(&(to.addr().wrapping_sub(from.addr()) % PAGE));
        // Only AMD's processors have SSE4a.
        let has_loop = is_x86_feature_detected!("sse4a");
        // SAFETY: the caller's promise, and the conditions of `by_lines` are tested.
        unsafe {
            match is_slow && has_loop && to.addr().abs_diff(from.addr()) >= len {
                true => widest(
                    #[inline(always)]
                    move || by_lines(to, from, len),
                ),
                false => to.copy_from(from, len),
            }
        }
    }

    /// The blocks lie apart, and are longer than a line.
    #[inline(always)]
    unsafe fn by_lines(to: *mut u8, from: *const u8, len: usize) {
        // SAFETY: every line that is named below lies in both blocks.
        let copy = |line: usize| unsafe {
            let bytes = from.add(line).cast::<__m512i>().read_unaligned();
            to.add(line).cast::<__m512i>().write_unaligned(bytes);
        };
        copy(0);
        for line in (LINE - to.addr() % LINE..len - LINE).step_by(LINE) {
            copy(line);
        }
        copy(len - LINE);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn blocks_are_copied_exactly_at_any_distance_and_may_overlap() {
        let mut random = fastrand::Rng::with_seed(1);
        let original: Vec<u8> = (0..100_000).map(|_| random.u8(..)).collect();
        for _ in 0..300 {
            let (len, from) = (random.usize(2000..40_000), random.usize(..4096));
            let to = (from + 4096 * random.usize(..12) + random.usize(..80)).saturating_sub(8);
            let (mut found, mut expected) = (original.clone(), original.clone());
            expected.copy_within(from..from + len, to);
            let start = found.as_mut_ptr();
            // SAFETY: both ranges lie in the vector, as the copy above has shown.
            unsafe { super::bytes(start.add(to), start.add(from), len) };
            assert!(found == expected, "{len} bytes from {from} to {to}");
        }
    }
}
