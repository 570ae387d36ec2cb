//! The kernels of the predefined operations (MPI 5.0, sections 6.9.2 and 6.9.4).

use super::BuiltinOp;
use super::basic::{Basic, Category, Scalar};
use super::number::{LongDouble, Number, Quad, without_payload};
use crate::base::simd::widest;
use half::slice::HalfFloatSliceExt;
use half::{bf16, f16};
use std::ops::{BitAnd, BitOr, BitXor};

type Function = unsafe fn(out: *mut u8, left: *const u8, right: *const u8, bytes: usize);

/// Calls a generic function for the Rust type of a floating-point scalar.
macro_rules! for_float {
    ($scalar:expr, $function:ident($op:expr)) => {
        match $scalar {
            Scalar::F16 => $function::<f16>($op),
            Scalar::Bfloat16 => $function::<bf16>($op),
            Scalar::F32 => $function::<f32>($op),
            Scalar::F64 => $function::<f64>($op),
            Scalar::LongDouble => $function::<LongDouble>($op),
            _ => $function::<Quad>($op),
        }
    };
}

/// One operation on arrays of one basic type.
#[derive(Clone, Copy, Debug)]
pub struct Kernel {
    function: Function,
    width: usize,
}

impl Kernel {
    /// Bytes from one element to the next.
    #[inline(always)]
    pub fn width(self) -> usize {
        self.width
    }

    /// `out = left op right`, element by element.
    ///
    /// # Safety
    /// All three are valid for `bytes` bytes, a multiple of the width, at any alignment. `out` is
    /// one of the operands or overlaps neither.
    #[inline(always)]
    pub unsafe fn apply(self, out: *mut u8, left: *const u8, right: *const u8, bytes: usize) {
        // SAFETY: the caller's promise is the function's condition.
        unsafe { (self.function)(out, left, right, bytes) }
    }

    pub(super) fn find(op: BuiltinOp, basic: Basic) -> Option<Kernel> {
        let function: Function = match (op, basic.category()) {
            (_, Category::Marker) => return None,
            (BuiltinOp::Replace, _) => operand::<true>,
            (BuiltinOp::NoOp, _) => operand::<false>,
            (_, Category::Integer(scalar)) => integer(op, scalar)?,
            (BuiltinOp::Land | BuiltinOp::Lor | BuiltinOp::Lxor, Category::Logical(scalar)) => {
                integer(op, scalar)?
            }
            (BuiltinOp::Sum, Category::Real(Scalar::F16) | Category::Complex(Scalar::F16)) => {
                halves::<false>
            }
            (BuiltinOp::Prod, Category::Real(Scalar::F16)) => halves::<true>,
            (_, Category::Real(scalar)) => for_float!(scalar, real(op))?,
            (_, Category::Complex(scalar)) => for_float!(scalar, complex(op))?,
            (BuiltinOp::Minloc, _) => located::<false>(basic)?,
            (BuiltinOp::Maxloc, _) => located::<true>(basic)?,
            _ => return None,
        };
        Some(Kernel { function, width: basic.extent() })
    }
}

/// The kernel that combines two elements of a type by this expression.
macro_rules! kernel {
    ($type:ty, |$a:pat_param, $b:pat_param| $result:expr) => {
        Some(|out, left, right, bytes| {
            // SAFETY: this is a `Function`, whose callers promise what `elementwise` needs.
            unsafe {
                elementwise::<$type>(
                    out,
                    left,
                    right,
                    bytes,
                    #[inline(always)]
                    |$a, $b| $result,
                )
            }
        })
    };
}

fn integer(op: BuiltinOp, scalar: Scalar) -> Option<Function> {
    // Only comparisons depend on the sign.
    match (matches!(op, BuiltinOp::Max | BuiltinOp::Min), scalar) {
        (true, Scalar::I8) => extreme::<i8>(op),
        (true, Scalar::I16) => extreme::<i16>(op),
        (true, Scalar::I32) => extreme::<i32>(op),
        (true, Scalar::I64) => extreme::<i64>(op),
        (true, Scalar::I128) => extreme::<i128>(op),
        _ => match scalar.size() {
            1 => unsigned::<u8>(op),
            2 => unsigned::<u16>(op),
            4 => unsigned::<u32>(op),
            8 => unsigned::<u64>(op),
            _ => unsigned::<u128>(op),
        },
    }
}

