//! The progress thread, which serves origins while this process computes outside MPI.
//!
//! It exists only while some window has an origin that cannot reach our memory by itself. Origins
//! on this node ring its own bell, so ordinary messages never wake it. Those on other nodes cannot,
//! so for them it listens as any waiting thread does, but steps back while the process is messaging.

use super::server::SERVED_HERE;
use super::{Win, deferred};
use crate::base::doorbell::Doorbell;
use crate::base::lock::{self, Global};
use crate::base::{Map, empty_map, without_signals};
use crate::object::Context;
use crate::progress;
use crate::progress::counters;
use crate::transport::{self, Block, BlockAddress};
use crate::{Result, error};
use std::cell::{Cell, OnceCell, RefCell};
use std::thread::JoinHandle;
use std::time::Duration;

const FIRST_PAUSE: Duration = Duration::from_micros(100);
/// The most that a request from another node waits after the process has left MPI.
const LONGEST_PAUSE: Duration = Duration::from_millis(2);

/// The windows that need the thread. It never walks them all, since there may be very many.
struct Windows {
    /// Whether each spans nodes.
    all: RefCell<Map<Context, bool>>,
    spanning_nodes: Cell<usize>,
}

// SAFETY: used only inside the engine.
static BELL: Global<OnceCell<Block>> = unsafe { Global::new(OnceCell::new()) };
// SAFETY: used only inside the engine.
static WINDOWS: Global<Windows> = unsafe {
    Global::new(Windows { all: RefCell::new(empty_map()), spanning_nodes: Cell::new(0) })
};
// SAFETY: used only inside the engine.
static THREAD: Global<RefCell<Option<JoinHandle<()>>>> = unsafe { Global::new(RefCell::new(None)) };

/// Where the thread's bell is, whether or not it is ever started.
pub fn bell_address() -> Result<BlockAddress> {
    if let Some(block) = BELL.get() {
        return Ok(block.address());
    }
    let block = Block::allocate(size_of::<Doorbell>())?;
    Ok(BELL.get_or_init(|| block).address())
}

fn bell() -> &'static Doorbell {
    BELL.get().expect("the first window made the bell").view(0)
}

fn wake() {
    bell().ring();
    transport::doorbell().ring();
}

pub fn add(win: &Win) -> Result<()> {
    if WINDOWS.all.borrow().contains_key(&win.context()) {
        return Ok(());
    }
    if THREAD.borrow().is_none() {
        lock::add_thread();
        let thread = spawn().inspect_err(|_| lock::remove_thread()).map_err(|cause| {
            error!(Other, "cannot start the thread that serves this window: {cause}")
                .with_hint("a window with the info key no_locks set to true needs none")
        })?;
        THREAD.replace(Some(thread));
    }
    WINDOWS.all.borrow_mut().insert(win.context(), win.setup.spans_nodes);
    WINDOWS.spanning_nodes.update(|count| count + usize::from(win.setup.spans_nodes));
    wake();
    Ok(())
}

pub fn remove(win: &Win) {
    if WINDOWS.all.borrow_mut().remove(&win.context()) == Some(true) {
        WINDOWS.spanning_nodes.update(|count| count - 1);
    }
    if WINDOWS.all.borrow().is_empty() {
        stop();
    }
}

/// Ends the thread, if there is one, whatever windows are left.
pub fn stop() {
    let Some(thread) = THREAD.take() else { return };
    WINDOWS.all.borrow_mut().clear();
    WINDOWS.spanning_nodes.set(0);
    wake();
    thread.thread().unpark();
    lock::unlocked(|| thread.join()).expect("a panic ends the process");
    lock::remove_thread();
}

fn spawn() -> std::io::Result<JoinHandle<()>> {
    without_signals(|| std::thread::Builder::new().name("stride-window".into()).spawn(run))
}

fn should_stop() -> bool {
    let me = std::thread::current().id();
    THREAD.borrow().as_ref().is_none_or(|thread| thread.thread().id() != me)
}

/// Whether something that it has begun depends on news that rings only the process's doorbell.
fn is_in_mid_transfer() -> bool {
    deferred::any_followed()
}

fn run() {
    let _entered = lock::enter();
    progress::keep_callbacks_off_this_thread();
    let mut pause = None;
    while !should_stop() {
        if is_in_mid_transfer() {
            progress::wait_until(|| !is_in_mid_transfer() || should_stop());
        } else if WINDOWS.spanning_nodes.get() > 0 {
            pause = listen(pause);
        } else {
            let bell = bell();
            let armed = bell.arm();
            let sleep = || lock::unlocked(|| bell.sleep(&armed, None));
            while !progress::progress() && !is_in_mid_transfer() && !sleep() {}
            serve();
        }
        lock::share();
    }
}

/// Makes progress for as long as there is any, taking turns with the program's threads.
fn serve() {
    while progress::progress() {
        lock::share();
    }
}

/// Pauses, or else sleeps until any message comes, and serves. Returns the next pause, if the
/// traffic meanwhile was none of its business, or a thread of the program was there to serve.
fn listen(pause: Option<Duration>) -> Option<Duration> {
    let (served_before, traffic_before) = (SERVED_HERE.get(), counters::traffic());
    let passes_before = progress::passes();
    match pause {
        Some(length) => lock::unlocked(|| std::thread::park_timeout(length)),
        None => progress::sleep_until_news(|| should_stop() || is_in_mid_transfer()),
    }
    serve();
    let is_in_the_way = progress::passes() != passes_before
        || SERVED_HERE.get() == served_before && counters::traffic() != traffic_before;
    is_in_the_way.then(|| pause.map_or(FIRST_PAUSE, |length| LONGEST_PAUSE.min(2 * length)))
}
