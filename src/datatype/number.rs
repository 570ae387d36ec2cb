//! The arithmetic of every type that can be reduced. Integers wrap on overflow.

use half::{bf16, f16};

pub(super) trait Number: Copy {
    fn add(self, other: Self) -> Self;
    fn sub(self, other: Self) -> Self;
    fn mul(self, other: Self) -> Self;
    fn less(self, other: Self) -> bool;
    fn is_true(self) -> bool;
    fn from_truth(truth: bool) -> Self;
}

macro_rules! number {
    ($($type:ty),* => |$a:ident, $b:ident| $add:expr, $sub:expr, $mul:expr, $less:expr, $is_true:expr, $from_truth:expr) => {$(
        impl Number for $type {
            #[inline(always)]
            fn add(self, $b: Self) -> Self { let $a = self; $add }
            #[inline(always)]
            fn sub(self, $b: Self) -> Self { let $a = self; $sub }
            #[inline(always)]
            fn mul(self, $b: Self) -> Self { let $a = self; $mul }
            #[inline(always)]
            fn less(self, $b: Self) -> bool { let $a = self; $less }
            #[inline(always)]
            fn is_true(self) -> bool { let $a = self; $is_true }
            #[inline(always)]
            fn from_truth($a: bool) -> Self { $from_truth }
        }
    )*};
}

number!(i8, i16, i32, i64, i128, u8, u16, u32, u64, u128 =>
    |a, b| a.wrapping_add(b), a.wrapping_sub(b), a.wrapping_mul(b), a < b, a != 0, a.into());
number!(f32, f64 => |a, b| a + b, a - b, a * b, a < b, a != 0.0, u8::from(a).into());
// `f32` has over twice their precision, so rounding twice gives the correctly rounded result.
number!(f16, bf16 => |a, b|
    Self::round(a.widen() + b.widen()), Self::round(a.widen() - b.widen()), Self::round(a.widen() * b.widen()),
    a < b, a != Self::ZERO, if a { Self::ONE } else { Self::ZERO });

/// A 16-bit float, whose arithmetic is done in `f32`. The conversions are those that vectorise.
trait Narrow {
    fn widen(self) -> f32;
    /// To nearest, ties to even. A NaN loses its payload, which would depend on the processor.
    fn round(value: f32) -> Self;
}

impl Narrow for f16 {
    #[inline(always)]
    fn widen(self) -> f32 {
        self.to_f32_const()
    }

    #[inline(always)]
    fn round(value: f32) -> f16 {
        f16::from_f32_const(without_payload(value))
    }
}

impl Narrow for bf16 {
    #[inline(always)]
    fn widen(self) -> f32 {
        f32::from_bits(u32::from(self.to_bits()) << 16)
    }

    #[inline(always)]
    fn round(value: f32) -> bf16 {
        // `bf16::from_f32` takes twice as long, for its branches.
        let bits = value.to_bits();
        let rounded = bits.wrapping_add(0x7fff + (bits >> 16 & 1)) >> 16;
        if value.is_nan() { bf16::NAN } else { bf16::from_bits(rounded as u16) }
    }
}

#[inline(always)]
pub(super) fn without_payload(value: f32) -> f32 {
    if value.is_nan() { f32::NAN.copysign(value) } else { value }
}

/// Declares a type whose arithmetic is in `wide_float.c`.
macro_rules! wide_float {
    ($type:ident: $add:ident $sub:ident $mul:ident $less:ident $is_true:ident $from_truth:ident) => {
        #[derive(Clone, Copy)]
        #[repr(transparent)]
        pub(super) struct $type(pub u128);

        unsafe extern "C" {
            safe fn $add(out: &mut $type, a: &$type, b: &$type);
            safe fn $sub(out: &mut $type, a: &$type, b: &$type);
            safe fn $mul(out: &mut $type, a: &$type, b: &$type);
            safe fn $less(a: &$type, b: &$type) -> i32;
            safe fn $is_true(a: &$type) -> i32;
            safe fn $from_truth(out: &mut $type, truth: i32);
        }

        impl $type {
            /// Starts from zeros, since x87 leaves six bytes unwritten.
            fn written_by(write: impl FnOnce(&mut $type)) -> $type {
                let mut out = $type(0);
                write(&mut out);
                out
            }
        }

        number!($type => |a, b|
            Self::written_by(|out| $add(out, &a, &b)), Self::written_by(|out| $sub(out, &a, &b)),
            Self::written_by(|out| $mul(out, &a, &b)), $less(&a, &b) != 0, $is_true(&a) != 0,
            Self::written_by(|out| $from_truth(out, a.into())));
    };
}

wide_float!(LongDouble: stride_long_double_add stride_long_double_sub stride_long_double_mul
    stride_long_double_less stride_long_double_is_true stride_long_double_from_truth);
wide_float!(Quad: stride_quad_add stride_quad_sub stride_quad_mul
    stride_quad_less stride_quad_is_true stride_quad_from_truth);

unsafe extern "C" {
    safe fn stride_long_double_to_quad(out: &mut Quad, a: &LongDouble);
    safe fn stride_quad_to_long_double(out: &mut LongDouble, a: &Quad);
}

impl From<LongDouble> for Quad {
    fn from(value: LongDouble) -> Quad {
        Quad::written_by(|out| stride_long_double_to_quad(out, &value))
    }
}

impl From<Quad> for LongDouble {
    fn from(value: Quad) -> LongDouble {
        LongDouble::written_by(|out| stride_quad_to_long_double(out, &value))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_survive_widening_and_ties_round_to_even() {
        let widen = |bits| f16::from_bits(bits).widen();
        for bits in 0..f16::INFINITY.to_bits() {
            let (value, next) = (widen(bits), widen(bits + 1).min(65536.0));
            assert_eq!(f16::round(-value).to_bits(), bits | 0x8000);
            assert_eq!(f16::round((value + next) / 2.0).to_bits(), bits + bits % 2);
        }
        assert_eq!([widen(0x3c00), widen(1)], [1.0, 1.0 / 16_777_216.0]);
        assert_eq!(bf16::round(257.0).add(bf16::round(3.0)).widen(), 260.0);
    }

    #[test]
    fn a_nan_loses_its_payload() {
        let nan = f32::from_bits(0xffff_0000);
        assert_eq!([f16::round(nan).to_bits(), bf16::round(nan).to_bits()], [0xfe00, 0x7fc0]);
    }
}
