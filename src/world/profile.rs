//! Recording a profile if mpirun asks for one, and handing it over.
//!
//! A thread hands over what there is from time to time, since a rank that is killed cannot.

use crate::Result;
use crate::base::{lock, report, without_signals};
use crate::bootstrap::job;
use crate::tools::profile;
use parking_lot::Mutex;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use stride_common::profile::{END, Handover, PREFIX};

/// The characters of a record in one PMI line, which is short enough to be sent in one piece.
const PIECE: usize = 1 << 14;
/// Between two handovers lies at least this, and a millisecond for each rank of the job.
const SHORTEST_PAUSE: Duration = Duration::from_millis(250);
/// A longer job loses at most one part in so many of its time.
const LOST_SHARE: u32 = 16;

/// A rank that aborts may itself hold the lock that a handover needs.
const PATIENCE_AT_ABORT: Duration = Duration::from_millis(100);

/// Asks for a handover now. It is dropped when that is done.
type Demand = mpsc::Sender<()>;

/// The thread ends when the sender is dropped.
static THREAD: Mutex<Option<(mpsc::Sender<Demand>, JoinHandle<()>)>> = Mutex::new(None);

pub fn start() {
    let is_wanted = job::is_ours() && std::env::var_os(stride_common::profile::VARIABLE).is_some();
    let Some(job) = job::current().filter(|_| is_wanted) else { return };
    profile::start();
    let (sender, receiver) = mpsc::channel();
    let (start, shortest) =
        (Instant::now(), SHORTEST_PAUSE + Duration::from_millis(job.size as u64));
    let keep_sending = move || {
        let pause = || shortest.max(start.elapsed() / LOST_SHARE);
        while let _demand @ (Ok(_) | Err(RecvTimeoutError::Timeout)) =
            receiver.recv_timeout(pause())
        {
            // The last handover reports a launcher that is gone.
            lock::visit(|| _ = profile::so_far(job.size).map(send));
        }
    };
    let builder = std::thread::Builder::new().name("stride-profile".into());
    match without_signals(|| builder.spawn(keep_sending)) {
        Ok(thread) => *THREAD.lock() = Some((sender, thread)),
        Err(cause) => report::warn(&format!("the profile is lost if the job ends early: {cause}")),
    }
}

/// So that even a job that aborts at once has a page.
pub fn hand_over_before_abort() {
    let (demand, answer) = mpsc::channel();
    if THREAD.try_lock().is_some_and(|it| it.as_ref().is_some_and(|it| it.0.send(demand).is_ok())) {
        let _ = answer.recv_timeout(PATIENCE_AT_ABORT);
    }
}

pub fn hand_over() -> Result<()> {
    let last = job::current().and_then(|job| profile::finish(job.size));
    let running = THREAD.lock().take();
    if let Some((sender, thread)) = running {
        drop(sender);
        let _ = lock::unlocked(|| thread.join());
    }
    last.map_or(Ok(()), send)
}

fn send(handover: Handover) -> Result<()> {
    let text = handover.encode() + END;
    job::with_pmi(|pmi| {
        let mut pieces = text.as_bytes().chunks(PIECE).map(String::from_utf8_lossy);
        pieces.try_for_each(|piece| pmi.tell(&format!("{PREFIX}{piece}")))
    })
}
