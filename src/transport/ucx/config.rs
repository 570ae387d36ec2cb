//! UCX's settings. Variables come first, then its `ucx.conf` files, then our defaults.

use super::api::{self, Api, Status};
use rustix::fs::{MemfdFlags, memfd_create};
use std::ffi::{CStr, CString, c_int, c_uint};
use std::fs::File;
use std::io::Write;
use std::os::fd::AsRawFd;
use std::path::Path;
use std::ptr::{null, null_mut};
use std::sync::LazyLock;

const DEFAULTS: [(&str, &str); 8] = [
    // Signals are the program's business.
    ("UCX_ERROR_SIGNALS", ""),
    ("UCX_DEBUG_SIGNO", "0"),
    // UCX_BUILTIN_* are ours.
    ("UCX_WARN_UNUSED_ENV_VARS", "n"),
    // So is standard output the program's.
    ("UCX_LOG_FILE", "stderr"),
    // A host that does not answer must not hold up the rank, which would hide the cause.
    ("UCX_TCP_CONN_NB", "y"),
    // Each segment costs a system call at both ends.
    ("UCX_TCP_TX_SEG_SIZE", "64K"),
    ("UCX_TCP_RX_SEG_SIZE", "512K"),
    ("UCX_TCP_RX_BUFS_GROW", "2"),
];
/// Long data leaves only after our own handshake. UCX's would repeat it, and saves no copy on TCP.
const WITHOUT_RDMA: (&str, &str) = ("UCX_RNDV_THRESH", "inf");
pub static HAS_RDMA_DEVICES: LazyLock<bool> =
    LazyLock::new(|| Path::new("/dev/infiniband").exists());

const OVERRIDE: c_int = 1;
const PRINT_VALUES: c_uint = 1;

/// Has UCX read the defaults as a `ucx.conf`, and then the user's files over them. Variables would
/// hide those files, and cannot be set while the program's threads run.
pub fn add_defaults(api: &Api) -> std::io::Result<()> {
    let mut file = File::from(memfd_create("ucx.conf", MemfdFlags::CLOEXEC)?);
    let without_rdma = (!*HAS_RDMA_DEVICES).then_some(WITHOUT_RDMA);
    for (name, value) in DEFAULTS.into_iter().chain(without_rdma) {
        writeln!(file, "{name}={value}")?;
    }
    let name = CString::new(file.as_raw_fd().to_string())?;
    // SAFETY: both strings end in zeros.
    unsafe {
        (api.ucs_config_parse_config_file)(c"/proc/self/fd".as_ptr(), name.as_ptr(), OVERRIDE);
        (api.ucs_config_parse_config_files)();
    }
    Ok(())
}

/// UCX opened its log and took signals as it was loaded. This has it do so anew, with the defaults.
///
/// # Safety
/// Nothing may have used UCX yet.
pub unsafe fn restart_log_and_signals(api: &Api) {
    // SAFETY: the caller's promise. The order is that of UCX's destructor and constructor.
    unsafe {
        (api.ucs_debug_cleanup)(0);
        if let Some(cleanup) = api::ucs_global_opts_cleanup() {
            cleanup();
        }
        (api.ucs_log_cleanup)();
        (api.ucs_global_opts_init)();
        (api.ucs_log_init)();
        (api.ucs_debug_init)();
    }
}

/// What the user has given for a list such as `UCX_TLS`, unless that is all there is.
pub fn narrowed_list(api: &Api, name: &str) -> Option<String> {
    let from_file = || {
        let value = |line: &str| Some(line.strip_prefix(name)?.strip_prefix('=')?.to_owned());
        print_settings(api)?.lines().find_map(value)
    };
    // UCX shortens the long values that it prints.
    std::env::var(name).ok().or_else(from_file).filter(|list| list != "all")
}

/// Lines of `NAME=VALUE`. Settings that UCX refuses are reported when it starts.
fn print_settings(api: &Api) -> Option<String> {
    let mut config = null_mut();
    // SAFETY: the configuration is used only once made, and is released once.
    unsafe {
        let read = || (api.ucp_config_read)(null(), null(), &mut config);
        if super::log::capture(read).0 != Status::OK {
            return None;
        }
        let settings = printed(|to| (api.ucp_config_print)(config, to, c"".as_ptr(), PRINT_VALUES));
        (api.ucp_config_release)(config);
        settings
    }
}

/// What `print` writes to the stream that it is given.
pub fn printed(print: impl FnOnce(*mut libc::FILE)) -> Option<String> {
    let (mut text, mut len) = (null_mut(), 0);
    // SAFETY: the stream is used only once made, and closing it leaves a string in `text`.
    unsafe {
        let stream = libc::open_memstream(&mut text, &mut len);
        if !stream.is_null() {
            print(stream);
            libc::fclose(stream);
        }
        let printed = (!text.is_null()).then(|| CStr::from_ptr(text).to_string_lossy().into());
        libc::free(text.cast());
        printed
    }
}
