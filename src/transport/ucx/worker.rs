//! A UCX context with its one worker, behind a safe type.

use super::api::{self, Api, ContextParams, EndpointParams, HandlerParams, Opaque, RequestParams};
use super::api::{MemoryParams, Started, Status, WorkerParams, WorkerQuery, api};
use super::events::{self, Taker, events};
use super::frame::Label;
use super::frame_pool::Frame;
use super::operation::{Operation, Pending};
use super::reconnect::{Attempt, Connection};
use super::{config, log};
use crate::transport::Peer;
use std::cell::OnceCell;
use std::collections::BTreeMap;
use std::ffi::{CString, c_uint, c_void};
use std::mem::MaybeUninit;
use std::os::fd::BorrowedFd;
use std::ptr::{null, null_mut};

/// The id of our one kind of active message.
const FRAME: c_uint = 0;
/// The transports whose devices put and get by themselves, as UCX lists them.
const RDMA_TRANSPORTS: [&str; 3] = [" rc_verbs/", " rc_mlx5/", " dc_mlx5/"];

pub struct Worker {
    api: &'static Api,
    context: Opaque,
    worker: Opaque,
    descriptor: i32,
    has_rdma_device: OnceCell<bool>,
    /// How often each handle has been given out, since UCX caches them. It aborts if it is closed with
    /// any left, as by a window that was never freed.
    registered: BTreeMap<Opaque, usize>,
    /// Left by an operation that ended at once, as most do.
    spare: Option<Box<MaybeUninit<Pending>>>,
}

// SAFETY: the worker is made for any one thread at a time, which `&mut self` ensures.
unsafe impl Send for Worker {}

/// Why UCX refused, in its own words.
pub struct Refusal {
    pub status: Status,
    pub cause: String,
}

type Outcome<T> = std::result::Result<T, Refusal>;

/// Makes a call whose logged messages become the cause if it fails, and are returned if it does not.
fn attempt(call: impl FnOnce() -> Status) -> Outcome<Vec<String>> {
    match log::capture(call) {
        (Status::OK, logged) => Ok(logged),
        (status, logged) if logged.is_empty() => {
            Err(Refusal { status, cause: api().describe(status) })
        }
        (status, logged) => Err(Refusal { status, cause: logged.join("; ") }),
    }
}

impl Worker {
    /// `transports` replaces `UCX_TLS`. UCX's warnings are returned with the worker.
    pub fn open(transports: &str, params: &ContextParams) -> Outcome<(Worker, Vec<String>)> {
        let api = api();
        let mut new = Worker {
            api,
            context: null_mut(),
            worker: null_mut(),
            descriptor: -1,
            has_rdma_device: OnceCell::new(),
            registered: BTreeMap::new(),
            spare: None,
        };
        let handler = HandlerParams::whole_messages(FRAME, events::on_message);
        let mut warnings = attempt(|| new.make_context(transports, params))?;
        // SAFETY: each call gets the objects that the ones before it made.
        unsafe {
            warnings.extend(attempt(|| {
                (api.ucp_worker_create)(new.context, &WorkerParams::SERIALIZED, &mut new.worker)
            })?);
            attempt(|| (api.ucp_worker_set_am_recv_handler)(new.worker, &handler))?;
            attempt(|| (api.ucp_worker_get_efd)(new.worker, &mut new.descriptor))?;
        }
        Ok((new, warnings))
    }

    fn make_context(&mut self, transports: &str, params: &ContextParams) -> Status {
        let (api, (major, minor), mut config) = (self.api, api::VERSION, null_mut());
        // SAFETY: the configuration is used only once it has been made, and strings end in zeros.
        unsafe {
            let mut status = (api.ucp_config_read)(null(), null(), &mut config);
            if status != Status::OK {
                return status;
            }
            if let Ok(list) = CString::new(transports) {
                status = (api.ucp_config_modify)(config, c"TLS".as_ptr(), list.as_ptr());
            }
            if status == Status::OK {
                status = (api.ucp_init_version)(major, minor, params, config, &mut self.context);
            }
            (api.ucp_config_release)(config);
            status
        }
    }

