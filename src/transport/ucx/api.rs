//! The part of UCX's C interface that we use, looked up at run time.
//!
//! UCX only ever appends to its structures and reads the fields that a mask names, so each is
//! declared up to the last field that we set.

use crate::base::library::functions;
use crate::{Result, error};
use libloading::os::unix::{Library, RTLD_LAZY};
use std::ffi::{CStr, c_char, c_int, c_uint, c_void};
use std::sync::OnceLock;

/// A context, worker, endpoint, request or configuration.
pub type Opaque = *mut c_void;

const LIBRARY: &str = "libucp.so.0";
/// The oldest version whose interface these declarations describe.
pub const VERSION: (c_uint, c_uint) = (1, 12);

/// Set once UCX is loaded and has our defaults.
pub static API: OnceLock<Api> = OnceLock::new();

pub fn api() -> &'static Api {
    API.get().expect("UCX has been loaded")
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(transparent)]
pub struct Status(i8);

impl Status {
    pub const OK: Status = Status(0);
    pub const UNREACHABLE: Status = Status(-6);
    const LAST: Status = Status(-100);
}

/// What an operation returns: null if it is done, a status cast to a pointer, or a request.
#[repr(transparent)]
pub struct Started(Opaque);

impl Started {
    /// The request if the operation goes on, and otherwise how it ended.
    pub fn request(self) -> std::result::Result<Opaque, Status> {
        let word = self.0 as isize;
        if (Status::LAST.0.into()..=0).contains(&word) {
            Err(Status(word as i8))
        } else {
            Ok(self.0)
        }
    }
}

#[repr(C)]
pub struct ContextParams {
    mask: u64,
    features: u64,
    /// Request sizes and callbacks, a tag mask and a flag, none of which the mask names.
    unset: [usize; 5],
    estimated_num_eps: usize,
    estimated_num_ppn: usize,
}

impl ContextParams {
    /// Tags, wake-ups and active messages, and `with_rma` also RMA and atomics of both widths. UCX
    /// chooses transports that scale to the job's size.
    pub fn for_job(ranks: usize, ranks_on_node: usize, with_rma: bool) -> ContextParams {
        ContextParams {
            mask: 1 | 1 << 6 | 1 << 7,
            features: 1 | 1 << 4 | 1 << 6 | if with_rma { 0b1110 } else { 0 },
            unset: [0; 5],
            estimated_num_eps: ranks,
            estimated_num_ppn: ranks_on_node,
        }
    }
}

#[repr(C)]
pub struct WorkerParams {
    mask: u64,
    thread_mode: c_uint,
}

impl WorkerParams {
    /// Any thread may use the worker, one at a time.
    pub const SERIALIZED: WorkerParams = WorkerParams { mask: 1, thread_mode: 1 };
}

#[repr(C)]
pub struct WorkerQuery {
    mask: u64,
    thread_mode: c_uint,
    address_flags: u32,
    pub address: *mut u8,
    pub address_len: usize,
}

impl WorkerQuery {
    /// The address without UCX's shared-memory transports, which two nodes on one machine
    /// would otherwise choose.
    pub const NETWORK_ADDRESS: WorkerQuery = WorkerQuery {
        mask: 1 << 1 | 1 << 2,
        thread_mode: 0,
        address_flags: 1,
        address: std::ptr::null_mut(),
        address_len: 0,
    };
}

pub type OnMessage =
    unsafe extern "C" fn(Opaque, *const u8, usize, *const u8, usize, *const c_void) -> Status;

#[repr(C)]
pub struct HandlerParams {
    mask: u64,
    id: c_uint,
    flags: u32,
    handler: OnMessage,
    argument: Opaque,
}

impl HandlerParams {
    pub fn whole_messages(id: c_uint, handler: OnMessage) -> HandlerParams {
        HandlerParams { mask: 0b1111, id, flags: 1, handler, argument: std::ptr::null_mut() }
    }
}

pub type OnFailure = extern "C" fn(argument: usize, endpoint: Opaque, Status);

#[repr(C)]
pub struct EndpointParams {
    mask: u64,
    address: *const u8,
    error_mode: c_uint,
    on_failure: OnFailure,
    argument: usize,
}

impl EndpointParams {
    /// An endpoint that reports the failure of its peer.
    pub fn with_error_handler(
        address: &[u8],
        on_failure: OnFailure,
        argument: usize,
    ) -> EndpointParams {
        EndpointParams {
            mask: 0b111,
            address: address.as_ptr(),
            error_mode: 1,
            on_failure,
            argument,
        }
    }
}

#[repr(C)]
pub struct MemoryParams {
    mask: u64,
    address: *const u8,
    len: usize,
}

impl MemoryParams {
    pub fn new(address: *const u8, len: usize) -> MemoryParams {
        MemoryParams { mask: 0b11, address, len }
    }
}

#[repr(C)]
pub struct RequestParams {
    mask: u32,
    flags: u32,
    request: Opaque,
    callback: *const c_void,
    datatype: u64,
    argument: Opaque,
    reply: *mut u8,
}

impl RequestParams {
    /// For active messages: the data travels with the message.
    pub const EAGER: u32 = 1 << 1;
    /// For closing an endpoint: do not talk to the peer.
    pub const FORCE: u32 = 1;

    /// The callback's signature depends on the operation.
    pub fn new(flags: u32, callback: *const c_void, argument: Opaque) -> RequestParams {
        let mask = 1 << 1 | 1 << 2 | 1 << 4;
        RequestParams {
            mask,
            flags,
            request: std::ptr::null_mut(),
            callback,
            datatype: 0,
            argument,
            reply: std::ptr::null_mut(),
        }
    }

