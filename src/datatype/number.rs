//! The arithmetic of every type that can be reduced. Integers wrap on overflow.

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
number!(Half, Bfloat16 => |a, b|
    Self::round(a.widen() + b.widen()), Self::round(a.widen() - b.widen()), Self::round(a.widen() * b.widen()),
    a.widen() < b.widen(), a.widen() != 0.0, Self::round(u8::from(a).into()));

/// IEEE 754's binary16.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Half(u16);

impl Half {
    /// 2^112, which the exponent biases of `f32` and this type differ by.
    const REBIAS: f32 = f32::from_bits(0x7780_0000);
    const INFINITY: u16 = 0x7c00;

    fn widen(self) -> f32 {
        let (sign, bits) = (u32::from(self.0 & 0x8000) << 16, u32::from(self.0 & 0x7fff) << 13);
        let finite = self.0 & Half::INFINITY != Half::INFINITY;
        let magnitude = if finite {
            (f32::from_bits(bits) * Half::REBIAS).to_bits()
        } else {
            bits | 0x7f80_0000
        };
        f32::from_bits(sign | magnitude)
    }

    fn round(value: f32) -> Half {
        let magnitude = match value.abs() {
            65520.0.. => Half::INFINITY,
            // Below the least normal number, steps are 2^-24.
            small @ ..6.103_515_6e-5 => (small * 16_777_216.0).round_ties_even() as u16,
            nan if nan.is_nan() => 0x7e00,
            normal => round_off(normal.to_bits() - (112 << 23), 13),
        };
        Half((value.to_bits() >> 16) as u16 & 0x8000 | magnitude)
    }
}

/// The upper half of an `f32`.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub(super) struct Bfloat16(u16);

impl Bfloat16 {
    fn widen(self) -> f32 {
        f32::from_bits(u32::from(self.0) << 16)
    }

    fn round(value: f32) -> Bfloat16 {
        Bfloat16(if value.is_nan() { 0x7fc0 } else { round_off(value.to_bits(), 16) })
    }
}

/// Drops the low `bits` bits, rounding to nearest and ties to even.
fn round_off(value: u32, bits: u32) -> u16 {
    ((value + (1 << (bits - 1)) - 1 + (value >> bits & 1)) >> bits) as u16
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
        for bits in 0..Half::INFINITY {
            let (value, next) = (Half(bits).widen(), Half(bits + 1).widen().min(65536.0));
            assert_eq!(Half::round(-value).0, bits | 0x8000);
            assert_eq!(Half::round((value + next) / 2.0).0, bits + bits % 2);
        }
        assert_eq!([Half(0x3c00).widen(), Half(1).widen()], [1.0, 1.0 / 16_777_216.0]);
        assert!(Half::round(f32::NAN).widen().is_nan());
        assert_eq!(Bfloat16::round(257.0).add(Bfloat16::round(3.0)).widen(), 260.0);
    }
}
