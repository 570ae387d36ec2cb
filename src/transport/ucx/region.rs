//! Registered memory: ours, which peers may access, and a peer's, which we access with UCX's own RMA.

use super::accesses::Accesses;
use super::api::{Opaque, RequestParams, Started, api};
use super::endpoint::Endpoint;
use super::events::events;
use super::peers;
use super::state::{is_up, state};
use super::worker::{Refusal, Worker};
use crate::base::lock::Global;
use crate::base::settings;
use crate::transport::{Atomic, Peer, RemoteMemory};
use crate::{Error, Result, error};
use std::cell::{Cell, LazyCell};
use std::io;
use std::sync::Arc;

/// Whether this process is to use registered memory. Without an RDMA device UCX would emulate it
/// with messages, and ours are cheaper.
pub fn has_rdma() -> bool {
    is_up()
        && !settings::RDMA.is("off")
        && (settings::RDMA.is("always") || with_worker(|worker| worker.has_rdma_device()))
}

/// Whether a frame has left for `peer`. Until one has, the connection needs the peer's CPU.
pub fn is_connected(peer: Peer) -> bool {
    peers::find(peer).is_some() && !events().attempts.has(peer)
}

/// Begins to connect to `peer`, even if it is on this node or is this process.
pub fn connect(peer: Peer) -> Result<()> {
    peers::endpoint(peer).map(drop)
}

fn with_worker<R>(work: impl FnOnce(&mut Worker) -> R) -> R {
    state().network.thread().with_worker(work)
}

fn refused(action: std::fmt::Arguments, refusal: Refusal) -> Error {
    error!(Other, "UCX cannot {action}: {}", refusal.cause)
}

/// Pinning makes pages resident that the program may never have touched, so all of a node's ranks
/// together may pin half of its memory.
// SAFETY: used only inside the engine.
static PINNABLE: Global<LazyCell<Cell<usize>>> = unsafe {
    Global::new(LazyCell::new(|| {
        let system = rustix::system::sysinfo();
        let ranks = Peer::known().filter(|peer| peer.is_on_this_node()).count();
        let share = system.totalram as usize * system.mem_unit as usize / 2 / ranks;
        Cell::new(if settings::RDMA.is("always") { usize::MAX } else { share })
    }))
};

/// Memory of this process, which is pinned and open to peers until this is dropped.
pub struct Registration {
    handle: Opaque,
    key: Vec<u8>,
    len: usize,
}

impl Registration {
    /// Only if [`has_rdma`].
    ///
    /// # Safety
    /// The bytes must stay valid, and anyone who has the key may change them.
    pub unsafe fn new(base: *const u8, len: usize) -> Result<Registration> {
        let Some(left) = Cell::get(&PINNABLE).checked_sub(len) else {
            return Err(error!(
                NoMem,
                "pinning {len} more bytes would pass this rank's share of \
                half the host's memory, which STRIDE_RDMA=always allows"
            ));
        };
        // SAFETY: the caller's promise.
        let registered = with_worker(|worker| unsafe { worker.register(base, len) });
        let (handle, key) = registered.map_err(|refusal| {
            refused(
                format_args!("register {len} bytes, which must be writable and fit `ulimit -l`"),
                refusal,
            )
        })?;
        PINNABLE.set(left);
        Ok(Registration { handle, key, len })
    }

    /// What a peer needs for [`RemoteRegion::open`].
    pub fn key(&self) -> &[u8] {
        &self.key
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        PINNABLE.update(|left| left + self.len);
        if is_up() {
            // SAFETY: the worker that made the handle is still open, and this is its last use.
            with_worker(|worker| unsafe { worker.deregister(self.handle) });
        }
    }
}

/// An unpacked key. Each access that UCX holds keeps it alive.
struct Key(Opaque);

// SAFETY: other threads only pass it on, in an event. It is used and dropped inside the engine.
unsafe impl Send for Key {}
// SAFETY: likewise.
unsafe impl Sync for Key {}

impl Drop for Key {
    fn drop(&mut self) {
        if is_up() {
            // SAFETY: the worker that made the key is open and ours, and no access has it.
            with_worker(|_| unsafe { (api().ucp_rkey_destroy)(self.0) });
        }
    }
}

/// A peer's [`Registration`].
#[derive(Clone)]
pub struct RemoteRegion {
    endpoint: &'static Endpoint,
    key: Arc<Key>,
}

impl RemoteRegion {
    /// Only if the peer [`is_connected`].
    ///
    /// # Safety
    /// `key` must begin with that of a registration of the peer's.
    pub unsafe fn open(peer: Peer, key: &[u8]) -> Result<RemoteRegion> {
        let endpoint = peers::endpoint(peer)?;
        // SAFETY: the caller's promise.
        let key = endpoint.start_or_fail(|worker, to| unsafe { worker.unpack_key(to, key) });
        let key = key.map_err(|refusal| refused(format_args!("use a peer's key"), refusal))?;
        Ok(RemoteRegion { endpoint, key: Arc::new(Key(key)) })
    }

    /// Those to all regions of the peer.
    pub fn accesses(&self) -> &'static Accesses {
        &self.endpoint.accesses
    }

    /// `start` gets the endpoint, the key and the parameters. A failure ends the job.
    fn begin(&self, start: impl FnOnce(Opaque, Opaque, &RequestParams) -> Started) {
        let start = |endpoint, params: &_| start(endpoint, self.key.0, params);
        self.endpoint.begin_access(self.key.clone(), start);
    }
}

impl RemoteMemory for RemoteRegion {
    unsafe fn get(&self, from: usize, into: *mut u8, len: usize) -> io::Result<()> {
        let get = api().ucp_get_nbx;
        // SAFETY: the caller's promise.
        self.begin(|peer, key, params| unsafe { get(peer, into, len, from as u64, key, params) });
        Ok(())
    }

    unsafe fn put(&self, to: usize, from: *const u8, len: usize) -> io::Result<()> {
        let put = api().ucp_put_nbx;
        // SAFETY: the caller's promise.
        self.begin(|peer, key, params| unsafe { put(peer, from, len, to as u64, key, params) });
        Ok(())
    }

    unsafe fn atomic(
        &self,
        atomic: Atomic,
        at: usize,
        (operand, old): (*const u8, *mut u8),
        len: usize,
    ) -> io::Result<()> {
        let code = match atomic {
            Atomic::Add => 0,
            Atomic::Swap => 1,
            Atomic::CompareAndSwap => 2,
        };
        self.begin(|peer, key, params| {
            let params = params.fetching(old, len);
            // SAFETY: the caller's promise.
            unsafe { (api().ucp_atomic_op_nbx)(peer, code, operand, 1, at as u64, key, &params) }
        });
        Ok(())
    }

    fn flush(&self) {
        // SAFETY: the endpoint is open.
        self.begin(|peer, _, params| unsafe { (api().ucp_ep_flush_nbx)(peer, params) });
    }
}
