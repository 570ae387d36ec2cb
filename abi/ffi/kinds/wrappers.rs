//! Kinds that give another kind a direction, or change when it is checked.

use crate::ffi::boundary::Owner;
use crate::ffi::encoding::{Encoded, RawHandle};
use crate::ffi::prelude::*;
use std::marker::PhantomData;

/// A place of the caller's that holds a `K`, in the width of the form that was called.
pub(super) struct Place<K: Kind> {
    pub pointer: *mut K::Large,
    pub parameter: Parameter,
}

impl<K: Kind> Place<K> {
    #[inline(always)]
    fn is_wide(&self) -> bool {
        size_of::<K::C>() == size_of::<K::Large>() || self.parameter.large
    }

    /// # Safety
    /// The caller's memory holds more than `index` values.
    #[inline(always)]
    pub unsafe fn read(&self, index: usize) -> K::Large {
        // SAFETY: as promised. Fortran and packed structures give no alignment.
        unsafe {
            match self.is_wide() {
                true => self.pointer.add(index).read_unaligned(),
                false => K::widen(self.pointer.cast::<K::C>().add(index).read_unaligned()),
            }
        }
    }

    /// # Safety
    /// The caller's memory has room for more than `index` values.
    #[inline(always)]
    pub unsafe fn write(&self, index: usize, raw: K::Large) -> Result<()>
    where
        K: Output,
    {
        if self.is_wide() {
            // SAFETY: as promised.
            unsafe { self.pointer.add(index).write_unaligned(raw) };
        } else {
            let narrow = K::narrow(raw).ok_or_else(|| too_large(self.parameter))?;
            // SAFETY: as promised.
            unsafe { self.pointer.cast::<K::C>().add(index).write_unaligned(narrow) };
        }
        Ok(())
    }
}

#[cold]
fn too_large(parameter: Parameter) -> Error {
    error!(ValueTooLarge, "the value of {parameter} does not fit an int")
        .with_hint("call the function's large-count form, whose name ends in _c")
}

/// A result. The pointer is checked before the body runs.
pub struct Out<K: Kind>(Place<K>);

impl<K: Kind> Kind for Out<K> {
    type C = *mut K::C;
    type Large = *mut K::Large;
    type Value = Out<K>;

    #[inline(always)]
    fn widen(raw: Self::C) -> Self::Large {
        raw.cast()
    }

    #[inline(always)]
    unsafe fn decode(raw: Self::Large, parameter: Parameter) -> Result<Out<K>> {
        Ok(Out(Place { pointer: parameter.non_null(raw)?, parameter }))
    }
}

impl<K: Output> Out<K> {
    #[inline(always)]
    pub fn set(&self, value: K::Value) -> Result<()> {
        // SAFETY: `decode` was promised a place for one value.
        unsafe { self.0.write(0, K::encode(value)?) }
    }

    /// Stores the null handle, or `MPI_UNDEFINED`.
    #[inline(always)]
    pub fn clear(&self)
    where
        K: Nullable,
    {
        // SAFETY: `decode` was promised a place for one value. The null value fits either width.
        let _ = unsafe { self.0.write(0, K::widen(K::null())) };
    }
}

/// An argument that the call may change, such as the handle that `MPI_Comm_free` clears.
pub struct InOut<K: Kind>(Out<K>);

impl<K: Kind> Kind for InOut<K> {
    type C = *mut K::C;
    type Large = *mut K::Large;
    type Value = InOut<K>;

    #[inline(always)]
    fn widen(raw: Self::C) -> Self::Large {
        raw.cast()
    }

    #[inline(always)]
    unsafe fn decode(raw: Self::Large, parameter: Parameter) -> Result<InOut<K>> {
        // SAFETY: the same promise.
        unsafe { Out::decode(raw, parameter) }.map(InOut)
    }

    unsafe fn owner(raw: Self::Large) -> Owner {
        // SAFETY: the pointer is null or valid, and handles have one width.
        unsafe { raw.as_ref().map_or(Owner::Unknown, |&handle| K::owner(handle)) }
    }
}