    /// For an operation that is refused unless it can end within the call.
    pub fn at_once(flags: u32) -> RequestParams {
        let params = RequestParams::new(flags, std::ptr::null(), std::ptr::null_mut());
        RequestParams { mask: 1 << 4 | 1 << 18, ..params }
    }

    /// For an atomic operation on an integer of `len` bytes, whose old value goes to `reply`.
    pub fn fetching(&self, reply: *mut u8, len: usize) -> RequestParams {
        let mask = self.mask | 1 << 3 | 1 << 5;
        RequestParams { mask, datatype: (len as u64) << 3, reply, ..*self }
    }
}

/// The last argument is a `va_list`, which x86-64 and aarch64 both pass as a pointer.
pub type OnLog = unsafe extern "C" fn(
    file: *const c_char,
    line: c_uint,
    function: *const c_char,
    level: c_uint,
    component: *const c_void,
    format: *const c_char,
    arguments: Opaque,
) -> c_uint;

functions! {
    fn ucp_config_read(*const c_char, *const c_char, *mut Opaque) -> Status;
    fn ucp_config_modify(Opaque, *const c_char, *const c_char) -> Status;
    fn ucp_config_print(Opaque, *mut libc::FILE, *const c_char, c_uint);
    fn ucp_config_release(Opaque);
    fn ucp_init_version(c_uint, c_uint, *const ContextParams, Opaque, *mut Opaque) -> Status;
    fn ucp_cleanup(Opaque);
    fn ucp_worker_create(Opaque, *const WorkerParams, *mut Opaque) -> Status;
    fn ucp_worker_destroy(Opaque);
    fn ucp_worker_query(Opaque, *mut WorkerQuery) -> Status;
    fn ucp_worker_release_address(Opaque, *mut u8);
    fn ucp_worker_set_am_recv_handler(Opaque, *const HandlerParams) -> Status;
    fn ucp_worker_get_efd(Opaque, *mut c_int) -> Status;
    fn ucp_worker_arm(Opaque) -> Status;
    fn ucp_worker_progress(Opaque) -> c_uint;
    fn ucp_ep_create(Opaque, *const EndpointParams, *mut Opaque) -> Status;
    fn ucp_ep_flush_nbx(Opaque, *const RequestParams) -> Started;
    fn ucp_ep_close_nbx(Opaque, *const RequestParams) -> Started;
    fn ucp_am_send_nbx(Opaque, c_uint, *const u8, usize, *const u8, usize, *const RequestParams) -> Started;
    fn ucp_tag_send_nbx(Opaque, *const u8, usize, u64, *const RequestParams) -> Started;
    fn ucp_tag_recv_nbx(Opaque, *mut u8, usize, u64, u64, *const RequestParams) -> Started;
    fn ucp_context_print_info(Opaque, *mut libc::FILE);
    fn ucp_mem_map(Opaque, *const MemoryParams, *mut Opaque) -> Status;
    fn ucp_mem_unmap(Opaque, Opaque) -> Status;
    fn ucp_rkey_pack(Opaque, Opaque, *mut *mut u8, *mut usize) -> Status;
    fn ucp_rkey_buffer_release(*mut u8);
    fn ucp_ep_rkey_unpack(Opaque, *const u8, *mut Opaque) -> Status;
    fn ucp_rkey_destroy(Opaque);
    fn ucp_put_nbx(Opaque, *const u8, usize, u64, Opaque, *const RequestParams) -> Started;
    fn ucp_get_nbx(Opaque, *mut u8, usize, u64, Opaque, *const RequestParams) -> Started;
    fn ucp_atomic_op_nbx(Opaque, c_uint, *const u8, usize, u64, Opaque, *const RequestParams) -> Started;
    fn ucp_request_free(Opaque);
    fn ucs_status_string(Status) -> *const c_char;
    fn ucs_log_push_handler(OnLog);
    fn ucs_config_parse_config_file(*const c_char, *const c_char, c_int);
    fn ucs_config_parse_config_files();
    fn ucs_global_opts_init();
    fn ucs_log_cleanup();
    fn ucs_log_init();
    fn ucs_debug_cleanup(c_int);
    fn ucs_debug_init();
}

/// UCX's base library, if something in this process has loaded it.
pub fn base_library() -> Option<Library> {
    // SAFETY: with this flag nothing is loaded or run.
    unsafe { Library::open(Some("libucs.so.0"), RTLD_LAZY | libc::RTLD_NOLOAD) }.ok()
}

/// For after [`Api::load`]. UCX 1.12 has nothing to clean up, and no such function.
pub fn ucs_global_opts_cleanup() -> Option<unsafe extern "C" fn()> {
    // SAFETY: the function has this signature, and the library that is never closed keeps it loaded.
    unsafe { Some(*base_library()?.get("ucs_global_opts_cleanup").ok()?) }
}

impl Api {
    /// The library is never closed.
    pub fn load() -> Result<Api> {
        Api::open(LIBRARY, libc::RTLD_LOCAL).map_err(|cause| {
            let (major, minor) = VERSION;
            error!(Other, "a job that spans hosts needs UCX, which cannot be loaded: {cause}")
                .with_hint(format!(
                    "install UCX {major}.{minor} or later on every host (apt install libucx0, or \
                     dnf install ucx), or add its lib directory to LD_LIBRARY_PATH"
                ))
        })
    }

    pub fn describe(&self, status: Status) -> String {
        // SAFETY: every status has a static string.
        unsafe { CStr::from_ptr((self.ucs_status_string)(status)) }.to_string_lossy().into()
    }
}
