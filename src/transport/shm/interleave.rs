//! Copying a payload whose lines lie in a distant cache.
//!
//! Such a copy waits for its lines, and a core fetches only so far ahead in one stream of addresses.
//! Copying both halves side by side keeps more lines on their way. From memory it is slower.

/// In a shorter payload the prefetcher would hardly have started on the second stream.
pub const SHORTEST_IN_TWO_STREAMS: usize = 8 << 10;

pub fn copy_in_two_streams(to: &mut [u8], from: &[u8]) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx") {
        // SAFETY: this CPU has AVX.
        return unsafe { interleave_with_avx(to, from) };
    }
    to.copy_from_slice(from);
}

#[cfg(target_arch = "x86_64")]
#[target_feature(enable = "avx")]
fn interleave_with_avx(to: &mut [u8], from: &[u8]) {
    use std::arch::x86_64::{__m256i, _mm256_loadu_si256, _mm256_storeu_si256};
    let head = to.as_ptr().align_offset(64).min(to.len());
    let half = ((to.len() - head) / 2) & !63;
    let tail = head + 2 * half;
    to[..head].copy_from_slice(&from[..head]);
    to[tail..].copy_from_slice(&from[tail..]);
    let mut copy = |line: usize| {
        // SAFETY: the line ends by `tail`, and the copy above has shown that both slices reach there.
        unsafe {
            let to = to.as_mut_ptr().add(line).cast::<__m256i>();
            let from = from.as_ptr().add(line).cast::<__m256i>();
            let (first, second) = (_mm256_loadu_si256(from), _mm256_loadu_si256(from.add(1)));
            _mm256_storeu_si256(to, first);
            _mm256_storeu_si256(to.add(1), second);
        }
    };
    for line in (head..head + half).step_by(64) {
        copy(line);
        copy(line + half);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_streams_copy_every_alignment_and_length_exactly() {
        let from: Vec<u8> = (0..600).map(|at| (at % 251) as u8 + 1).collect();
        for (start, len) in (0..70).flat_map(|start| (0..600).map(move |len| (start, len))) {
            let mut to = [0u8; 700];
            copy_in_two_streams(&mut to[start..start + len], &from[..len]);
            assert_eq!(to[start..start + len], from[..len]);
            assert!(to[..start].iter().chain(&to[start + len..]).all(|&byte| byte == 0));
        }
    }
}
