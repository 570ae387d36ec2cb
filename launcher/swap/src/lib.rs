//! A plug-in for the dynamic loader (`man rtld-audit`) that answers every request for an MPI library with ours.
//!
//! Unlike a preload it need not know the ABI beforehand, so it works behind interpreters and scripts, and it puts
//! no MPI into processes that want none. It defines no `la_symbind` or `la_pltenter`, so calls pay nothing.

use std::ffi::{CStr, CString, OsStr, c_char, c_uint};
use std::os::unix::ffi::{OsStrExt, OsStringExt};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

/// The loader reads an answer after we return, and asks nothing else until it has.
static ANSWER: Mutex<Option<CString>> = Mutex::new(None);

#[unsafe(no_mangle)]
extern "C" fn la_version(_supported: c_uint) -> c_uint {
    1
}

/// Called with the name that was asked for, and then with each path at which the loader looks for it.
///
/// # Safety
/// `name` is a C string.
#[unsafe(no_mangle)]
unsafe extern "C" fn la_objsearch(
    name: *const c_char,
    _requester: *mut usize,
    _origin: c_uint,
) -> *const c_char {
    // SAFETY: the loader passes a C string that outlives this call.
    let wanted = Path::new(OsStr::from_bytes(unsafe { CStr::from_ptr(name) }.to_bytes()));
    match (replacement(wanted), ANSWER.lock()) {
        (Some(ours), Ok(mut answer)) => answer.insert(ours).as_ptr(),
        _ => name,
    }
}

fn replacement(wanted: &Path) -> Option<CString> {
    let name = wanted.file_name()?.to_str().filter(|name| name.starts_with("libmpi"))?;
    let ours = match soname(name) {
        Some(soname) => our_library(soname)?,
        // Only the file behind a name like libmpi.so tells which ABI the caller expects.
        None if wanted != Path::new(name) => {
            our_library(soname(wanted.canonicalize().ok()?.file_name()?.to_str()?)?)?
        }
        None => return None,
    };
    CString::new(ours.into_os_string().into_vec()).ok()
}

/// A library's file name up to its major version.
fn soname(file_name: &str) -> Option<&str> {
    let (_, version) = file_name.split_once(".so.")?;
    let minor = version.trim_start_matches(|digit: char| digit.is_ascii_digit());
    file_name.strip_suffix(minor)
}

/// This plug-in lies in `lib/stride/`, and the libraries in `lib/`.
fn our_library(soname: &str) -> Option<PathBuf> {
    // SAFETY: all-zero is a valid Dl_info, and on success dladdr points dli_fname at the loader's name for us.
    let plugin = unsafe {
        let mut found: libc::Dl_info = std::mem::zeroed();
        (libc::dladdr((&raw const ANSWER).cast(), &mut found) != 0)
            .then(|| CStr::from_ptr(found.dli_fname))?
    };
    let library = Path::new(OsStr::from_bytes(plugin.to_bytes())).parent()?.parent()?.join(soname);
    library.exists().then_some(library)
}

#[cfg(test)]
mod tests {
    use super::soname;

    #[test]
    fn a_soname_ends_at_the_major_version() {
        assert_eq!(soname("libmpi.so.40.30.4"), Some("libmpi.so.40"));
        assert_eq!(soname("libmpi_abi.so.1"), Some("libmpi_abi.so.1"));
        assert_eq!(soname("libmpi.so"), None);
    }
}
