//! Progress: one pass over everything that can move without waiting.

use super::sleepers::Sleepers;
use super::state::State;
use super::{Envelope, Task, state};
use crate::base::lock;
use crate::base::vci_lock::InVci;
use crate::transport::{self, Flow};
use std::cell::Cell;
use std::rc::Rc;

thread_local! {
    static IS_LIBRARY_THREAD: Cell<bool> = const { Cell::new(false) };
}

/// For a thread of the library: its progress leaves other tasks to the program's own threads.
pub fn keep_callbacks_off_this_thread() {
    IS_LIBRARY_THREAD.set(true);
}

pub(crate) fn is_library_thread() -> bool {
    IS_LIBRARY_THREAD.get()
}

/// Calls that take a fast path before one of them runs full progress for everyone else's sake.
const FAST_CALLS_PER_PASS: u32 = 64;
/// The same for calls that hold the lock of one VCI. Full progress stops the threads of all others.
const VCI_CALLS_PER_PASS: u32 = 1024;
/// Tasks take turns in the passes of a wait or a poll, so that a pass costs the same however many there are.
const TASKS_PER_PASS: usize = 64;

/// Says that something changed which another task, or another thread, may be waiting for.
#[inline(always)]
pub fn note_event() {
    state().events.set(state().events.get() + 1);
    if lock::is_threaded() {
        transport::doorbell().ring();
    }
}

/// [`note_event`], for the end of the transfer whose request has this index.
#[inline(always)]
pub(super) fn note_completion(index: u32) {
    note_event();
    if lock::is_threaded() {
        state().sleepers.borrow().wake_for_request(index);
    }
}

/// Says that a message has joined the unexpected queue, where a probe may be waiting for it.
pub(crate) fn note_unexpected(message: Envelope) {
    if lock::is_threaded() {
        state().sleepers.borrow().wake_for_message(message);
    }
}

/// [`note_completion`], for a thread that holds only the lock of the request's VCI.
#[inline(always)]
pub(super) fn note_completion_in_vci(index: u32) {
    transport::doorbell().ring();
    sleepers_from_vci().wake_for_request(index);
}

#[inline(always)]
fn sleepers_from_vci() -> &'static Sleepers {
    // SAFETY: only the engine changes the sleepers. A borrow would write to what the VCIs share.
    let sleepers = unsafe { state().sleepers.try_borrow_unguarded() };
    sleepers.expect("no borrow outlasts the engine's lock")
}

/// Says that [`super::Protocol::serve`] or [`super::Protocol::flush`] has something to do.
pub(crate) fn note_deferred_work() {
    state().has_protocol_work.set(true);
    state().has_deferred_work.set(true);
    note_event();
}

#[inline(always)]
pub(crate) fn has_deferred_work() -> bool {
    state().has_deferred_work.get()
}

/// Runs `task` now, and in passes of progress until it ends.
pub fn spawn(task: Rc<dyn Task>) {
    if !task.advance() {
        defer(task);
    }
}

/// [`spawn`], but the task first runs in a later pass.
pub fn defer(task: Rc<dyn Task>) {
    state().tasks.borrow_mut().push_back(task);
    state().has_deferred_work.set(true);
    note_event();
}

/// Says whether anything happened. Tasks and services may run, so nothing may be borrowed.
pub fn progress() -> bool {
    pass(Flow::More, usize::MAX)
}

/// [`progress`] that may leave tasks for the next pass, so finding nothing is no ground for sleep.
pub(super) fn progress_in_turn() -> bool {
    pass(Flow::More, TASKS_PER_PASS)
}

/// [`progress_in_turn`] that leaves a sender after one message with no receive. The program may be about to
/// post that receive, and if every pass buffered a batch, a stream would be copied twice for ever.
#[inline(always)]
pub(crate) fn progress_sparingly() -> bool {
    pass(Flow::Enough, TASKS_PER_PASS)
}

#[inline(never)]
fn pass(after_buffering: Flow, most_tasks: usize) -> bool {
    let before = state().events.get();
    let network_moved = state().protocol().poll(after_buffering);
    if has_deferred_work() {
        do_deferred_work(most_tasks);
    }
    network_moved || state().events.get() != before
}

/// Keeps a loop of calls that never wait from starving other transfers. It runs no task and no
/// service, since those are among its callers.
#[inline(always)]
pub(crate) fn now_and_then() {
    state().fast_calls.set(state().fast_calls.get().wrapping_add(1));
    if state().fast_calls.get().is_multiple_of(FAST_CALLS_PER_PASS) {
        move_transfers();
    }
}

/// Says whether the thread should now enter the engine, for [`progress_for_vci`].
#[inline(always)]
pub fn count_call_in(vci: &InVci) -> bool {
    let calls = &state().vcis[vci.index()].calls;
    calls.update(|calls| calls.wrapping_add(1));
    calls.get().is_multiple_of(VCI_CALLS_PER_PASS)
        && (has_deferred_work()
            || transport::has_records()
            || transport::is_network_up()
            || !sleepers_from_vci().is_empty())
}

/// One pass, which tells a waiting thread that this one has been busy.
#[cold]
pub fn progress_for_vci() {
    state().passes.update(|passes| passes.wrapping_add(VCI_CALLS_PER_PASS / FAST_CALLS_PER_PASS));
    progress_sparingly();
}

#[inline(never)]
fn move_transfers() {
    state().protocol().poll(Flow::Enough);
    if has_deferred_work() {
        state().protocol().flush();
    }
}

#[inline(never)]
fn do_deferred_work(most_tasks: usize) {
    let State { has_deferred_work, has_protocol_work, tasks, .. } = state();
    if has_protocol_work.get() {
        state().protocol().serve();
    }
    advance_tasks(most_tasks);
    if has_protocol_work.take() && state().protocol().flush() {
        has_protocol_work.set(true);
    }
    has_deferred_work.set(has_protocol_work.get() || !tasks.borrow().is_empty());
}

/// A task is out of the list while it runs, so that a callback or another thread that makes
/// progress meanwhile drives all the others.
fn advance_tasks(most: usize) {
    let count = state().tasks.borrow().len().min(most);
    for _ in 0..count {
        let Some(task) = state().tasks.borrow_mut().pop_front() else { return };
        if (task.suits_any_thread() || !IS_LIBRARY_THREAD.get()) && task.advance() {
            note_event();
        } else {
            state().tasks.borrow_mut().push_back(task);
        }
    }
}
