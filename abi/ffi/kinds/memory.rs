//! The caller's buffers, plain pointers and functions.

use crate::ffi::prelude::*;
use stride::datatype::Buffer;

/// The address of a buffer argument, whose extent other arguments give.
#[derive(Clone, Copy)]
pub struct UserBuffer {
    address: *mut u8,
    parameter: Parameter,
}

impl UserBuffer {
    #[inline(always)]
    pub fn is_in_place(self) -> bool {
        self.address as usize == MPI_IN_PLACE
    }

    /// Fails for `MPI_IN_PLACE`, so ask about that first where it is allowed.
    #[inline(always)]
    pub fn address(self) -> Result<*mut u8> {
        if self.is_in_place() { Err(misplaced(self.parameter)) } else { Ok(self.address) }
    }

    #[inline(always)]
    pub fn of(self, count: usize, datatype: &Datatype) -> Result<Buffer> {
        // SAFETY: the standard obliges the caller to keep this memory until the operation ends.
        unsafe { Buffer::new(self.address()?, count, datatype) }
    }

    /// Like `of`, but no items need no datatype: programs send empty messages of `MPI_DATATYPE_NULL`.
    #[inline(always)]
    pub fn message(self, count: usize, datatype: Unchecked<Datatype>) -> Result<Buffer> {
        match datatype.get() {
            Err(_) if count == 0 => Ok(Buffer::empty()),
            datatype => self.of(count, &*datatype?),
        }
    }

    /// The buffer as `length` plain bytes.
    pub fn bytes(self, length: usize) -> Result<Buffer> {
        ensure!(
            length == 0 || !self.address.is_null(),
            Buffer,
            "{} is a null pointer",
            self.parameter
        );
        // SAFETY: as in `of`.
        Ok(unsafe { Buffer::bytes(self.address()?, length) })
    }
}

#[cold]
fn misplaced(parameter: Parameter) -> Error {
    error!(Buffer, "{parameter} is MPI_IN_PLACE, which is not allowed here")
}

kind! {
    InBuffer(*const c_void) -> UserBuffer,
    decode: |raw, parameter| Ok(UserBuffer { address: raw.cast_mut().cast(), parameter }),
}

kind! {
    /// A buffer that the call writes, and may also read.
    OutBuffer(*mut c_void) -> UserBuffer,
    decode: |raw, parameter| Ok(UserBuffer { address: raw.cast(), parameter }),
}

kind! {
    /// An address that is only passed on, such as `extra_state` or a window's base.
    Pointer(*mut c_void) -> *mut c_void,
    decode: |raw, _| Ok(raw),
    encode: |pointer| Ok(pointer),
}

kind! {
    ConstPointer(*const c_void) -> *const c_void,
    decode: |raw, _| Ok(raw),
}

kind! {
    /// A `void **` that the standard declares as `void *`, such as `baseptr`.
    OutPointer(*mut c_void) -> Out<Pointer>,
    // SAFETY: the same promise.
    decode: |raw, parameter| unsafe { Out::decode(raw.cast(), parameter) },
}

/// A function of the caller's, such as `Callback<MPI_User_function>`. Call it inside
/// `lock::unlocked`.
pub struct Callback<F>(F);

impl<F: Copy> Kind for Callback<F> {
    type C = Option<F>;
    type Large = Option<F>;
    type Value = F;

    fn widen(raw: Option<F>) -> Option<F> {
        raw
    }

    unsafe fn decode(raw: Option<F>, parameter: Parameter) -> Result<F> {
        raw.ok_or_else(|| parameter.is_null())
    }
}

/// A callback for which a null pointer has a meaning.
pub struct OptionalCallback<F>(F);

impl<F: Copy> Kind for OptionalCallback<F> {
    type C = Option<F>;
    type Large = Option<F>;
    type Value = Option<F>;

    fn widen(raw: Option<F>) -> Option<F> {
        raw
    }

    unsafe fn decode(raw: Option<F>, _: Parameter) -> Result<Option<F>> {
        Ok(raw)
    }
}
