//! Progress: one pass over everything that can move without waiting.

use super::{Envelope, Task, vci};
use crate::base::lock;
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
/// Tasks take turns in the passes of a wait or a poll, so that a pass costs the same however many there are.
const TASKS_PER_PASS: usize = 64;

/// Says that something changed which another task, or another thread, may be waiting for.
#[inline(always)]
pub fn note_event() {
    vci().events.set(vci().events.get() + 1);
    if lock::is_threaded() {
        transport::doorbell().ring();
    }
}

/// [`note_event`], for the end of the transfer whose request has this index.
#[inline(always)]
pub(super) fn note_completion(index: u32) {
    note_event();
    if lock::is_threaded() {
        vci().sleepers.borrow().wake_for_request(index);
    }
}

/// Says that a message has joined the unexpected queue, where a probe may be waiting for it.
pub(crate) fn note_unexpected(message: Envelope) {
    if lock::is_threaded() {
        vci().sleepers.borrow().wake_for_message(message);
    }
}

pub(crate) fn note_deferred_work() {
    vci().has_deferred_work.set(true);
    note_event();
}

#[inline(always)]
pub(crate) fn has_deferred_work() -> bool {
    vci().has_deferred_work.get()
}

/// Runs `task` now, and in passes of progress until it ends.
pub fn spawn(task: Rc<dyn Task>) {
    if !task.advance() {
        defer(task);
    }
}

/// [`spawn`], but the task first runs in a later pass.
pub fn defer(task: Rc<dyn Task>) {
    vci().tasks.borrow_mut().push_back(task);
    note_deferred_work();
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
    let before = vci().events.get();
    let network_moved = vci().protocol().poll(after_buffering);
    if has_deferred_work() {
        do_deferred_work(most_tasks);
    }
    network_moved || vci().events.get() != before
}

/// Keeps a loop of calls that never wait from starving other transfers. It runs no task and no
/// service, since those are among its callers.
#[inline(always)]
pub(crate) fn now_and_then() {
    vci().fast_calls.set(vci().fast_calls.get().wrapping_add(1));
    if vci().fast_calls.get().is_multiple_of(FAST_CALLS_PER_PASS) {
        move_transfers();
    }
}

#[inline(never)]
fn move_transfers() {
    vci().protocol().poll(Flow::Enough);
    if has_deferred_work() {
        vci().protocol().flush();
    }
}

#[inline(never)]
fn do_deferred_work(most_tasks: usize) {
    vci().protocol().serve();
    advance_tasks(most_tasks);
    vci().has_deferred_work.set(false);
    if vci().protocol().flush() || !vci().tasks.borrow().is_empty() {
        vci().has_deferred_work.set(true);
    }
}

/// A task is out of the list while it runs, so that a callback or another thread that makes
/// progress meanwhile drives all the others.
fn advance_tasks(most: usize) {
    let count = vci().tasks.borrow().len().min(most);
    for _ in 0..count {
        let Some(task) = vci().tasks.borrow_mut().pop_front() else { return };
        if (task.suits_any_thread() || !IS_LIBRARY_THREAD.get()) && task.advance() {
            note_event();
        } else {
            vci().tasks.borrow_mut().push_back(task);
        }
    }
}
