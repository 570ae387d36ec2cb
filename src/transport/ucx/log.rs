//! Capturing what UCX would log, where a failure is expected or we report it ourselves.

use super::api::{Api, Opaque};
use parking_lot::Mutex;
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};

const ERROR: c_uint = 1;
const WARNING: c_uint = 2;
const SWALLOW: c_uint = 0;
const PASS_ON: c_uint = 1;

/// What UCX's tcp says, without a name, before it fails an endpoint whose peer we then name.
const NO_CONNECTION: &[u8] = b"tcp_ep %p: connection establishment";

/// `None` while messages are printed. UCX's own thread logs too.
static CAPTURED: Mutex<Option<Vec<String>>> = Mutex::new(None);

unsafe extern "C" {
    fn vsnprintf(out: *mut u8, len: usize, format: *const c_char, arguments: Opaque) -> c_int;
}

/// Call it once, before UCX has a thread.
pub fn listen(api: &Api) {
    // SAFETY: the handler has the right signature, and our library is never unloaded.
    unsafe { (api.ucs_log_push_handler)(on_log) };
}

/// Runs `work`, and returns with its result the errors and warnings that UCX logged meanwhile.
pub fn capture<R>(work: impl FnOnce() -> R) -> (R, Vec<String>) {
    let outer = CAPTURED.lock().replace(Vec::new());
    let result = work();
    (result, std::mem::replace(&mut *CAPTURED.lock(), outer).unwrap_or_default())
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
    let mut captured = CAPTURED.lock();
    let Some(captured) = captured.as_mut() else {
        // SAFETY: a format is a string.
        let is_covered = unsafe { CStr::from_ptr(format) }.to_bytes().starts_with(NO_CONNECTION);
        return if is_covered { SWALLOW } else { PASS_ON };
    };
    let mut text = [0; 1024];
    // SAFETY: UCX passes a format and its arguments, and the length is that of `text`.
    unsafe { vsnprintf(text.as_mut_ptr(), text.len(), format, arguments) };
    let text = CStr::from_bytes_until_nul(&text).unwrap_or_default();
    captured.push(text.to_string_lossy().into());
    SWALLOW
}
