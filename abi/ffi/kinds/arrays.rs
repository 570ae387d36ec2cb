//! Arrays. Another argument gives the length, so the body passes it, and it must be the one that
//! the standard names. Nothing is checked or touched until then.

use super::wrappers::Place;
use crate::ffi::prelude::*;
use std::marker::PhantomData;
use stride::base::memory;

pub struct Array<K: Kind>(Place<K>);

impl<K: Kind> Kind for Array<K> {
    type C = *const K::C;
    type Large = *const K::Large;
    type Value = Array<K>;

    #[inline(always)]
    fn widen(raw: Self::C) -> Self::Large {
        raw.cast()
    }

    #[inline(always)]
    unsafe fn decode(raw: Self::Large, parameter: Parameter) -> Result<Array<K>> {
        Ok(Array(Place { pointer: raw.cast_mut(), parameter }))
    }
}

impl<K: Kind> Array<K> {
    /// For comparing with `MPI_UNWEIGHTED`, `MPI_ERRCODES_IGNORE` and the like.
    pub fn address(&self) -> usize {
        self.0.pointer as usize
    }

    #[inline(always)]
    pub fn get(&self, index: usize) -> Result<K::Value> {
        self.0.parameter.non_null(self.0.pointer)?;
        // SAFETY: the standard obliges the caller to pass as many elements as the body uses.
        unsafe { K::decode(self.0.read(index), self.0.parameter) }
            .map_err(|error| in_element(error, index))
    }

    pub fn read(&self, length: usize) -> Result<Vec<K::Value>> {
        let mut values =
            memory::with_capacity(length, format_args!("elements of {}", self.0.parameter))?;
        for index in 0..length {
            values.push(self.get(index)?);
        }
        Ok(values)
    }
}

#[cold]
fn in_element(error: Error, index: usize) -> Error {
    Error::new(error.class(), format_args!("element {index} of {}", error.message()))
}

pub struct OutArray<K: Kind>(Array<K>);

impl<K: Kind> Kind for OutArray<K> {
    type C = *mut K::C;
    type Large = *mut K::Large;
    type Value = OutArray<K>;

    #[inline(always)]
    fn widen(raw: Self::C) -> Self::Large {
        raw.cast()
    }

    #[inline(always)]
    unsafe fn decode(raw: Self::Large, parameter: Parameter) -> Result<OutArray<K>> {
        Ok(OutArray(Array(Place { pointer: raw, parameter })))
    }
}

impl<K: Output> OutArray<K> {
    #[inline(always)]
    pub fn set(&self, index: usize, value: K::Value) -> Result<()> {
        let place = &self.0.0;
        place.parameter.non_null(place.pointer)?;
        // SAFETY: the standard obliges the caller to pass as many elements as the body uses.
        unsafe { place.write(index, K::encode(value)?) }
    }

    pub fn write(&self, values: impl IntoIterator<Item = K::Value>) -> Result<()> {
        values.into_iter().enumerate().try_for_each(|(index, value)| self.set(index, value))
    }
}

impl<K: Kind> std::ops::Deref for OutArray<K> {
    type Target = Array<K>;

    #[inline(always)]
    fn deref(&self) -> &Array<K> {
        &self.0
    }
}

/// An array that is read, and that C does not declare `const`.
pub struct InOutArray<K>(PhantomData<K>);

impl<K: Kind> Kind for InOutArray<K> {
    type C = *mut K::C;
    type Large = *mut K::Large;
    type Value = OutArray<K>;

    #[inline(always)]
    fn widen(raw: Self::C) -> Self::Large {
        raw.cast()
    }

    #[inline(always)]
    unsafe fn decode(raw: Self::Large, parameter: Parameter) -> Result<OutArray<K>> {
        // SAFETY: the same promise.
        unsafe { OutArray::decode(raw, parameter) }
    }
}

kind! {
    /// The first rank, the last and the stride, as `MPI_Group_range_incl` takes them.
    RankRange([c_int; 3]) -> [c_int; 3],
    decode: |raw, _| Ok(raw),
}
