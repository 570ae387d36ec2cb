//! Progress: one pass over everything that can move without waiting.

use super::partner::{self, Partner};
use super::request::Phase;
use super::{Envelope, Request, counters, far, pieces, pull, receive, send, service, wire};
use crate::runtime::lock::{self, Global};
use crate::transport::{self, Flow, Peer, Record, shm};
use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

/// Work of a higher layer that progress drives.
pub trait Task {
    /// Goes as far as it can without waiting, and says whether the task has ended. It is called
    /// with nothing borrowed, so it may run user callbacks, and never while it is already running.
    fn advance(&self) -> bool;

    /// Whether it never runs user callbacks, so that a thread of the library may advance it.
    fn suits_any_thread(&self) -> bool {
        false
    }
}

thread_local! {
    static IS_LIBRARY_THREAD: Cell<bool> = const { Cell::new(false) };
}

/// For a thread of the library: its progress leaves other tasks to the program's own threads.
pub fn keep_callbacks_off_this_thread() {
    IS_LIBRARY_THREAD.set(true);
}

pub(super) fn is_library_thread() -> bool {
    IS_LIBRARY_THREAD.get()
}

/// Calls that take a short cut before one of them runs full progress for everyone else's sake.
const SHORT_CUTS: u32 = 64;

static EVENTS: Global<Cell<u64>> = Global::new(Cell::new(0));
/// Whether there may be a backlog, a helped copy, a service message or a task.
static HAS_CHORES: Global<Cell<bool>> = Global::new(Cell::new(false));
static SHORT_CUTS_TAKEN: Global<Cell<u32>> = Global::new(Cell::new(0));
static TASKS: Global<RefCell<VecDeque<Rc<dyn Task>>>> = Global::new(RefCell::new(VecDeque::new()));

/// Says that something changed which another task, or another thread, may be waiting for.
#[inline(always)]
pub fn note_event() {
    EVENTS.set(EVENTS.get() + 1);
    if lock::is_threaded() {
        shm::doorbell().ring();
    }
}

pub(super) fn note_chore() {
    HAS_CHORES.set(true);
    note_event();
}

#[inline(always)]
pub(super) fn has_chores() -> bool {
    HAS_CHORES.get()
}

/// Runs `task` now, and in every pass of progress until it ends.
pub fn spawn(task: Rc<dyn Task>) {
    if !task.advance() {
        TASKS.borrow_mut().push_back(task);
        note_chore();
    }
}

/// Says whether anything happened. Tasks and services may run, so nothing may be borrowed.
pub fn progress() -> bool {
    pass(Flow::More)
}

/// [`progress`] that leaves a sender after one message with no receive. The program may be about to
/// post that receive, and if every pass buffered a batch, a stream would be copied twice for ever.
#[inline(always)]
pub(super) fn progress_sparingly() -> bool {
    pass(Flow::Enough)
}

#[inline(never)]
fn pass(after_buffering: Flow) -> bool {
    let before = EVENTS.get();
    let network_moved = poll_transports(after_buffering);
    if has_chores() {
        do_chores();
    }
    network_moved || EVENTS.get() != before
}

/// Keeps a loop of calls that never wait from starving other transfers. It runs no task and no
/// service, since those are among its callers.
#[inline(always)]
pub(super) fn now_and_then() {
    SHORT_CUTS_TAKEN.set(SHORT_CUTS_TAKEN.get().wrapping_add(1));
    if SHORT_CUTS_TAKEN.get().is_multiple_of(SHORT_CUTS) {
        move_transfers();
    }
}

#[inline(never)]
fn move_transfers() {
    poll_transports(Flow::Enough);
    if has_chores() {
        partner::flush_all();
        pull::check_helpers();
    }
}

#[inline(never)]
fn do_chores() {
    service::deliver();
    advance_tasks();
    HAS_CHORES.set(false);
    let sending = partner::flush_all();
    let copying = pull::check_helpers();
    if sending || copying || service::any_waiting() || !TASKS.borrow().is_empty() {
        HAS_CHORES.set(true);
    }
}

/// A task is out of the list while it runs, so that a callback or another thread that makes
/// progress meanwhile drives all the others.
fn advance_tasks() {
    let count = TASKS.borrow().len();
    for _ in 0..count {
        let Some(task) = TASKS.borrow_mut().pop_front() else { return };
        if (task.suits_any_thread() || !IS_LIBRARY_THREAD.get()) && task.advance() {
            note_event();
        } else {
            TASKS.borrow_mut().push_back(task);
        }
    }
}

#[inline(always)]
fn poll_transports(after_buffering: Flow) -> bool {
    transport::poll(
        #[inline(always)]
        move |peer, record| on_record(peer, record, after_buffering),
    )
}

#[inline(always)]
fn on_record(peer: Peer, record: Record, after_buffering: Flow) -> Flow {
    counters::RECORDS_RECEIVED.add(1);
    note_event();
    if record.kind == wire::EAGER {
        let envelope = Envelope::from_header(record.header);
        return receive::on_eager(peer, envelope, record.payload, after_buffering);
    }
    on_control(peer, record, after_buffering)
}

#[inline(never)]
fn on_control(peer: Peer, Record { kind, header, payload }: Record, after_buffering: Flow) -> Flow {
    let (envelope, send) = (Envelope::from_header(header), Request::from_wire(header[0]));
    match kind {
        wire::OFFER | wire::HELD_BACK => {
            let offer = bytemuck::pod_read_unaligned(payload);
            receive::on_offer(peer, envelope, offer, kind == wire::HELD_BACK);
        }
        wire::FIRST_PIECE => pieces::on_first(peer, envelope, payload),
        wire::PIECE => return pieces::on_next(peer, header[0] as usize, payload, after_buffering),
        wire::ACCEPT => send::on_accept(peer, header),
        wire::FETCH => far::on_fetch(peer, header),
        wire::DATA => pull::on_data(header, payload),
        wire::HELP => send::on_help(peer, send, bytemuck::pod_read_unaligned(payload)),
        wire::FINISHED => send.complete(Phase::Done),
        wire::WITHDRAW => receive::on_withdraw(peer, header[0]),
        wire::WITHDRAWN => send.complete(Phase::Cancelled),
        wire::LABEL => super::checked::on_label(peer, header[0], payload),
        wire::THROTTLE => Partner::answering(peer).eager_from_us_below.set(header[0] as usize),
        wire::SERVICE => service::on_message(peer, envelope, payload),
        wire::SERVICE_PART => service::on_part(peer, payload),
        _ => unreachable!("no peer sends records of kind {kind}"),
    }
    // After a fragment it is the turn of our own; after the end of a send, of the caller.
    if matches!(kind, wire::DATA | wire::FINISHED) { Flow::Enough } else { Flow::More }
}
