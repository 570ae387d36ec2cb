//! What UCX's callbacks report. They only queue it, so that they may run on the watcher's thread
//! and nothing of ours runs inside UCX.

use super::api::{Opaque, Status};
use super::reconnect;
use super::worker::api;
use crate::transport::{Header, Peer};
use parking_lot::Mutex;
use std::collections::VecDeque;
use std::ffi::c_void;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

pub enum Event {
    Arrived(Vec<u8>),
    Ended(Peer, Operation),
    Failed(Peer, String),
}

/// Something that UCX may finish later.
pub enum Operation {
    /// Sending this frame.
    Frame(Vec<u8>),
    /// Moving a user's buffer; the kind and header of the record that announces its end.
    Bulk(u8, Header),
    Flush,
    Close,
}

/// The argument of an operation's callback.
pub struct Pending {
    pub peer: Peer,
    pub operation: Operation,
}

struct Queue {
    events: VecDeque<Event>,
    arrived_bytes: usize,
}

static QUEUE: Mutex<Queue> = Mutex::new(Queue { events: VecDeque::new(), arrived_bytes: 0 });
/// Changed only by the thread that holds the worker.
static PENDING: AtomicUsize = AtomicUsize::new(0);

pub fn push(event: Event) {
    let mut queue = QUEUE.lock();
    if let Event::Arrived(frame) = &event {
        queue.arrived_bytes += frame.len();
    }
    queue.events.push_back(event);
}

pub fn pop() -> Option<Event> {
    let mut queue = QUEUE.lock();
    let event = queue.events.pop_front()?;
    if let Event::Arrived(frame) = &event {
        queue.arrived_bytes -= frame.len();
    }
    Some(event)
}

pub fn any_queued() -> bool {
    !QUEUE.lock().events.is_empty()
}

pub fn arrived_bytes() -> usize {
    QUEUE.lock().arrived_bytes
}

/// Whether UCX still holds an operation of ours.
pub fn any_pending() -> bool {
    PENDING.load(Relaxed) != 0
}

impl Pending {
    /// UCX has taken the operation, and will call back.
    pub fn begin() {
        PENDING.fetch_add(1, Relaxed);
    }

    pub fn end(mut self, status: Status) {
        if let Operation::Frame(_) | Operation::Flush = self.operation {
            if status == Status::OK {
                reconnect::end(self.peer);
            } else {
                let Some(failed) = reconnect::keep(self, status) else { return };
                self = failed;
            }
        }
        // An endpoint is closed when it has failed or is no longer needed, so that is no news.
        if status != Status::OK && !matches!(self.operation, Operation::Close) {
            report_failure(self.peer, status);
        }
        push(Event::Ended(self.peer, self.operation));
    }
}

pub fn report_failure(peer: Peer, status: Status) {
    push(Event::Failed(peer, api().describe(status)));
}

/// # Safety
/// `pending` must be the boxed [`Pending`] that the request was started with.
pub unsafe extern "C" fn on_end(request: Opaque, status: Status, pending: *mut Pending) {
    // SAFETY: UCX calls back once, so the box and the request are ours again.
    let pending = unsafe {
        (api().ucp_request_free)(request);
        Box::from_raw(pending)
    };
    PENDING.fetch_sub(1, Relaxed);
    pending.end(status);
}

/// # Safety
/// As for [`on_end`].
pub unsafe extern "C" fn on_received(
    request: Opaque,
    status: Status,
    _envelope: *const c_void,
    pending: *mut Pending,
) {
    // SAFETY: the caller's promise.
    unsafe { on_end(request, status, pending) }
}

/// # Safety
/// `data` must point at `len` bytes, as it does for a message that was sent eagerly.
pub unsafe extern "C" fn on_message(
    _argument: Opaque,
    _header: *const u8,
    _header_len: usize,
    data: *const u8,
    len: usize,
    _details: *const c_void,
) -> Status {
    // SAFETY: the caller's promise.
    push(Event::Arrived(unsafe { std::slice::from_raw_parts(data, len) }.to_vec()));
    Status::OK
}

pub extern "C" fn on_failure(peer: usize, _endpoint: Opaque, status: Status) {
    let peer = Peer(peer as u32);
    if !reconnect::note_failure(peer, status) {
        report_failure(peer, status);
    }
}
