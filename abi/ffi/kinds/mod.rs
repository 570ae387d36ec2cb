//! Parameter kinds: what a C argument means, how it is checked, and what the body gets for it.
//!
//! | File | Kinds |
//! |---|---|
//! | `numbers` | counts, displacements, ranks, tags, flags |
//! | `handles` | `Comm`, `Datatype`, `Request` and the other objects |
//! | `wrappers` | `Out<K>`, `InOut<K>`, `Maybe<K>`, `Unchecked<K>`, `Optional<K>` |
//! | `arrays` | `Array<K>`, `OutArray<K>`, `InOutArray<K>` |
//! | `memory` | buffers, plain pointers, callbacks |
//! | `text` | strings and argument lists |
//! | `status` | statuses |

mod arrays;
mod handles;
mod memory;
mod numbers;
mod status;
mod text;
mod wrappers;

pub use {arrays::*, handles::*, memory::*, numbers::*, status::*, text::*, wrappers::*};

use super::boundary::{Call, Owner};
use std::fmt;
use stride::{Class, Error, Result};

/// The header tool reads `C` and `Large` from each `impl Kind` and from the head of each `kind!`.
pub trait Kind {
    type C: Copy;
    /// The C type in the large-count form of a function.
    type Large: Copy;
    type Value;

    fn widen(raw: Self::C) -> Self::Large;

    /// # Safety
    /// A pointer in `raw` is null, one of MPI's constants, or valid for the use that the standard
    /// makes of this parameter. The value is not kept beyond the call.
    unsafe fn decode(raw: Self::Large, parameter: Parameter) -> Result<Self::Value>;

    /// The object whose error handler applies if this parameter decides.
    ///
    /// # Safety
    /// As for [`Kind::decode`].
    unsafe fn owner(_raw: Self::Large) -> Owner {
        Owner::Unknown
    }
}

/// A kind that can be returned.
pub trait Output: Kind {
    fn encode(value: Self::Value) -> Result<Self::Large>;

    /// `None` if the ordinary form of a function cannot hold it.
    fn narrow(raw: Self::Large) -> Option<Self::C>;
}

/// A kind with a value for "none": the null handle, or `MPI_UNDEFINED`.
pub trait Nullable: Kind<Large: PartialEq> {
    fn null() -> Self::C;
}

/// Which parameter is being checked. Messages start with it.
#[derive(Clone, Copy)]
pub struct Parameter {
    name: &'static &'static str,
    large: bool,
}

impl Parameter {
    #[inline(always)]
    pub fn new(name: &'static &'static str, call: &Call) -> Parameter {
        Parameter { name, large: call.large }
    }

    /// "count is -1, but it cannot be negative"
    #[cold]
    #[inline(never)]
    pub fn rejects(self, class: Class, value: isize, rule: &str) -> Error {
        Error::new(class, format_args!("{self} is {value}, but {rule}"))
    }

    #[cold]
    #[inline(never)]
    pub fn is_null(self) -> Error {
        stride::error!(Arg, "{self} is a null pointer")
    }

    #[inline(always)]
    pub fn non_null<T>(self, pointer: *const T) -> Result<*mut T> {
        if pointer.is_null() { Err(self.is_null()) } else { Ok(pointer.cast_mut()) }
    }
}

impl fmt::Display for Parameter {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(self.name)
    }
}

/// Defines a kind: its C type, after `|` its type in `_c` forms if that differs, what the body gets,
/// and how to get there and, for a kind that can be returned, back.
///
/// ```ignore
/// kind! {
///     /// A Boolean.
///     Flag(c_int) -> bool,
///     decode: |raw, _| Ok(raw != 0),
///     encode: |flag| Ok(flag.into()),
/// }
/// ```
macro_rules! kind {
    ($(#[$doc:meta])* $kind:ident($c:ty) -> $($rest:tt)*) => {
        kind! { $(#[$doc])* $kind($c | $c) -> $($rest)* }
    };
    (
        $(#[$doc:meta])* $kind:ident($c:ty | $large:ty) -> $value:ty,
        decode: |$raw:pat_param, $parameter:pat_param| $decode:expr,
        $(encode: |$output:pat_param| $encode:expr,)?
    ) => {
        $(#[$doc])*
        pub enum $kind {}

        impl $crate::ffi::kinds::Kind for $kind {
            type C = $c;
            type Large = $large;
            type Value = $value;

            #[inline(always)]
            fn widen(raw: $c) -> $large {
                raw as $large
            }

            #[inline(always)]
            unsafe fn decode(
                $raw: $large,
                $parameter: $crate::ffi::kinds::Parameter,
            ) -> stride::Result<$value> {
                $decode
            }
        }

        $(impl $crate::ffi::kinds::Output for $kind {
            #[inline(always)]
            fn encode($output: $value) -> stride::Result<$large> {
                $encode
            }

            #[inline(always)]
            fn narrow(raw: $large) -> Option<$c> {
                raw.try_into().ok()
            }
        })?
    };
}
pub(crate) use kind;