fn unsigned<T: Number + BitAnd<Output = T> + BitOr<Output = T> + BitXor<Output = T>>(
    op: BuiltinOp,
) -> Option<Function> {
    match op {
        BuiltinOp::Band => kernel!(T, |a, b| a & b),
        BuiltinOp::Bor => kernel!(T, |a, b| a | b),
        BuiltinOp::Bxor => kernel!(T, |a, b| a ^ b),
        _ => real::<T>(op),
    }
}

fn real<T: Number>(op: BuiltinOp) -> Option<Function> {
    match op {
        BuiltinOp::Sum => kernel!(T, |a, b| a.add(b)),
        BuiltinOp::Prod => kernel!(T, |a, b| a.mul(b)),
        BuiltinOp::Land => kernel!(T, |a, b| T::from_truth(a.is_true() & b.is_true())),
        BuiltinOp::Lor => kernel!(T, |a, b| T::from_truth(a.is_true() | b.is_true())),
        BuiltinOp::Lxor => kernel!(T, |a, b| T::from_truth(a.is_true() ^ b.is_true())),
        _ => extreme::<T>(op),
    }
}

fn extreme<T: Number>(op: BuiltinOp) -> Option<Function> {
    match op {
        BuiltinOp::Max => kernel!(T, |a, b| if b.less(a) { a } else { b }),
        BuiltinOp::Min => kernel!(T, |a, b| if a.less(b) { a } else { b }),
        _ => None,
    }
}

fn complex<T: Number>(op: BuiltinOp) -> Option<Function> {
    match op {
        BuiltinOp::Sum => real::<T>(op),
        BuiltinOp::Prod => {
            kernel!([T; 2], |[a, b], [c, d]| [a.mul(c).sub(b.mul(d)), a.mul(d).add(b.mul(c))])
        }
        _ => None,
    }
}

fn located<const MAX: bool>(pair: Basic) -> Option<Function> {
    Some(match pair {
        Basic::FloatInt => pairs::<MAX, f32, i32>,
        Basic::DoubleInt => pairs::<MAX, f64, i32>,
        Basic::LongInt => pairs::<MAX, i64, i32>,
        Basic::ShortInt => pairs::<MAX, i16, i32>,
        Basic::TwoInt | Basic::TwoInteger => pairs::<MAX, i32, i32>,
        Basic::LongDoubleInt => pairs::<MAX, LongDouble, i32>,
        Basic::TwoReal => pairs::<MAX, f32, f32>,
        Basic::TwoDoublePrecision => pairs::<MAX, f64, f64>,
        _ => return None,
    })
}

/// Reads a group of both operands before it writes any result, so that the compiler may use
/// vectors although `out` can be an operand.
#[inline(always)]
unsafe fn elementwise<T: Copy>(
    out: *mut u8,
    left: *const u8,
    right: *const u8,
    bytes: usize,
    combine: impl Fn(T, T) -> T + Copy,
) {
    const GROUP: usize = 16;
    let (out, left, right, count) =
        (out.cast::<T>(), left.cast::<T>(), right.cast::<T>(), bytes / size_of::<T>());
    let grouped = if size_of::<T>() < 16 { count - count % GROUP } else { 0 };
    // SAFETY: every index is below `count`.
    unsafe {
        if grouped > 0 {
            widest(
                #[inline(always)]
                move || {
                    for at in (0..grouped).step_by(GROUP) {
                        let mut group = left.add(at).cast::<[T; GROUP]>().read_unaligned();
                        for (lane, element) in group.iter_mut().enumerate() {
                            *element = combine(*element, right.add(at + lane).read_unaligned());
                        }
                        out.add(at).cast::<[T; GROUP]>().write_unaligned(group);
                        // Or the compiler makes vectors across the groups, with slow gathers.
                        std::hint::black_box(());
                    }
                },
            );
        }
        for at in grouped..count {
            out.add(at).write_unaligned(combine(
                left.add(at).read_unaligned(),
                right.add(at).read_unaligned(),
            ));
        }
    }
}

