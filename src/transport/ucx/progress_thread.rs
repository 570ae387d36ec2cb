//! The progress thread, which looks after the worker while the rank does not.
//!
//! A rank sleeps on a futex and UCX signals on a descriptor, so the thread passes the signal on.
//! It also finishes what a rank left with UCX when it went back to computing: a short send is
//! complete for MPI even if its connection is not yet up, or the socket is full.

use super::events::{Taker, events};
use super::keepalive;
use super::worker::Worker;
use crate::base::doorbell::Doorbell;
use crate::base::settings;
use crate::base::without_signals;
use crate::{Result, error};
use parking_lot::Mutex;
use rustix::event::epoll::{self, EventData, EventFlags};
use rustix::event::{EventfdFlags, Timespec};
use std::os::fd::OwnedFd;
use std::sync::Arc;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

/// How long unfinished sends wait for the rank before the thread takes over.
const TICK: Duration = Duration::from_millis(4);
/// The thread's progress receives too, so it stops when this many bytes wait for the rank.
const MOST_QUEUED: usize = 8 << 20;
/// A rank that comes back waits for no more than these.
const STEPS_PER_TICK: usize = 64;
const LINK_CHECKS_PER_TIMEOUT: u32 = 5;
const WORKER_SIGNAL: u64 = 0;
const WAKE_UP: u64 = 1;

struct State {
    worker: Worker,
    /// Since the last tick.
    rank_was_here: bool,
    ticking: bool,
    stopping: bool,
}

struct Shared {
    state: Mutex<State>,
    epoll: OwnedFd,
    wake_up: OwnedFd,
    doorbell: &'static Doorbell,
}

pub struct ProgressThread {
    shared: Arc<Shared>,
    thread: JoinHandle<()>,
}

impl ProgressThread {
    pub fn start(worker: Worker, doorbell: &'static Doorbell) -> Result<ProgressThread> {
        let start = || -> std::io::Result<ProgressThread> {
            let epoll = epoll::create(epoll::CreateFlags::CLOEXEC)?;
            let wake_up = rustix::event::eventfd(0, EventfdFlags::CLOEXEC)?;
            let each_write = EventFlags::IN | EventFlags::ET;
            epoll::add(&epoll, &wake_up, EventData::new_u64(WAKE_UP), each_write)?;
            let state = State { worker, rank_was_here: false, ticking: false, stopping: false };
            let shared = Arc::new(Shared { state: Mutex::new(state), epoll, wake_up, doorbell });
            let for_thread = shared.clone();
            let builder = std::thread::Builder::new().name("stride-network".into());
            Ok(ProgressThread {
                shared,
                thread: without_signals(|| builder.spawn(move || for_thread.run()))?,
            })
        };
        start().map_err(|cause| error!(Other, "cannot start the network's thread: {cause}"))
    }

    /// Says whether anything happened.
    #[inline(always)]
    pub fn progress(&self, taker: Taker) -> bool {
        let mut state = self.shared.state.lock();
        state.rank_was_here = true;
        let moved = state.worker.progress_offering(taker);
        if moved {
            self.shared.follow_up(&mut state);
        }
        moved
    }

    /// Starts something that may need more progress than this rank will make.
    #[inline(always)]
    pub fn with_worker<R>(&self, start: impl FnOnce(&mut Worker) -> R) -> R {
        let mut state = self.shared.state.lock();
        state.rank_was_here = true;
        let result = start(&mut state.worker);
        self.shared.follow_up(&mut state);
        result
    }

    /// Says whether nothing is left to do, and the doorbell will ring when there is.
    pub fn ring_on_news(&self) -> bool {
        let mut state = self.shared.state.lock();
        if !state.worker.arm() {
            self.shared.follow_up(&mut state);
            return false;
        }
        let (epoll, signal) = (&self.shared.epoll, state.worker.descriptor());
        let added = epoll::add(epoll, signal, EventData::new_u64(WORKER_SIGNAL), EventFlags::IN);
        matches!(added, Ok(()) | Err(rustix::io::Errno::EXIST)) && !events().any_queued()
    }

    /// Ends the thread.
    pub fn into_worker(self) -> Worker {
        self.shared.state.lock().stopping = true;
        self.shared.wake_thread();
        self.thread.join().expect("a panic ends the process");
        Arc::into_inner(self.shared).expect("the thread has ended").state.into_inner().worker
    }
}

impl Shared {
    fn wake_thread(&self) {
        rustix::io::write(&self.wake_up, &1u64.to_ne_bytes()).expect("the count has room");
    }

    /// Whatever UCX did may have left it more to do, or news for a thread that sleeps.
    fn follow_up(&self, state: &mut State) {
        if !std::mem::replace(&mut state.ticking, true) {
            self.wake_thread();
        }
        self.doorbell.ring();
    }

    fn run(&self) {
        let (mut ticking, mut links_checked) = (false, Instant::now());
        let mut links = keepalive::Links::default();
        loop {
            let link_timeout = Duration::from_secs(settings::LINK_TIMEOUT.get() as u64);
            let between_checks = link_timeout / LINK_CHECKS_PER_TIMEOUT;
            let timeout = Timespec::try_from(if ticking { TICK } else { between_checks }).ok();
            let mut room = [std::mem::MaybeUninit::uninit(); 2];
            let ready = epoll::wait(&self.epoll, &mut room, timeout.as_ref());
            let ready = ready.map_or(&[][..], |(ready, _)| ready);
            let signalled = ready.iter().any(|event| { event.data }.u64() == WORKER_SIGNAL);
            let mut state = self.state.lock();
            if state.stopping {
                return;
            }
            if signalled {
                // Left in the set, the descriptor would tax every packet that the rank polls for.
                epoll::delete(&self.epoll, state.worker.descriptor()).expect("it is in the set");
            } else if ready.is_empty() && ticking && !std::mem::take(&mut state.rank_was_here) {
                self.progress_for_rank(&mut state);
            }
            if links_checked.elapsed() >= between_checks {
                links.shut_down_dead(state.worker.descriptor(), link_timeout);
                links_checked = Instant::now();
            }
            ticking = state.ticking;
            drop(state);
            if signalled {
                self.doorbell.ring();
            }
        }
    }

    fn progress_for_rank(&self, state: &mut State) {
        let step = |_: &usize| events().arrived_bytes() < MOST_QUEUED && state.worker.progress();
        let moved = (0..STEPS_PER_TICK).take_while(step).count() > 0;
        if moved || events().any_queued() {
            self.doorbell.ring();
        }
        state.ticking = moved || events().any_pending();
    }
}