    pub fn address(&mut self) -> Outcome<Vec<u8>> {
        let mut query = WorkerQuery::NETWORK_ADDRESS;
        // SAFETY: a query that succeeds gives an address of that length, for us to release.
        unsafe {
            attempt(|| (self.api.ucp_worker_query)(self.worker, &mut query))?;
            let address = std::slice::from_raw_parts(query.address, query.address_len).to_vec();
            (self.api.ucp_worker_release_address)(self.worker, query.address);
            Ok(address)
        }
    }

    /// It is readable when an armed worker has something to do.
    pub fn descriptor(&self) -> BorrowedFd<'_> {
        // SAFETY: the worker keeps it open.
        unsafe { BorrowedFd::borrow_raw(self.descriptor) }
    }

    /// Says whether anything happened. The way here is inlined, since after a system call the
    /// processor predicts no return.
    #[inline(always)]
    pub fn progress(&mut self) -> bool {
        // SAFETY: the worker is open, and its callbacks do not come back here.
        let moved = unsafe { (self.api.ucp_worker_progress)(self.worker) != 0 };
        events().attempts.take_failed().map(|failed| self.connect_again(failed)).is_some() || moved
    }

    /// [`Worker::progress`], which offers `taker` the frames that arrive.
    #[inline(always)]
    pub fn progress_offering(&mut self, taker: Taker) -> bool {
        // SAFETY: this is the worker, and it is borrowed.
        unsafe { events().offering(taker, || self.progress()) }
    }

    #[cold]
    fn connect_again(&mut self, mut failed: Attempt) {
        let connection = failed.connection.clone();
        let renewed = failed.renew().then(|| self.make_endpoint(connection.peer, &failed.address));
        let Some(Ok(endpoint)) = renewed else { return events().give_up(failed) };
        // SAFETY: it has just been made.
        self.close(connection.peer, unsafe { connection.replace_endpoint(endpoint) });
        let unsent = std::mem::take(&mut failed.unsent);
        failed.failure = None;
        events().attempts.insert(failed);
        for operation in unsent {
            match operation {
                Operation::Frame(frame) => {
                    if let Some(sent) = self.start_frame(&connection, frame) {
                        events().end(sent, Status::OK);
                    }
                }
                _ => self.flush(&connection),
            }
        }
    }

    /// Returns when every operation has ended, well or badly.
    pub fn finish_pending(&mut self) {
        while self.progress() || events().any_pending() {
            std::thread::yield_now();
        }
    }

    /// Says whether the worker is idle, and its descriptor will tell when that ends.
    pub fn arm(&mut self) -> bool {
        // SAFETY: the worker is open.
        !self.progress() && unsafe { (self.api.ucp_worker_arm)(self.worker) } == Status::OK
    }

    /// `address` must have come from [`Worker::address`] in some process.
    pub fn connect(&mut self, peer: Peer, address: &[u8]) -> Outcome<Connection> {
        // SAFETY: the endpoint has just been made.
        let connection = unsafe { Connection::new(peer, self.make_endpoint(peer, address)?) };
        events().attempts.insert(Attempt::begin(connection.clone(), address));
        Ok(connection)
    }

    fn make_endpoint(&mut self, peer: Peer, address: &[u8]) -> Outcome<Opaque> {
        let params = EndpointParams::with_error_handler(address, events::on_failure, peer.index());
        let mut endpoint = null_mut();
        // SAFETY: the worker is open, and the address outlives the call.
        attempt(|| unsafe { (self.api.ucp_ep_create)(self.worker, &params, &mut endpoint) })?;
        Ok(endpoint)
    }

    /// Says whether the frame has left. If not, an event will give it back.
    pub fn send(&mut self, to: &Connection, frame: Frame) -> bool {
        self.start_frame(to, frame).inspect(|_| events().stop_connecting(to.peer)).is_some()
    }

    /// Sends straight from `payload` if UCX can do so within the call, and says whether it did.
    /// [`Worker::send`] finds out why not.
    #[inline(always)]
    pub fn send_at_once(&mut self, to: &Connection, label: &Label, payload: &[u8]) -> bool {
        let (send, params) =
            (self.api.ucp_am_send_nbx, RequestParams::at_once(RequestParams::EAGER));
        let (label, len) = (bytemuck::bytes_of(label), payload.len());
        // SAFETY: the endpoint is open, and with these parameters UCX keeps neither address.
        let started = unsafe {
            send(to.endpoint(), FRAME, label.as_ptr(), label.len(), payload.as_ptr(), len, &params)
        };
        let has_left = started.request() == Err(Status::OK);
        if has_left {
            events().stop_connecting(to.peer);
        }
        has_left
    }

    /// Returns the operation if the frame has left.
    fn start_frame(&mut self, to: &Connection, frame: Frame) -> Option<Pending> {
        let (send, data, len) = (self.api.ucp_am_send_nbx, frame.as_ptr(), frame.len());
        // SAFETY: the operation owns the frame until it ends.
        let start = |params: &RequestParams| unsafe {
            send(to.endpoint(), FRAME, null(), 0, data, len, params)
        };
        let callback = (RequestParams::EAGER, events::on_end as _);
        match self.start(to.peer, Operation::Frame(frame), callback, start) {
            Some((pending, Status::OK)) => return Some(pending),
            Some((pending, status)) => events().end(pending, status),
            None => {}
        }
        None
    }

    /// # Safety
    /// The bytes must stay valid until the event that ends `operation`.
    pub unsafe fn send_bulk(
        &mut self,
        to: &Connection,
        tag: u64,
        (data, len): (*mut u8, usize),
        operation: Operation,
    ) {
        let send = self.api.ucp_tag_send_nbx;
        // SAFETY: the caller's promise.
        let start = |params: &RequestParams| unsafe { send(to.endpoint(), data, len, tag, params) };
        self.start_and_report(to.peer, operation, (0, events::on_end as _), start);
    }

    /// # Safety
    /// The bytes must stay writable until the event that ends `operation`.
    pub unsafe fn receive_bulk(
        &mut self,
        from: Peer,
        tag: u64,
        (data, len): (*mut u8, usize),
        operation: Operation,
    ) {
        let (receive, worker) = (self.api.ucp_tag_recv_nbx, self.worker);
        // SAFETY: the caller's promise.
        let start =
            |params: &RequestParams| unsafe { receive(worker, data, len, tag, u64::MAX, params) };
        self.start_and_report(from, operation, (0, events::on_received as _), start);
    }

    /// An event tells when the peer has everything that was sent.
    pub fn flush(&mut self, to: &Connection) {
        let flush = self.api.ucp_ep_flush_nbx;
        // SAFETY: the endpoint is open.
        let start = |params: &RequestParams| unsafe { flush(to.endpoint(), params) };
        self.start_and_report(to.peer, Operation::Flush, (0, events::on_end as _), start);
    }

    /// UCX 1.12 can only print what it has.
    pub fn has_rdma_device(&self) -> bool {
        *self.has_rdma_device.get_or_init(|| {
            // SAFETY: the context is open.
            let print = |to| unsafe { (self.api.ucp_context_print_info)(self.context, to) };
            let resources = config::printed(print).unwrap_or_default();
            RDMA_TRANSPORTS.iter().any(|name| resources.contains(name))
        })
    }

    /// Gives UCX's handle, and the key for peers.
    ///
    /// # Safety
    /// The bytes must stay valid until [`Worker::deregister`].
    pub unsafe fn register(&mut self, base: *const u8, len: usize) -> Outcome<(Opaque, Vec<u8>)> {
        let (api, context, params) = (self.api, self.context, MemoryParams::new(base, len));
        let (mut handle, mut packed, mut packed_len) = (null_mut(), null_mut(), 0);
        // SAFETY: each call gets what the one before it made. The packed key is ours to release.
        unsafe {
            attempt(|| (api.ucp_mem_map)(context, &params, &mut handle))?;
            *self.registered.entry(handle).or_default() += 1;
            attempt(|| (api.ucp_rkey_pack)(context, handle, &mut packed, &mut packed_len))
                .inspect_err(|_| self.deregister(handle))?;
            let key = std::slice::from_raw_parts(packed, packed_len).to_vec();
            (api.ucp_rkey_buffer_release)(packed);
            Ok((handle, key))
        }
    }

    /// # Safety
    /// The handle came from [`Worker::register`], and is not used again.
    pub unsafe fn deregister(&mut self, handle: Opaque) {
        if let Some(count @ 2..) = self.registered.remove(&handle) {
            self.registered.insert(handle, count - 1);
        }
        // SAFETY: the caller's promise. UCX logs a failure, and nothing more can be done about one.
        unsafe { (self.api.ucp_mem_unmap)(self.context, handle) };
    }

    /// # Safety
    /// `packed` begins with a key that [`Worker::register`] gave the peer.
    pub unsafe fn unpack_key(&mut self, of: &Connection, packed: &[u8]) -> Outcome<Opaque> {
        let (unpack, mut key) = (self.api.ucp_ep_rkey_unpack, null_mut());
        // SAFETY: the caller's promise, and the endpoint is open.
        attempt(|| unsafe { unpack(of.endpoint(), packed.as_ptr(), &mut key) })?;
        Ok(key)
    }

    /// `start` gets the endpoint and the parameters. Says whether the access is complete. If not, an
    /// event will end it.
    pub fn access(
        &mut self,
        to: &Connection,
        operation: Operation,
        start: impl FnOnce(Opaque, &RequestParams) -> Started,
    ) -> bool {
        let start = |params: &_| start(to.endpoint(), params);
        match self.start(to.peer, operation, (0, events::on_end as _), start) {
            Some((_, Status::OK)) => return true,
            Some((pending, status)) => events().end(pending, status),
            None => {}
        }
        false
    }

    /// Cancels what is still under way, without a word to the peer.
    pub fn disconnect(&mut self, connection: Connection) {
        events().stop_connecting(connection.peer);
        self.close(connection.peer, connection.endpoint());
    }

    fn close(&mut self, peer: Peer, endpoint: Opaque) {
        let close = self.api.ucp_ep_close_nbx;
        // SAFETY: the endpoint is open, and is consumed here.
        let start = |params: &RequestParams| unsafe { close(endpoint, params) };
        let callback = (RequestParams::FORCE, events::on_end as _);
        self.start_and_report(peer, Operation::Close, callback, start);
    }

    /// Returns the operation if it has ended already.
    fn start(
        &mut self,
        peer: Peer,
        operation: Operation,
        (flags, callback): (u32, *const c_void),
        start: impl FnOnce(&RequestParams) -> Started,
    ) -> Option<(Pending, Status)> {
        let pending = self.spare.take().unwrap_or_else(Box::new_uninit);
        let pending = Box::into_raw(Box::write(pending, Pending { peer, operation }));
        let status = start(&RequestParams::new(flags, callback, pending.cast())).request().err();
        if status.is_none() {
            events().note_pending();
        }
        // SAFETY: without a request there is no callback, so the box is still ours.
        status.map(|status| unsafe {
            (self.spare.insert(Box::from_raw(pending.cast())).assume_init_read(), status)
        })
    }

    fn start_and_report(
        &mut self,
        peer: Peer,
        operation: Operation,
        callback: (u32, *const c_void),
        start: impl FnOnce(&RequestParams) -> Started,
    ) {
        if let Some((pending, status)) = self.start(peer, operation, callback, start) {
            events().end(pending, status);
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // UCX would warn of connections that peers opened, and of receives that nothing matched.
        // SAFETY: each was made by `open`, and is not used again.
        log::capture(|| unsafe {
            if !self.worker.is_null() {
                (self.api.ucp_worker_destroy)(self.worker);
            }
            while let Some(&handle) = self.registered.keys().next() {
                self.deregister(handle);
            }
            if !self.context.is_null() {
                (self.api.ucp_cleanup)(self.context);
            }
        });
    }
}
