//! The predefined datatypes (MPI 5.0, sections 3.2.2 and 6.9.4).

use std::ffi::c_char;

/// How the bits of a number are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Scalar {
    I8,
    I16,
    I32,
    I64,
    I128,
    U8,
    U16,
    U32,
    U64,
    F16,
    Bfloat16,
    F32,
    F64,
    /// C's `long double`: x87's 80 bits on x86-64, else the same as `F128`.
    LongDouble,
    F128,
}

const CHAR: Scalar = if c_char::MIN == 0 { Scalar::U8 } else { Scalar::I8 };

impl Scalar {
    pub(super) const fn size(self) -> u8 {
        use Scalar::*;
        match self {
            I8 | U8 => 1,
            I16 | U16 | F16 | Bfloat16 => 2,
            I32 | U32 | F32 => 4,
            I64 | U64 | F64 => 8,
            I128 | LongDouble | F128 => 16,
        }
    }
}

/// The groups by which the standard says what can be reduced.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Category {
    Integer(Scalar),
    Real(Scalar),
    Complex(Scalar),
    Logical(Scalar),
    /// Data with no arithmetic.
    Opaque(Scalar),
    /// A value and an index, laid out as a C struct.
    Pair(Basic, Basic),
    /// `MPI_LB` and `MPI_UB`, which hold no data.
    Marker,
}

macro_rules! basics {
    ($($basic:ident $name:literal $category:expr,)*) => {
        /// A predefined datatype. `basic as usize` is the index of its handle.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Basic { $($basic,)* }

        const MEASURES: &[(u8, u8)] = &[$(Basic::$basic.measure(),)*];

        impl Basic {
            pub const ALL: &[Basic] = &[$(Basic::$basic,)*];

            /// The constant's name in C.
            pub const fn name(self) -> &'static str {
                match self { $(Basic::$basic => $name,)* }
            }

            pub(super) const fn category(self) -> Category {
                use {Category::*, Scalar::*};
                match self { $(Basic::$basic => $category,)* }
            }
        }
    };
}

