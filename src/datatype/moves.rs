//! Copy kernels, specialised by block width so that a short block costs a move or two, not a call.
//!
//! # Safety
//! For every function here, each block must be readable at its source and writable at its target.

use crate::base::copy;
use crate::base::simd::up_to_256_bits;

/// Above this width the copy of a long block is worth its call.
const LIBRARY_WIDTH: usize = 2048;

/// The places of equally spaced blocks.
#[derive(Clone, Copy)]
pub struct Strided {
    pub at: *mut u8,
    pub stride: isize,
}

impl Strided {
    #[inline(always)]
    pub fn nth(self, index: usize) -> *mut u8 {
        self.at.wrapping_offset(self.stride.wrapping_mul(index as isize))
    }
}

/// The target and the source of a copy between typed memory and its packed form.
#[inline(always)]
pub(super) fn direct<const PACK: bool, T>(memory: T, packed: T) -> (T, T) {
    if PACK { (packed, memory) } else { (memory, packed) }
}

/// # Safety
/// See the module.
#[inline]
pub unsafe fn strided(to: Strided, from: Strided, width: usize, count: usize) {
    up_to_256_bits(
        #[inline(always)]
        // SAFETY: the caller vouches for the blocks.
        move || unsafe { equal_blocks(width, count, |index| (to.nth(index), from.nth(index))) },
    )
}

/// Copies blocks of one width that lie at `offsets` from `base`.
pub(super) unsafe fn indexed<const PACK: bool>(
    base: *mut u8,
    offsets: &[isize],
    width: usize,
    packed: *mut u8,
) {
    let places = move |index: usize| {
        // SAFETY: `equal_blocks` asks only for indexes below the count.
        let offset = unsafe { *offsets.get_unchecked(index) };
        direct::<PACK, _>(base.wrapping_offset(offset), packed.wrapping_add(index * width))
    };
    up_to_256_bits(
        #[inline(always)]
        // SAFETY: the caller vouches for the blocks.
        move || unsafe { equal_blocks(width, offsets.len(), places) },
    )
}

/// Copies blocks whose lengths are the differences of `starts`.
pub(super) unsafe fn ragged<const PACK: bool>(
    base: *mut u8,
    offsets: &[isize],
    starts: &[usize],
    packed: *mut u8,
) {
    let packed = packed.wrapping_sub(starts[0]);
    up_to_256_bits(
        #[inline(always)]
        move || {
            for (&offset, ends) in offsets.iter().zip(starts.windows(2)) {
                let (to, from) =
                    direct::<PACK, _>(base.wrapping_offset(offset), packed.wrapping_add(ends[0]));
                // SAFETY: the caller vouches for the blocks.
                unsafe { block(to, from, ends[1] - ends[0]) }
            }
        },
    )
}

/// Copies one block of any length. A word takes one store, since its owner may be waiting to overwrite it.
///
/// # Safety
/// See the module.
#[inline(always)]
pub unsafe fn block(to: *mut u8, from: *const u8, len: usize) {
    // SAFETY: each arm stays within `len` bytes.
    unsafe {
        match len {
            65.. => copy::bytes(to, from, len),
            32.. => both_ends::<32>(to, from, len),
            16.. => both_ends::<16>(to, from, len),
            9.. => both_ends::<8>(to, from, len),
            8 => to.copy_from(from, 8),
            5.. => both_ends::<4>(to, from, len),
            4 => to.copy_from(from, 4),
            3 => to.copy_from(from, 3),
            2 => to.copy_from(from, 2),
            1 => to.copy_from(from, 1),
            0 => {}
        }
    }
}

/// Copies `N` to `2 * N` bytes with two moves that may overlap.
#[inline(always)]
unsafe fn both_ends<const N: usize>(to: *mut u8, from: *const u8, len: usize) {
    // SAFETY: `N <= len`.
    unsafe {
        to.copy_from(from, N);
        to.add(len - N).copy_from(from.add(len - N), N);
    }
}

/// Copies more than 64 bytes a cache line at a time.
#[inline(always)]
unsafe fn lines(to: *mut u8, from: *const u8, len: usize) {
    let mut at = 0;
    // SAFETY: no move passes `len`, which is at least 64.
    unsafe {
        while at < len - 64 {
            to.add(at).copy_from(from.add(at), 64);
            at += 64;
        }
        to.add(len - 64).copy_from(from.add(len - 64), 64);
    }
}

#[inline(always)]
unsafe fn equal_blocks(width: usize, count: usize, places: impl Fn(usize) -> (*mut u8, *mut u8)) {
    macro_rules! each {
        (|$to:ident, $from:ident| $copy:expr) => {
            for index in 0..count {
                let ($to, $from) = places(index);
                // SAFETY: the arm was chosen so that it copies exactly `width` bytes.
                unsafe { $copy }
            }
        };
    }
    match width {
        1 => each!(|to, from| to.copy_from(from, 1)),
        2 => each!(|to, from| to.copy_from(from, 2)),
        3 => each!(|to, from| to.copy_from(from, 3)),
        4 => each!(|to, from| to.copy_from(from, 4)),
        5..8 => each!(|to, from| both_ends::<4>(to, from, width)),
        8 => each!(|to, from| to.copy_from(from, 8)),
        9..16 => each!(|to, from| both_ends::<8>(to, from, width)),
        16 => each!(|to, from| to.copy_from(from, 16)),
        17..32 => each!(|to, from| both_ends::<16>(to, from, width)),
        32 => each!(|to, from| to.copy_from(from, 32)),
        33..64 => each!(|to, from| both_ends::<32>(to, from, width)),
        64 => each!(|to, from| to.copy_from(from, 64)),
        65..=LIBRARY_WIDTH => each!(|to, from| lines(to, from, width)),
        _ => each!(|to, from| copy::bytes(to, from, width)),
    }
}
