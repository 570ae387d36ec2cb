//! Run-time choice of the vector instructions that a kernel is compiled for.

/// Runs `kernel`, which must be `#[inline(always)]`, with the widest vectors that this CPU has.
/// Other architectures need no choice: their baseline has vectors.
#[inline(always)]
pub(super) fn widest(kernel: impl FnOnce()) {
    #[cfg(target_arch = "x86_64")]
    if std::arch::is_x86_feature_detected!("avx2") {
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
