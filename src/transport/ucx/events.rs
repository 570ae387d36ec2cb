//! What UCX's callbacks report. They queue it, since they may run on the progress thread and UCX must
//! not be entered again. Only a [`Taker`] sees a frame where UCX has it.

use super::api::{Opaque, Status, api};
use super::frame::Label;
use super::frame_pool::Frame;
use super::operation::{Operation, Pending};
use super::reconnect::{Attempt, Attempts};
use crate::base::copy;
use crate::transport::Peer;
use parking_lot::Mutex;
use std::collections::VecDeque;
use std::ffi::c_void;
use std::sync::atomic::{AtomicBool, AtomicPtr, AtomicUsize, Ordering::Relaxed};

pub enum Event {
    Arrived(Frame),
    Ended(Peer, Operation),
    Failed(Peer, String),
}

/// Says whether it has taken a frame, which is then not copied to the queue. It must not send.
pub type Taker<'a> = &'a mut dyn FnMut(Label, &[u8]) -> bool;

struct Queue {
    events: VecDeque<Event>,
    arrived_bytes: usize,
}

/// What threads change outside the engine's lock.
pub struct Events {
    queue: Mutex<Queue>,
    /// Spares a poll the lock. A rank that is about to sleep asks the queue itself.
    seems_empty: AtomicBool,
    /// The operations that UCX holds. Changed only by the thread that holds the worker.
    pending: AtomicUsize,
    /// Null, or the [`Taker`] of the thread that holds the worker.
    taker: AtomicPtr<()>,
    /// A failure of one of these is held back while it may be tried again.
    pub attempts: Attempts,
}

static EVENTS: Events = Events {
    queue: Mutex::new(Queue { events: VecDeque::new(), arrived_bytes: 0 }),
    seems_empty: AtomicBool::new(true),
    pending: AtomicUsize::new(0),
    taker: AtomicPtr::new(std::ptr::null_mut()),
    attempts: Attempts::new(),
};

pub fn events() -> &'static Events {
    &EVENTS
}

impl Events {
    pub fn push(&self, event: Event) {
        let mut queue = self.queue.lock();
        if let Event::Arrived(frame) = &event {
            queue.arrived_bytes += frame.len();
        }
        queue.events.push_back(event);
        self.seems_empty.store(false, Relaxed);
    }

    #[inline(always)]
    pub fn seems_empty(&self) -> bool {
        self.seems_empty.load(Relaxed)
    }

    pub fn pop(&self) -> Option<Event> {
        let mut queue = (!self.seems_empty()).then(|| self.queue.lock())?;
        let event = queue.events.pop_front()?;
        self.seems_empty.store(queue.events.is_empty(), Relaxed);
        if let Event::Arrived(frame) = &event {
            queue.arrived_bytes -= frame.len();
        }
        Some(event)
    }

    /// Offers `taker` the frames that arrive during `progress`.
    ///
    /// # Safety
    /// The caller holds the worker.
    #[inline(always)]
    pub unsafe fn offering<R>(&self, mut taker: Taker, progress: impl FnOnce() -> R) -> R {
        self.taker.store((&raw mut taker).cast(), Relaxed);
        let result = progress();
        self.taker.store(std::ptr::null_mut(), Relaxed);
        result
    }

    pub fn any_queued(&self) -> bool {
        !self.queue.lock().events.is_empty()
    }

    pub fn arrived_bytes(&self) -> usize {
        self.queue.lock().arrived_bytes
    }

    /// Whether UCX still holds an operation of ours.
    pub fn any_pending(&self) -> bool {
        self.pending.load(Relaxed) != 0
    }

    /// UCX has taken an operation, and will call back.
    pub fn note_pending(&self) {
        self.pending.fetch_add(1, Relaxed);
    }

    pub fn end(&self, mut pending: Pending, status: Status) {
        if let Operation::Frame(_) | Operation::Flush = pending.operation {
            if status == Status::OK {
                self.stop_connecting(pending.peer);
            } else {
                let Some(failed) = self.attempts.keep(pending, status) else { return };
                pending = failed;
            }
        }
        // An endpoint is closed when it has failed or is no longer needed, so that is no news.
        if status != Status::OK && !matches!(pending.operation, Operation::Close) {
            self.report_failure(pending.peer, status);
        }
        self.push(Event::Ended(pending.peer, pending.operation));
    }

    /// The connection is up, or is no longer wanted.
    #[inline(always)]
    pub fn stop_connecting(&self, peer: Peer) {
        if let Some(attempt) = self.attempts.remove(peer) {
            self.give_up(attempt);
        }
    }

    /// Reports the failure that was held back, if any.
    pub fn give_up(&self, attempt: Attempt) {
        let (peer, Some(status)) = (attempt.connection.peer, attempt.failure) else { return };
        self.report_failure(peer, status);
        for operation in attempt.unsent {
            self.end(Pending { peer, operation }, status);
        }
    }

    fn report_failure(&self, peer: Peer, status: Status) {
        self.push(Event::Failed(peer, api().describe(status)));
    }
}

/// # Safety
/// `pending` must be the boxed [`Pending`] that the request was started with.
pub unsafe extern "C" fn on_end(request: Opaque, status: Status, pending: *mut Pending) {
    // SAFETY: UCX calls back once, so the box and the request are ours again.
    let pending = unsafe {
        (api().ucp_request_free)(request);
        Box::from_raw(pending)
    };
    events().pending.fetch_sub(1, Relaxed);
    events().end(*pending, status);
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
/// `header` and `data` must have their lengths, as they do for a message that was sent eagerly.
pub unsafe extern "C" fn on_message(
    _argument: Opaque,
    header: *const u8,
    header_len: usize,
    data: *const u8,
    len: usize,
    _details: *const c_void,
) -> Status {
    let bytes = |at, len| match len {
        // An empty part may have no address.
        0 => &[],
        // SAFETY: the caller's promise.
        _ => unsafe { std::slice::from_raw_parts(at, len) },
    };
    // The label leads the data, unless the payload left straight from the sender's buffer.
    let (label, payload) = match header_len {
        0 => bytes(data, len).split_at(size_of::<Label>()),
        _ => (bytes(header, header_len), bytes(data, len)),
    };
    let label = Label::of(label);
    // SAFETY: only the thread that holds the worker is called back, so a taker is its own, and alive.
    let taker = unsafe { events().taker.load(Relaxed).cast::<Taker>().as_mut() };
    if !taker.is_some_and(|take| take(label, payload)) {
        events().push(Event::Arrived(label.frame(payload.len(), |out| copy::slice(out, payload))));
    }
    Status::OK
}

pub extern "C" fn on_failure(peer: usize, _endpoint: Opaque, status: Status) {
    let peer = Peer(peer as u32);
    if !events().attempts.note_failure(peer, status) {
        events().report_failure(peer, status);
    }
}
