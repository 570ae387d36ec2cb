//! Translates between the engine's handles and those of C, whatever the ABI.

use crate::abi::{self, Fixed};
use std::ffi::c_int;
use stride::object::Handle;

/// A family of handles. `values/handles.rs` lists them.
pub trait Encoded {
    /// Keeps families apart, so that a group passed as a communicator is an error.
    const FAMILY: u32;
    const NULL: Fixed;
    const NULL_NAME: &'static str;
    /// In the order of the engine's indexes.
    const PREDEFINED: &'static [Fixed];
}

/// The C type of a handle: an `int` or a pointer.
pub trait RawHandle: Copy {
    fn bits(self) -> usize;
    fn from_bits(bits: usize) -> Self;
}

impl RawHandle for c_int {
    #[inline(always)]
    fn bits(self) -> usize {
        self as u32 as usize
    }

    #[inline(always)]
    fn from_bits(bits: usize) -> c_int {
        bits as c_int
    }
}

impl RawHandle for usize {
    #[inline(always)]
    fn bits(self) -> usize {
        self
    }

    #[inline(always)]
    fn from_bits(bits: usize) -> usize {
        bits
    }
}

/// `None` for the null handle and for bits that are no handle of this family.
#[inline(always)]
pub fn decode<K: Encoded>(bits: usize) -> Option<Handle> {
    let index = match K::PREDEFINED.len() {
        0..=3 => K::PREDEFINED.iter().position(|fixed| fixed.bits() == bits),
        _ => Some(abi::candidate::<K>(bits))
            .filter(|&index| K::PREDEFINED.get(index).is_some_and(|fixed| fixed.bits() == bits)),
    };
    let is_dynamic = bits >> Handle::BITS == abi::dynamic_prefix(K::FAMILY) >> Handle::BITS;
    index.map(Handle::predefined).or_else(|| is_dynamic.then(|| Handle::from_bits(bits as u32)))
}

#[inline(always)]
pub fn encode<K: Encoded, C: RawHandle>(handle: Handle) -> C {
    C::from_bits(match K::PREDEFINED.get(handle.bits() as usize) {
        Some(fixed) => fixed.bits(),
        None => abi::dynamic_prefix(K::FAMILY) | handle.bits() as usize,
    })
}

#[inline(always)]
pub fn null<K: Encoded, C: RawHandle>() -> C {
    C::from_bits(K::NULL.bits())
}

fn all_fixed<K: Encoded>() -> impl Iterator<Item = Fixed> {
    std::iter::once(K::NULL).chain(K::PREDEFINED.iter().copied())
}

/// The handle as Fortran and `MPI_Comm_toint` give it.
pub fn to_integer<K: Encoded>(raw: impl RawHandle) -> c_int {
    let fixed = all_fixed::<K>().find(|fixed| fixed.bits() == raw.bits());
    fixed.map_or(raw.bits() as c_int, Fixed::integer)
}

pub fn from_integer<K: Encoded, C: RawHandle>(integer: c_int) -> C {
    let fixed = all_fixed::<K>().find(|fixed| fixed.integer() == integer);
    let upper_half = abi::dynamic_prefix(K::FAMILY) & !(u32::MAX as usize);
    C::from_bits(fixed.map_or(upper_half | integer.bits(), Fixed::bits))
}
