//! Packs many small blocks with one instruction, on x86-64 CPUs that can compress bytes (AVX-512
//! VBMI2). Loads and stores are masked, so the gaps are neither read nor written.

use super::moves::Strided;
use super::shape::Shape;
use std::arch::is_x86_feature_detected;
use std::arch::x86_64::{
    _mm512_mask_storeu_epi8, _mm512_maskz_compress_epi8, _mm512_maskz_expand_epi8,
    _mm512_maskz_loadu_epi8,
};

const VECTOR: usize = 64;
/// With fewer blocks than this, making the mask costs more than it saves.
const FEWEST_BLOCKS: usize = 64;
/// Plain moves are as fast as this kernel when a vector holds fewer equal blocks.
const FEWEST_PER_VECTOR: usize = 4;

/// Copies as many of `count` items as this kernel is good for, and gives their number.
///
/// # Safety
/// As for the functions of [`super::pack`].
#[inline(always)]
pub(super) unsafe fn leading_items<const PACK: bool>(
    item: &Shape,
    memory: Strided,
    count: usize,
    packed: *mut u8,
) -> usize {
    let close = memory.stride.unsigned_abs() <= VECTOR / FEWEST_PER_VECTOR;
    let suits = count * item.blocks() >= FEWEST_BLOCKS
        && (close || item.blocks() > 1)
        && item.size() < VECTOR;
    if !(suits && is_x86_feature_detected!("avx512vbmi2") && is_x86_feature_detected!("avx512bw")) {
        return 0;
    }
    // SAFETY: this CPU has the instructions, and the caller vouches for the items.
    unsafe { by_vector::<PACK>(item, memory, count, packed) }
}

#[target_feature(enable = "avx512vbmi2,avx512bw")]
unsafe fn by_vector<const PACK: bool>(
    item: &Shape,
    memory: Strided,
    count: usize,
    packed: *mut u8,
) -> usize {
    let Some(one) = mark(item, 0, 0) else { return 0 };
    let (span, stride) = (VECTOR - one.leading_zeros() as usize, memory.stride as usize);
    let items = if (span..VECTOR).contains(&stride) { (VECTOR - span) / stride + 1 } else { 1 };
    let spread = (0..items).fold(0, |mask, index| mask | one << (index * stride));
    let bytes = items * item.size();
    let tight = u64::MAX >> (VECTOR - bytes);
    for step in 0..count / items {
        let (memory, packed) =
            (memory.nth(step * items).cast(), packed.wrapping_add(step * bytes).cast());
        // SAFETY: the masks select exactly the bytes of these items.
        unsafe {
            if PACK {
                let data = _mm512_maskz_loadu_epi8(spread, memory);
                _mm512_mask_storeu_epi8(packed, tight, _mm512_maskz_compress_epi8(spread, data));
            } else {
                let data = _mm512_maskz_loadu_epi8(tight, packed);
                _mm512_mask_storeu_epi8(memory, spread, _mm512_maskz_expand_epi8(spread, data));
            }
        }
    }
    count - count % items
}

/// Adds a bit for each byte of `shape` at `offset`, if they all lie above `mask` and within a vector.
fn mark(shape: &Shape, offset: isize, mask: u64) -> Option<u64> {
    match shape {
        &Shape::Block(len) => {
            let offset = usize::try_from(offset).ok()?;
            (offset + len <= VECTOR && mask >> offset == 0)
                .then(|| mask | u64::MAX >> (VECTOR - len) << offset)
        }
        Shape::Repeat(repeat) => (0..repeat.count as isize)
            .try_fold(mask, |mask, index| mark(&repeat.item, offset + index * repeat.stride, mask)),
        Shape::List(list) => list.offsets.iter().enumerate().try_fold(mask, |mask, (index, at)| {
            list.with_item(index, |item| mark(item, offset + at, mask))
        }),
    }
}