/// Sums or products of `f16`s. `half` converts slices with the CPU's own instructions, which is
/// three times as fast as [`elementwise`].
unsafe fn halves<const PRODUCT: bool>(
    out: *mut u8,
    left: *const u8,
    right: *const u8,
    bytes: usize,
) {
    const GROUP: usize = 64;
    let (mut narrow, mut wide) = ([f16::ZERO; GROUP], [[0.0; GROUP]; 2]);
    for at in (0..bytes).step_by(size_of_val(&narrow)) {
        let count = GROUP.min((bytes - at) / size_of::<f16>());
        let (narrow, [a, b]) = (&mut narrow[..count], wide.each_mut().map(|it| &mut it[..count]));
        let len = size_of_val(narrow);
        for (from, to) in [(left, &mut *a), (right, &mut *b)] {
            // SAFETY: the group lies in the operand.
            unsafe { from.add(at).copy_to_nonoverlapping(narrow.as_mut_ptr().cast(), len) };
            narrow.convert_to_f32_slice(to);
        }
        for (a, b) in a.iter_mut().zip(b) {
            *a = without_payload(if PRODUCT { *a * *b } else { *a + *b });
        }
        narrow.convert_from_f32_slice(a);
        // SAFETY: the group lies in `out`.
        unsafe { out.add(at).copy_from_nonoverlapping(narrow.as_ptr().cast(), len) };
    }
}

/// Touches no padding, which after the last pair may not be the user's memory.
unsafe fn pairs<const MAX: bool, V: Number, I: Number>(
    out: *mut u8,
    left: *const u8,
    right: *const u8,
    bytes: usize,
) {
    let field = size_of::<V>().max(size_of::<I>());
    for at in (0..bytes).step_by(2 * field) {
        // SAFETY: both fields lie in the pair at `at`.
        unsafe {
            let read = |from: *const u8| {
                (
                    from.add(at).cast::<V>().read_unaligned(),
                    from.add(at + field).cast::<I>().read_unaligned(),
                )
            };
            let (a, b) = (read(left), read(right));
            let (a_wins, b_wins) =
                if MAX { (b.0.less(a.0), a.0.less(b.0)) } else { (a.0.less(b.0), b.0.less(a.0)) };
            let (value, index) = if a_wins || !b_wins && a.1.less(b.1) { a } else { b };
            out.add(at).cast::<V>().write_unaligned(value);
            out.add(at + field).cast::<I>().write_unaligned(index);
        }
    }
}

/// The target of an accumulation is the left operand, and the origin's data the right.
unsafe fn operand<const RIGHT: bool>(
    out: *mut u8,
    left: *const u8,
    right: *const u8,
    bytes: usize,
) {
    let chosen = if RIGHT { right } else { left };
    if chosen != out {
        // SAFETY: both are valid for `bytes` bytes.
        unsafe { out.copy_from(chosen, bytes) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn halves_in_groups_have_the_bits_of_single_ones() {
        let mut random = fastrand::Rng::with_seed(1);
        let left: Vec<f16> = (1..=u16::MAX).map(f16::from_bits).collect();
        // Of two NaNs either may give its sign.
        let numbers = std::iter::repeat_with(|| f16::from_bits(random.u16(..)));
        let right: Vec<f16> = numbers.filter(|it| !it.is_nan()).take(left.len()).collect();
        let sum: fn(f16, f16) -> f16 = Number::add;
        for (op, single) in [(BuiltinOp::Sum, sum), (BuiltinOp::Prod, Number::mul)] {
            let (kernel, mut out) = (Kernel::find(op, Basic::Real2).unwrap(), left.clone());
            let at = out.as_mut_ptr().cast();
            // SAFETY: both arrays have that many bytes.
            unsafe { kernel.apply(at, at, right.as_ptr().cast(), size_of_val(&left[..])) };
            for ((&a, &b), result) in left.iter().zip(&right).zip(out) {
                assert_eq!(result.to_bits(), single(a, b).to_bits(), "{a} {} {b}", op.name());
            }
        }
    }
}
