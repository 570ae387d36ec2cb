//! C libraries that are opened at run time, so that a job which needs none runs without them.

/// Declares `Api`, a table of these functions, and `Api::open`, which loads it from a library.
macro_rules! functions {
    ($(fn $name:ident($($argument:ty),*) $(-> $result:ty)?;)*) => {
        #[allow(non_snake_case, private_interfaces)]
        pub struct Api {
            $(pub $name: unsafe extern "C" fn($($argument),*) $(-> $result)?,)*
        }

        impl Api {
            /// The error is the loader's own message, which names the file or the symbol.
            fn open(file: &str, flags: libc::c_int) -> std::result::Result<Api, String> {
                use libloading::os::unix::{Library, RTLD_NOW};
                // SAFETY: the library's constructors have no preconditions, it is never closed,
                // and it gives each function this signature in every version.
                let look_up = || unsafe {
                    let library = std::mem::ManuallyDrop::new(Library::open(Some(file), RTLD_NOW | flags)?);
                    Ok(Api { $($name: *library.get(stringify!($name))?,)* })
                };
                look_up().map_err(|failure: libloading::Error| {
                    std::error::Error::source(&failure).unwrap_or(&failure).to_string()
                })
            }
        }
    };
}
pub(crate) use functions;
