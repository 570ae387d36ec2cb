//! Kinds that are integers in C. Those with two types are wider in the `_c` form of a function.

use crate::ffi::prelude::*;
use stride::error::coldly;
use stride::progress;

const NOT_NEGATIVE: &str = "it cannot be negative";

#[inline(always)]
fn unsigned(raw: isize, parameter: Parameter, class: Class) -> Result<usize> {
    if raw < 0 { Err(parameter.rejects(class, raw, NOT_NEGATIVE)) } else { Ok(raw as usize) }
}

#[inline(always)]
fn signed<T: TryFrom<usize>>(value: usize) -> Result<T> {
    T::try_from(value)
        .map_err(|_| coldly(move || error!(ValueTooLarge, "the result, {value}, does not fit")))
}

kind! {
    /// Any `int`: a key, an error code, or constants that the body compares by name.
    Int(c_int) -> c_int,
    decode: |raw, _| Ok(raw),
    encode: |value| Ok(value),
}

kind! {
    /// A Boolean, which is a `LOGICAL` in Fortran.
    Flag(c_int) -> bool,
    decode: |raw, _| Ok(raw != 0),
    encode: |flag| Ok(flag.into()),
}

kind! {
    /// An `int` that cannot be negative and counts no data, such as `ndims`.
    Natural(c_int) -> usize,
    decode: |raw, parameter| unsigned(raw as isize, parameter, Class::Arg),
    encode: |value| signed(value),
}

kind! {
    /// A position in an array of requests, which Fortran counts from 1.
    Index(c_int) -> usize,
    decode: |raw, parameter| unsigned(raw as isize, parameter, Class::Arg),
    encode: |value| signed(value),
}

kind! {
    Count(c_int | MPI_Count) -> usize,
    decode: |raw, parameter| unsigned(raw, parameter, Class::Count),
    encode: |value| signed(value),
}

kind! {
    /// A count that is large in every form.
    LargeCount(MPI_Count) -> usize,
    decode: |raw, parameter| unsigned(raw, parameter, Class::Count),
    encode: |value| signed(value),
}

kind! {
    /// The size of, or a position in, a buffer of external32 data.
    ByteCount(MPI_Aint | MPI_Count) -> usize,
    decode: |raw, parameter| unsigned(raw, parameter, Class::Count),
    encode: |value| signed(value),
}

kind! {
    /// Bytes of memory, as of a window.
    Size(MPI_Aint) -> usize,
    decode: |raw, parameter| unsigned(raw, parameter, Class::Size),
    encode: |value| signed(value),
}

kind! {
    /// A displacement of a collective, or a window's displacement unit.
    Displacement(c_int | MPI_Aint) -> isize,
    decode: |raw, _| Ok(raw),
    encode: |value| Ok(value),
}

kind! {
    /// A stride or displacement of a datatype, in items.
    ItemOffset(c_int | MPI_Count) -> isize,
    decode: |raw, _| Ok(raw),
    encode: |value| Ok(value),
}

kind! {
    /// A stride, displacement, bound or extent of a datatype, in bytes.
    ByteOffset(MPI_Aint | MPI_Count) -> isize,
    decode: |raw, _| Ok(raw),
    encode: |value| Ok(value),
}

kind! {
    /// A signed number that is large in every form.
    LargeOffset(MPI_Count) -> isize,
    decode: |raw, _| Ok(raw),
    encode: |value| Ok(value),
}

kind! {
    Address(MPI_Aint) -> isize,
    decode: |raw, _| Ok(raw),
    encode: |value| Ok(value),
}

kind! {
    /// A position in a file, or its size.
    Offset(MPI_Offset) -> i64,
    decode: |raw, _| Ok(raw as i64),
    encode: |value| Ok(value as isize),
}

kind! {
    /// Whether the `_c` form was called. C passes nothing for it.
    IsLarge(()) -> bool,
    decode: |(), parameter| Ok(parameter.large),
}

kind! {
    /// A rank that must name a process. The engine compares ranks with the size of the group.
    Member(c_int) -> usize,
    decode: |raw, parameter| unsigned(raw as isize, parameter, Class::Rank),
    encode: |value| signed(value),
}

kind! {
    /// A rank, or `None` for `MPI_PROC_NULL`.
    Rank(c_int) -> Option<usize>,
    decode: |raw, parameter| match raw {
        0.. => Ok(Some(raw as usize)),
        MPI_PROC_NULL => Ok(None),
        _ => Err(parameter.rejects(Class::Rank, raw as isize, "it must be a rank or MPI_PROC_NULL")),
    },
    encode: |rank| rank.map_or(Ok(MPI_PROC_NULL), signed),
}

/// Where a rooted collective's data comes from or goes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RootRank {
    Rank(usize),
    /// `MPI_ROOT`: this process, on an inter-communicator.
    Here,
    /// `MPI_PROC_NULL`: another process of this group, on an inter-communicator.
    Neighbor,
}

kind! {
    Root(c_int) -> RootRank,
    decode: |raw, parameter| match raw {
        0.. => Ok(RootRank::Rank(raw as usize)),
        MPI_ROOT => Ok(RootRank::Here),
        MPI_PROC_NULL => Ok(RootRank::Neighbor),
        _ => Err(parameter.rejects(Class::Root, raw as isize, "it must be a rank")),
    },
}

kind! {
    Tag(c_int) -> i32,
    decode: |raw, parameter| unsigned(raw as isize, parameter, Class::Tag).map(|_| raw),
}

kind! {
    /// The other end of a message, as the engine writes it: a rank, `PROC_NULL` or `ANY_SOURCE`.
    Partner(c_int) -> i32,
    decode: |raw, parameter| match raw {
        0.. => Ok(raw),
        MPI_PROC_NULL => Ok(progress::PROC_NULL),
        MPI_ANY_SOURCE => Ok(progress::ANY_SOURCE),
        _ => Err(parameter.rejects(Class::Rank, raw as isize, "no rank is negative")),
    },
}

kind! {
    /// A tag, or the engine's `ANY_TAG`.
    WantedTag(c_int) -> i32,
    decode: |raw, parameter| match raw {
        0.. => Ok(raw),
        MPI_ANY_TAG => Ok(progress::ANY_TAG),
        _ => Err(parameter.rejects(Class::Tag, raw as isize, "it must be a tag or MPI_ANY_TAG")),
    },
}

macro_rules! may_be_undefined {
    ($($kind:ty),*) => {$(
        impl Nullable for $kind {
            fn null() -> Self::C {
                MPI_UNDEFINED as Self::C
            }
        }
    )*};
}

may_be_undefined!(Int, Natural, Index, Count, LargeCount, ByteCount, ByteOffset, Member);
