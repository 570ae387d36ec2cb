//! Notices another MPI library in this process. Each would get some of the program's calls.

use std::ffi::{CStr, CString, c_int, c_void};
use std::sync::Once;
use stride::runtime::report;

/// The paths of the loaded libraries whose names suggest an MPI.
fn suspects() -> Vec<CString> {
    unsafe extern "C" fn add(info: *mut libc::dl_phdr_info, _: usize, paths: *mut c_void) -> c_int {
        // SAFETY: the loader passes a valid record, whose name is a C string, and our own vector.
        let (path, paths) =
            unsafe { (CStr::from_ptr((*info).dlpi_name), &mut *paths.cast::<Vec<CString>>()) };
        let name = path.to_bytes().rsplit(|&byte| byte == b'/').next().unwrap_or_default();
        paths.extend(name.starts_with(b"libmpi").then(|| path.to_owned()));
        0
    }
    let mut paths = Vec::new();
    // SAFETY: `add` expects this vector.
    unsafe { libc::dl_iterate_phdr(Some(add), (&raw mut paths).cast()) };
    paths
}

/// The path of the library that holds this address.
fn library_at(address: *const c_void) -> Option<String> {
    // SAFETY: `dladdr` fills the record on success, and the name in it is a C string.
    unsafe {
        let mut info: libc::Dl_info = std::mem::zeroed();
        let found = libc::dladdr(address, &mut info) != 0;
        found.then(|| CStr::from_ptr(info.dli_fname).to_string_lossy().into_owned())
    }
}

/// The library that gives this one its `PMPI_Init`. Bindings, tools and forwarders have none of their own.
fn provider(path: &CStr) -> Option<String> {
    // SAFETY: with RTLD_NOLOAD nothing is loaded or run, and the reference is given back.
    unsafe {
        let library = libc::dlopen(path.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD).as_mut()?;
        let function = libc::dlsym(library, c"PMPI_Init".as_ptr());
        libc::dlclose(library);
        library_at(function)
    }
}

/// A sentence that names both libraries, if there is another.
pub fn describe() -> Option<String> {
    let ours = library_at(describe as *const c_void)?;
    let other = suspects().iter().filter_map(|path| provider(path)).find(|other| *other != ours)?;
    Some(format!("two MPI libraries are loaded in this process: {ours} and {other}"))
}

/// Says so, once.
pub fn warn() {
    static SAID: Once = Once::new();
    if let Some(sentence) = describe() {
        SAID.call_once(|| {
            report::say(format_args!("warning: {sentence}"));
            report::line("  they share no state: build all parts of the program for one MPI");
        });
    }
}
