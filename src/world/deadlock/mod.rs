//! A rank's part in detecting deadlock. mpirun's `front/deadlock` is the judge.
//!
//! A rank that has slept for a while tells mpirun what it waits for, and tells it again when it
//! wakes. Once all ranks sleep and every record sent has been received, mpirun asks each whether
//! that still holds. A rank answers only from the same sleep, and after a fresh look for news. So
//! the answers prove that all slept at the moment of the question, with nothing on its way.

mod describe;
mod process;

use crate::base::lock::Global;
use crate::bootstrap::job;
use crate::p2p;
use crate::progress::Awaited;
use crate::progress::stall::{self, Stall};
use crate::progress::{Request, counters};
use crate::tools::profile;
use crate::transport::Peer;
use std::cell::RefCell;
use std::time::{Duration, Instant};
use stride_common::deadlock::{Notice, Snapshot, Traffic, Wait};

/// With the sleep's first nap, how long a thread sleeps before mpirun hears of it.
const PATIENCE: Duration = Duration::from_millis(300);
/// How often a sleeper looks for mpirun's question.
const TICK: Duration = Duration::from_millis(150);

/// The waits that mpirun knows of, by thread.
// SAFETY: used only inside the engine.
static PUBLISHED: Global<RefCell<Vec<(i32, Wait)>>> =
    unsafe { Global::new(RefCell::new(Vec::new())) };

/// Only our own mpirun understands the notices.
pub fn start() {
    if job::is_ours() {
        stall::observe(watch);
    }
}

/// Gives mpirun this rank's last counts, without which those of the others would never balance.
pub fn leave() {
    if job::is_ours() {
        PUBLISHED.take();
        tell(&Notice::Left(traffic()));
    }
}

fn traffic() -> Traffic {
    let job = Peer::me().id().job;
    let mut known_jobs: Vec<u64> = Peer::known().map(|peer| peer.id().job).collect();
    known_jobs.dedup();
    let (sent, received) = (counters::RECORDS_SENT.get(), counters::RECORDS_RECEIVED.get());
    Traffic { job, known_jobs, sent, received }
}

/// Changes whenever some thread of this process communicates or polls.
fn activity() -> [u64; 3] {
    [&counters::RECORDS_SENT, &counters::RECORDS_RECEIVED, &counters::POLLS].map(|it| it.get())
}

fn watch(stall: &mut Stall) {
    if profile::is_on() {
        profile::note_long_wait();
    }
    let (since, before) = (Instant::now(), activity());
    let (mut is_published, mut next_tick) = (false, since + PATIENCE);
    loop {
        let is_tick = Instant::now() >= next_tick;
        // The question is read before the look that the answer vouches for.
        let question = (is_tick && is_published).then(question).flatten();
        if stall.has_news() || activity() != before {
            break;
        }
        if is_tick {
            next_tick = Instant::now() + TICK;
            if !is_published {
                is_published = true;
                let wait = describe::wait((stall.awaited)());
                PUBLISHED.borrow_mut().push((process::this_thread(), wait));
                publish();
            } else if let Some(round) = question {
                // mpirun asks only when every rank waits, which may be flow control's doing.
                if p2p::give_way() {
                    break;
                }
                answer(round);
            }
        }
        if stall.timed_wait(Some(next_tick.saturating_duration_since(Instant::now()))) {
            break;
        }
    }
    if is_published {
        PUBLISHED.borrow_mut().retain(|&(thread, _)| thread != process::this_thread());
        publish();
    }
}

fn publish() {
    let waits: Vec<Wait> = PUBLISHED.borrow().iter().map(|(_, wait)| wait.clone()).collect();
    question().into_iter().for_each(close_question);
    tell(&match waits.is_empty() {
        true => Notice::Awake,
        false => Notice::Asleep(Snapshot { traffic: traffic(), waits, rest: describe::rest() }),
    });
}

fn question() -> Option<u64> {
    job::with_pmi(|pmi| pmi.question().copied()).ok().flatten()
}

/// A later question stays open.
fn close_question(round: u64) {
    let _ = job::with_pmi(|pmi| Ok(pmi.question()?.take_if(|open| *open == round)));
}

/// The question stays open while anything but another rank could end the wait.
fn answer(round: u64) {
    let is_programs = |request: Request| {
        let operation = request.operation().filter(|operation| !operation.is_done());
        operation.is_some_and(|operation| matches!(operation.awaited(), Awaited::Program))
    };
    if p2p::has_unsent_records()
        || crate::io::is_working()
        || Request::pending().into_iter().any(is_programs)
    {
        return;
    }
    let in_mpi: Vec<i32> = PUBLISHED.borrow().iter().map(|&(thread, _)| thread).collect();
    if let Some(threads) = process::resting_threads(&in_mpi) {
        close_question(round);
        tell(&Notice::Answer { round, threads });
    }
}

/// A launcher that is gone ends this process, and one that was left has no more use for notices.
fn tell(notice: &Notice) {
    let _ = job::with_pmi(|pmi| pmi.tell(&format!("cmd=stride_notice data={}", notice.encode())));
}
