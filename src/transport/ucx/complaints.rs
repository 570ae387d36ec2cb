//! Catching what UCX would print, where a failure is expected or we report it ourselves.

use super::api::{Api, Opaque};
use parking_lot::Mutex;
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};

const ERROR: c_uint = 1;
const WARNING: c_uint = 2;
const SWALLOW: c_uint = 0;
const PASS_ON: c_uint = 1;

/// UCX's own thread logs too.
static CAUGHT: Mutex<Vec<String>> = Mutex::new(Vec::new());

unsafe extern "C" {
    fn vsnprintf(out: *mut u8, len: usize, format: *const c_char, arguments: Opaque) -> c_int;
}

/// Runs `work`, and returns with its result the errors and warnings that UCX logged meanwhile.
pub fn catching<R>(api: &Api, work: impl FnOnce() -> R) -> (R, Vec<String>) {
    // SAFETY: the handler has the right signature and stays loaded.
    unsafe { (api.ucs_log_push_handler)(on_log) };
    let result = work();
    // SAFETY: ours is the last handler pushed.
    unsafe { (api.ucs_log_pop_handler)() };
    (result, std::mem::take(&mut CAUGHT.lock()))
}

unsafe extern "C" fn on_log(
    _file: *const c_char,
    _line: c_uint,
    _function: *const c_char,
    level: c_uint,
    _component: *const c_void,
    format: *const c_char,
    arguments: Opaque,
) -> c_uint {
    if level != ERROR && level != WARNING {
        return PASS_ON;
    }
    let mut text = [0; 1024];
    // SAFETY: UCX passes a format and its arguments, and the length is that of `text`.
    unsafe { vsnprintf(text.as_mut_ptr(), text.len(), format, arguments) };
    let text = CStr::from_bytes_until_nul(&text).unwrap_or_default();
    CAUGHT.lock().push(text.to_string_lossy().into());
    SWALLOW
}
