//! The thread that runs non-blocking accesses while the program computes, and that answers other hosts
//! for the shared pointers which this process keeps.
//!
//! It is inside the engine only while it has such work, and only for that long does the lock stay on.

use crate::base::doorbell::Doorbell;
use crate::base::lock::{self, Global};
use crate::base::without_signals;
use crate::progress::{self, Task, counters};
use crate::transport;
use std::cell::{Cell, LazyCell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;
use std::time::Duration;

/// The most that a request for a shared pointer waits after the program has left MPI.
const PAUSE: Duration = Duration::from_millis(2);

#[derive(Default)]
struct State {
    /// A message calls it into the engine, and the end of the channel ends it.
    thread: RefCell<Option<(Sender<()>, JoinHandle<()>)>>,
    accesses: RefCell<VecDeque<Rc<dyn Task>>>,
    pointers_kept: Cell<usize>,
    /// Whether it has been called and has not left again.
    is_inside: Cell<bool>,
    keeps_lock_on: Cell<bool>,
    /// While all accesses wait for other ranks: the count of records received that they have seen.
    stuck_at: Cell<Option<u64>>,
}

// SAFETY: used only inside the engine.
static STATE: Global<LazyCell<State>> = unsafe { Global::new(LazyCell::new(State::default)) };
/// Ends a pause.
static BELL: std::sync::LazyLock<Doorbell> = std::sync::LazyLock::new(Doorbell::default);

/// Where no thread can be started, the access advances while the program is inside MPI.
pub(super) fn run(access: Rc<dyn Task>) {
    if call() {
        STATE.accesses.borrow_mut().push_back(access);
    } else {
        progress::spawn(access);
    }
}

/// While it lives, this process serves requests without the program's help.
pub(super) struct Attendance(());

impl Attendance {
    pub fn begin() -> Attendance {
        STATE.pointers_kept.update(|count| count + 1);
        call();
        Attendance(())
    }
}

impl Drop for Attendance {
    fn drop(&mut self) {
        STATE.pointers_kept.update(|count| count - 1);
        wake();
    }
}

/// Whether an access can go on without any other rank, so that the job is not deadlocked.
pub fn is_working() -> bool {
    let has_news =
        |seen| seen != counters::RECORDS_RECEIVED.get() && !STATE.accesses.borrow().is_empty();
    STATE.is_inside.get() && STATE.stuck_at.get().is_none_or(has_news)
}

/// Ends the thread, once it has taken each access as far as it can.
pub fn stop() {
    let Some((calls, thread)) = STATE.thread.take() else { return };
    drop(calls);
    wake();
    lock::unlocked(|| thread.join()).expect("a panic ends the process");
    LockRelease.advance();
}

fn wake() {
    STATE.stuck_at.set(None);
    BELL.ring();
    transport::doorbell().ring();
}

/// Says whether the thread will look for work.
fn call() -> bool {
    if STATE.thread.borrow().is_none() {
        let (calls, inbox) = mpsc::channel();
        let builder = std::thread::Builder::new().name("stride-file".into());
        let serve = move || inbox.iter().for_each(|()| work());
        let Ok(thread) = without_signals(|| builder.spawn(serve)) else { return false };
        STATE.thread.replace(Some((calls, thread)));
    }
    if !STATE.keeps_lock_on.replace(true) {
        lock::add_thread();
    }
    if STATE.is_inside.replace(true) {
        wake();
    } else if let Some((calls, _)) = &*STATE.thread.borrow() {
        calls.send(()).expect("the thread listens until the channel ends");
    }
    true
}

/// Only one of the program's threads can switch the lock off.
struct LockRelease;

impl Task for LockRelease {
    fn advance(&self) -> bool {
        if !STATE.is_inside.get() && STATE.keeps_lock_on.take() {
            lock::remove_thread();
        }
        true
    }
}

fn work() {
    let _entered = lock::enter();
    progress::keep_callbacks_off_this_thread();
    let mut is_in_the_way = false;
    loop {
        while advance_accesses() {}
        let has_accesses = !STATE.accesses.borrow().is_empty();
        if STATE.thread.borrow().is_none() || !has_accesses && STATE.pointers_kept.get() == 0 {
            break;
        }
        let before = counters::traffic();
        if is_in_the_way && !has_accesses {
            let armed = BELL.arm_under_lock();
            lock::unlocked(|| BELL.sleep(&armed, Some(PAUSE)));
        } else {
            progress::sleep_until_news(advance_accesses);
        }
        // The program is messaging, and so makes the progress that the pointers need.
        is_in_the_way = counters::traffic() != before;
        progress::progress();
        lock::share();
    }
    STATE.is_inside.set(false);
    STATE.stuck_at.set(None);
    progress::defer(Rc::new(LockRelease));
}

/// Says whether any has ended or begun.
fn advance_accesses() -> bool {
    let (count, mut any_ended) = (STATE.accesses.borrow().len(), false);
    let before = counters::RECORDS_RECEIVED.get();
    STATE.stuck_at.set(None);
    for _ in 0..count {
        let access = STATE.accesses.borrow_mut().pop_front().expect("only this thread takes them");
        if access.advance() {
            any_ended = true;
            progress::note_event();
        } else {
            STATE.accesses.borrow_mut().push_back(access);
        }
    }
    // One that came while the lock was released has not had its turn.
    let has_news = any_ended || STATE.accesses.borrow().len() != count;
    STATE.stuck_at.set((!has_news).then_some(before));
    has_news
}