impl<K: Kind> InOut<K> {
    #[inline(always)]
    pub fn get(&self) -> Result<K::Value> {
        // SAFETY: `decode` was promised one value.
        unsafe { K::decode(self.0.0.read(0), self.0.0.parameter) }
    }
}

impl<K: Kind> std::ops::Deref for InOut<K> {
    type Target = Out<K>;

    #[inline(always)]
    fn deref(&self) -> &Out<K> {
        &self.0
    }
}

/// `None` stands for the null handle or `MPI_UNDEFINED`, which also replaces a result too large
/// for an `int`.
pub struct Maybe<K>(PhantomData<K>);

impl<K: Nullable> Kind for Maybe<K> {
    type C = K::C;
    type Large = K::Large;
    type Value = Option<K::Value>;

    #[inline(always)]
    fn widen(raw: K::C) -> K::Large {
        K::widen(raw)
    }

    #[inline(always)]
    unsafe fn decode(raw: K::Large, parameter: Parameter) -> Result<Self::Value> {
        if raw == K::widen(K::null()) {
            return Ok(None);
        }
        // SAFETY: the same promise.
        unsafe { K::decode(raw, parameter) }.map(Some)
    }

    unsafe fn owner(raw: K::Large) -> Owner {
        // SAFETY: the same promise.
        unsafe { K::owner(raw) }
    }
}

impl<K: Nullable + Output> Output for Maybe<K> {
    #[inline(always)]
    fn encode(value: Self::Value) -> Result<K::Large> {
        value.map_or(Ok(K::widen(K::null())), K::encode)
    }

    #[inline(always)]
    fn narrow(raw: K::Large) -> Option<K::C> {
        K::narrow(raw).or(Some(K::null()))
    }
}

impl<K: Nullable> Nullable for Maybe<K> {
    #[inline(always)]
    fn null() -> K::C {
        K::null()
    }
}

/// Checked only when the body asks, as for an argument that matters only at the root.
pub struct Unchecked<K: Kind>(K::Large, Parameter);

impl<K: Kind> Kind for Unchecked<K> {
    type C = K::C;
    type Large = K::Large;
    type Value = Unchecked<K>;

    #[inline(always)]
    fn widen(raw: K::C) -> K::Large {
        K::widen(raw)
    }

    #[inline(always)]
    unsafe fn decode(raw: K::Large, parameter: Parameter) -> Result<Self> {
        Ok(Unchecked(raw, parameter))
    }

    unsafe fn owner(raw: K::Large) -> Owner {
        // SAFETY: the same promise.
        unsafe { K::owner(raw) }
    }
}

impl<K: Kind> Unchecked<K> {
    #[inline(always)]
    pub fn get(&self) -> Result<K::Value> {
        // SAFETY: `decode` was given this promise.
        unsafe { K::decode(self.0, self.1) }
    }

    /// Looks at an object without writing to it, for a function marked `unlocked`.
    #[inline(always)]
    pub fn peek<R>(&self, look: impl FnOnce(&Rc<K>) -> R) -> Result<R>
    where
        K: Encoded + Object + Kind<Large: RawHandle>,
    {
        peek(self.0, self.1, look)
    }
}

/// A pointer kind that is `None` when the caller passes a null pointer.
pub struct Optional<K>(PhantomData<K>);

impl<T, K: Kind<Large = *mut T>> Kind for Optional<K> {
    type C = K::C;
    type Large = K::Large;
    type Value = Option<K::Value>;

    #[inline(always)]
    fn widen(raw: K::C) -> K::Large {
        K::widen(raw)
    }

    unsafe fn decode(raw: K::Large, parameter: Parameter) -> Result<Self::Value> {
        // SAFETY: the same promise.
        (!raw.is_null()).then(|| unsafe { K::decode(raw, parameter) }).transpose()
    }
}
