//! Run-time choice of the vector instructions that a kernel is compiled for. A kernel must be
//! `#[inline(always)]`. Other architectures need no choice: their baseline has vectors.

/// For a kernel that streams through long arrays.
#[inline(always)]
pub fn widest(kernel: impl FnOnce()) {
    // Processors with AVX-512 but no VBMI2 lower their clock for it.
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx512vbmi2") {
        #[target_feature(enable = "avx512vbmi2")]
        fn with_avx512(kernel: impl FnOnce()) {
            kernel()
        }
        // SAFETY: this CPU has that extension, and so those that it builds on.
        return unsafe { with_avx512(kernel) };
    }
    up_to_256_bits(kernel)
}

#[inline(always)]
pub fn up_to_256_bits(kernel: impl FnOnce()) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("avx2") {
        #[target_feature(enable = "avx2")]
        fn with_avx2(kernel: impl FnOnce()) {
            kernel()
        }
        // SAFETY: this CPU has AVX2.
        return unsafe { with_avx2(kernel) };
    }
    #[inline(never)]
    fn portable(kernel: impl FnOnce()) {
        kernel()
    }
    portable(kernel)
}