basics! {
    Char "MPI_CHAR" Integer(CHAR),
    SignedChar "MPI_SIGNED_CHAR" Integer(I8),
    UnsignedChar "MPI_UNSIGNED_CHAR" Integer(U8),
    Byte "MPI_BYTE" Integer(U8),
    Packed "MPI_PACKED" Opaque(U8),
    Wchar "MPI_WCHAR" Opaque(U32),
    Short "MPI_SHORT" Integer(I16),
    UnsignedShort "MPI_UNSIGNED_SHORT" Integer(U16),
    Int "MPI_INT" Integer(I32),
    Unsigned "MPI_UNSIGNED" Integer(U32),
    Long "MPI_LONG" Integer(I64),
    UnsignedLong "MPI_UNSIGNED_LONG" Integer(U64),
    LongLong "MPI_LONG_LONG_INT" Integer(I64),
    UnsignedLongLong "MPI_UNSIGNED_LONG_LONG" Integer(U64),
    Float "MPI_FLOAT" Real(F32),
    Double "MPI_DOUBLE" Real(F64),
    LongDouble "MPI_LONG_DOUBLE" Real(LongDouble),
    Int8 "MPI_INT8_T" Integer(I8),
    Int16 "MPI_INT16_T" Integer(I16),
    Int32 "MPI_INT32_T" Integer(I32),
    Int64 "MPI_INT64_T" Integer(I64),
    Uint8 "MPI_UINT8_T" Integer(U8),
    Uint16 "MPI_UINT16_T" Integer(U16),
    Uint32 "MPI_UINT32_T" Integer(U32),
    Uint64 "MPI_UINT64_T" Integer(U64),
    Aint "MPI_AINT" Integer(I64),
    Offset "MPI_OFFSET" Integer(I64),
    Count "MPI_COUNT" Integer(I64),
    CBool "MPI_C_BOOL" Logical(U8),
    CFloatComplex "MPI_C_COMPLEX" Complex(F32),
    CDoubleComplex "MPI_C_DOUBLE_COMPLEX" Complex(F64),
    CLongDoubleComplex "MPI_C_LONG_DOUBLE_COMPLEX" Complex(LongDouble),
    CxxBool "MPI_CXX_BOOL" Logical(U8),
    CxxFloatComplex "MPI_CXX_FLOAT_COMPLEX" Complex(F32),
    CxxDoubleComplex "MPI_CXX_DOUBLE_COMPLEX" Complex(F64),
    CxxLongDoubleComplex "MPI_CXX_LONG_DOUBLE_COMPLEX" Complex(LongDouble),
    Float16 "MPIX_C_FLOAT16" Real(F16),
    Bfloat16 "MPIX_BFLOAT16" Real(Bfloat16),
    Character "MPI_CHARACTER" Integer(U8),
    Logical "MPI_LOGICAL" Logical(I32),
    Integer "MPI_INTEGER" Integer(I32),
    Real "MPI_REAL" Real(F32),
    DoublePrecision "MPI_DOUBLE_PRECISION" Real(F64),
    Complex "MPI_COMPLEX" Complex(F32),
    DoubleComplex "MPI_DOUBLE_COMPLEX" Complex(F64),
    Logical1 "MPI_LOGICAL1" Logical(I8),
    Logical2 "MPI_LOGICAL2" Logical(I16),
    Logical4 "MPI_LOGICAL4" Logical(I32),
    Logical8 "MPI_LOGICAL8" Logical(I64),
    Logical16 "MPI_LOGICAL16" Logical(I128),
    Integer1 "MPI_INTEGER1" Integer(I8),
    Integer2 "MPI_INTEGER2" Integer(I16),
    Integer4 "MPI_INTEGER4" Integer(I32),
    Integer8 "MPI_INTEGER8" Integer(I64),
    Integer16 "MPI_INTEGER16" Integer(I128),
    Real2 "MPI_REAL2" Real(F16),
    Real4 "MPI_REAL4" Real(F32),
    Real8 "MPI_REAL8" Real(F64),
    Real16 "MPI_REAL16" Real(F128),
    Complex4 "MPI_COMPLEX4" Complex(F16),
    Complex8 "MPI_COMPLEX8" Complex(F32),
    Complex16 "MPI_COMPLEX16" Complex(F64),
    Complex32 "MPI_COMPLEX32" Complex(F128),
    FloatInt "MPI_FLOAT_INT" Pair(Basic::Float, Basic::Int),
    DoubleInt "MPI_DOUBLE_INT" Pair(Basic::Double, Basic::Int),
    LongInt "MPI_LONG_INT" Pair(Basic::Long, Basic::Int),
    ShortInt "MPI_SHORT_INT" Pair(Basic::Short, Basic::Int),
    TwoInt "MPI_2INT" Pair(Basic::Int, Basic::Int),
    LongDoubleInt "MPI_LONG_DOUBLE_INT" Pair(Basic::LongDouble, Basic::Int),
    TwoInteger "MPI_2INTEGER" Pair(Basic::Integer, Basic::Integer),
    TwoReal "MPI_2REAL" Pair(Basic::Real, Basic::Real),
    TwoDoublePrecision "MPI_2DOUBLE_PRECISION" Pair(Basic::DoublePrecision, Basic::DoublePrecision),
    TwoComplex "MPI_2COMPLEX" Pair(Basic::Complex, Basic::Complex),
    TwoDoubleComplex "MPI_2DOUBLE_COMPLEX" Pair(Basic::DoubleComplex, Basic::DoubleComplex),
    Lb "MPI_LB" Marker,
    Ub "MPI_UB" Marker,
}

impl Basic {
    pub const fn handle(self) -> crate::object::Handle {
        crate::object::Handle::predefined(self as usize)
    }

    /// The pair type of a value and an index, if there is one.
    pub fn pair(value: Basic, index: Basic) -> Option<Basic> {
        Basic::ALL.iter().copied().find(|pair| pair.category() == Category::Pair(value, index))
    }

    /// The single elements that it consists of.
    pub(super) fn parts(self) -> Vec<Basic> {
        match self.category() {
            Category::Pair(value, index) => vec![value, index],
            Category::Marker => Vec::new(),
            _ => vec![self],
        }
    }

    /// Whether it is an integer, a logical or a byte, whose meaning is all in its bits.
    pub const fn is_integral(self) -> bool {
        matches!(self.category(), Category::Integer(_) | Category::Logical(_))
    }

    /// Bytes of data, without a pair's padding.
    #[inline(always)]
    pub const fn size(self) -> usize {
        MEASURES[self as usize].0 as usize
    }

    #[inline(always)]
    pub const fn alignment(self) -> usize {
        MEASURES[self as usize].1 as usize
    }

    /// The distance between neighbours in an array, which only for some pairs exceeds the size.
    #[inline(always)]
    pub const fn extent(self) -> usize {
        (self.size() + self.alignment() - 1) & !(self.alignment() - 1)
    }

    /// The size and the alignment.
    const fn measure(self) -> (u8, u8) {
        match self.category() {
            Category::Integer(s)
            | Category::Real(s)
            | Category::Logical(s)
            | Category::Opaque(s) => (s.size(), s.size()),
            Category::Complex(part) => (2 * part.size(), part.size()),
            Category::Pair(value, index) => {
                let (value, index) = (value.measure(), index.measure());
                (value.0 + index.0, if value.1 > index.1 { value.1 } else { index.1 })
            }
            Category::Marker => (0, 1),
        }
    }
}
