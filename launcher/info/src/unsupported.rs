//! `stride-info --unsupported`: the functions that exist only to raise an error. Each library is
//! asked for its own list.

use super::summary::LIBRARIES;
use std::ffi::{CStr, CString, c_char, c_void};
use std::os::unix::ffi::OsStrExt;
use std::path::Path;
use stride_launcher::{Result, installation};

pub fn run(arguments: &[String]) -> Result<String> {
    super::no_arguments(arguments)?;
    let directory = installation()?.join("lib");
    let mut report = String::new();
    for (file, _) in LIBRARIES.iter().filter(|(file, _)| directory.join(file).exists()) {
        report
            .extend(ask(&directory.join(file))?.lines().map(|name| format!("{file:<17}{name}\n")));
    }
    Ok(report)
}

pub fn ask(library: &Path) -> Result<String> {
    let path = CString::new(library.as_os_str().as_bytes()).map_err(|error| error.to_string())?;
    // SAFETY: the library is this installation's own. Its function has this type and returns a
    // static C string, and `dlerror` has one after either failure.
    unsafe {
        let opened = libc::dlopen(path.as_ptr(), libc::RTLD_LAZY).as_mut();
        let found = opened.and_then(|it| libc::dlsym(it, c"stride_unsupported".as_ptr()).as_mut());
        let Some(function) = found else {
            return Err(CStr::from_ptr(libc::dlerror()).to_string_lossy().into_owned());
        };
        let list = std::mem::transmute::<*mut c_void, extern "C" fn() -> *const c_char>(function);
        Ok(CStr::from_ptr(list()).to_string_lossy().into_owned())
    }
}
