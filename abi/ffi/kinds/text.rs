//! Strings and argument lists.

use crate::ffi::prelude::*;
use std::ffi::{CStr, OsStr, OsString};
use std::os::unix::ffi::OsStrExt;

/// # Safety
/// `raw` is null or a C string.
unsafe fn read(raw: *const c_char, parameter: Parameter) -> Result<OsString> {
    // SAFETY: as promised, and not null.
    let text = unsafe { CStr::from_ptr(parameter.non_null(raw)?) };
    Ok(OsStr::from_bytes(text.to_bytes()).into())
}

/// Stores as much of `text` as fits `capacity` bytes with its terminator, and gives that length.
///
/// # Safety
/// `place` has room for `capacity` bytes, of which there is at least one.
unsafe fn write(place: *mut c_char, capacity: usize, text: &str) -> usize {
    let length = text.len().min(capacity - 1);
    // SAFETY: as promised.
    unsafe {
        place.copy_from(text.as_ptr().cast(), length);
        place.add(length).write(0);
    }
    length
}

kind! {
    /// A name, key or value. Bytes that are not UTF-8 become U+FFFD.
    Text(*const c_char) -> String,
    // SAFETY: the same promise.
    decode: |raw, parameter| Ok(unsafe { read(raw, parameter) }?.to_string_lossy().into()),
}

kind! {
    /// The name of a file or program, whose bytes are kept.
    FileName(*const c_char) -> OsString,
    // SAFETY: the same promise.
    decode: |raw, parameter| unsafe { read(raw, parameter) },
}

kind! {
    /// An element of `argv` or of `array_of_commands`.
    Word(*mut c_char) -> OsString,
    // SAFETY: the same promise.
    decode: |raw, parameter| unsafe { read(raw, parameter) },
}

kind! {
    /// Words up to a null pointer. `MPI_ARGV_NULL` has none.
    Words(*mut *mut c_char) -> Vec<OsString>,
    decode: |raw, parameter| {
        // SAFETY: the list ends with a null pointer, and reading stops there.
        let word = |index| (!raw.is_null()).then(|| unsafe { *raw.add(index) });
        let words = (0..).map_while(|index| word(index).filter(|word| !word.is_null()));
        // SAFETY: each is a C string.
        words.map(|word| unsafe { read(word, parameter) }).collect()
    },
}

/// A returned string, for which the caller has `CAPACITY` bytes, such as `MPI_MAX_OBJECT_NAME`.
pub struct OutText<const CAPACITY: c_int>(*mut c_char);

impl<const CAPACITY: c_int> Kind for OutText<CAPACITY> {
    type C = *mut c_char;
    type Large = *mut c_char;
    type Value = Self;

    fn widen(raw: *mut c_char) -> *mut c_char {
        raw
    }

    unsafe fn decode(raw: *mut c_char, parameter: Parameter) -> Result<Self> {
        parameter.non_null(raw).map(OutText)
    }
}

impl<const CAPACITY: c_int> OutText<CAPACITY> {
    /// Stores as much as fits, and gives its length.
    pub fn set(&self, text: &str) -> usize {
        // SAFETY: the standard obliges the caller to have this much room.
        unsafe { write(self.0, CAPACITY as usize, text) }
    }
}

pub struct TextPlace(*mut c_char, Parameter);

kind! {
    /// A returned string whose capacity is another argument.
    OutSizedText(*mut c_char) -> TextPlace,
    decode: |raw, parameter| Ok(TextPlace(raw, parameter)),
}

impl TextPlace {
    pub fn is_null(&self) -> bool {
        self.0.is_null()
    }

    /// Stores as much as fits `capacity` bytes with its terminator.
    pub fn set(&self, text: &str, capacity: usize) -> Result<()> {
        if capacity > 0 {
            // SAFETY: the caller says that it has this much room.
            unsafe { write(self.1.non_null(self.0)?, capacity, text) };
        }
        Ok(())
    }

    /// The convention of `MPI_Info_get_string`: `length` brings the capacity, and takes back the
    /// capacity that the whole text needs.
    pub fn exchange(&self, text: &str, length: &InOut<Natural>) -> Result<()> {
        self.set(text, length.get()?)?;
        length.set(text.len() + 1)
    }
}
