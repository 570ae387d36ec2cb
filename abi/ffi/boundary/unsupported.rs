//! Functions that are declared and not built. Each puts its name in one section of the library.

use super::{Call, Owner, enter, fail};
use std::ffi::{CString, c_char, c_int};
use std::sync::LazyLock;

/// Keeps the section in being when it has no names.
#[used]
#[unsafe(link_section = "stride_unsupported_names")]
static BLANK_LINE: u8 = b'\n';

unsafe extern "C" {
    static __start_stride_unsupported_names: u8;
    static __stop_stride_unsupported_names: u8;
}

#[cold]
pub fn unsupported(call: &'static Call, owner: Owner) -> c_int {
    let error = stride::error!(UnsupportedOperation, "Stride MPI does not have {}", call.name)
        .with_hint("`stride-info --unsupported` lists all such functions");
    let _entered = enter(call);
    fail(error, call, owner)
}

/// Their names in order, each ending in a newline, for `stride-info --unsupported`.
#[unsafe(no_mangle)]
extern "C" fn stride_unsupported() -> *const c_char {
    static NAMES: LazyLock<CString> = LazyLock::new(|| {
        let start = &raw const __start_stride_unsupported_names;
        let length = (&raw const __stop_stride_unsupported_names).addr() - start.addr();
        // SAFETY: the linker puts these two symbols around the section, which nothing writes.
        let section = unsafe { std::slice::from_raw_parts(start, length) };
        let lines = section.split_inclusive(|&byte| byte == b'\n');
        let mut names: Vec<_> = lines.filter(|line| line.len() > 1).collect();
        names.sort_unstable();
        CString::new(names.concat()).expect("names hold no NUL")
    });
    NAMES.as_ptr()
}
