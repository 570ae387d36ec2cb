//! Notices a second MPI library in the process. Handles of one mean nothing to the other.

use crate::base::report;
use std::collections::BTreeSet;
use std::ffi::{CStr, CString, c_int, c_void};
use std::sync::Once;

/// Says so, once.
pub fn warn() {
    static SAID: Once = Once::new();
    if let Some(sentence) = describe() {
        let remedy = "parts of this program were built for different MPIs; `stride-info PROGRAM` shows which";
        SAID.call_once(|| report::warn(&format!("{sentence}\n  {remedy}")));
    }
}

/// A sentence that names the libraries, if there is more than one.
pub fn describe() -> Option<String> {
    let candidates = Some(loaded_libraries()).filter(|candidates| candidates.len() > 1)?;
    let providers: BTreeSet<_> = candidates.iter().filter_map(|path| provider(path)).collect();
    let paths = Some(Vec::from_iter(providers)).filter(|paths| paths.len() > 1)?;
    Some(format!("two MPI libraries are loaded: {}", paths.join(" and ")))
}

fn loaded_libraries() -> Vec<CString> {
    unsafe extern "C" fn note(
        object: *mut libc::dl_phdr_info,
        _: usize,
        paths: *mut c_void,
    ) -> c_int {
        // SAFETY: the loader describes a loaded object, and hands back the vector from below.
        let (path, paths) =
            unsafe { (CStr::from_ptr((*object).dlpi_name), &mut *paths.cast::<Vec<CString>>()) };
        if path.to_string_lossy().rsplit('/').next().is_some_and(|it| it.starts_with("libmpi")) {
            paths.push(path.into());
        }
        0
    }
    let mut paths = Vec::<CString>::new();
    // SAFETY: the callback uses the pointer as the vector that it is, and only during this call.
    unsafe { libc::dl_iterate_phdr(Some(note), (&raw mut paths).cast()) };
    paths
}

/// The file that implements MPI for this library: itself, or one that it needs.
fn provider(path: &CStr) -> Option<String> {
    // SAFETY: RTLD_NOLOAD runs no code, all-zero is a valid Dl_info, and the name that dladdr
    // gives is copied while the handle keeps its library loaded.
    unsafe {
        let library = libc::dlopen(path.as_ptr(), libc::RTLD_LAZY | libc::RTLD_NOLOAD).as_mut()?;
        let mut found: libc::Dl_info = std::mem::zeroed();
        let is_found = libc::dladdr(libc::dlsym(library, c"PMPI_Init".as_ptr()), &mut found) != 0;
        let file = is_found.then(|| CStr::from_ptr(found.dli_fname).to_string_lossy().into_owned());
        libc::dlclose(library);
        file
    }
}
