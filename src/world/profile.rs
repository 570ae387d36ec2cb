//! Recording a profile if mpirun asks for one, and handing it over.
//!
//! A thread hands over what there is when the job is about to be ended, and from time to time, since
//! a rank may be killed without warning.

use crate::base::{lock, report, without_signals};
use crate::bootstrap::job;
use crate::tools::{profile, profile_demand};
use crate::{Result, error};
use parking_lot::Mutex;
use std::io::{self, Read};
use std::net::Shutdown;
use std::os::fd::AsFd;
use std::os::unix::net::UnixStream;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};
use stride_common::profile::{END, Handover, OFFER, PREFIX, send_byte};
use stride_common::sockets;

/// The characters of a record in one PMI line, which is short enough to be sent in one piece.
const PIECE: usize = 1 << 14;
/// Between two handovers that nobody asked for lies at least this, and a millisecond for each rank of the job.
const SHORTEST_PAUSE: Duration = Duration::from_secs(2);
/// A longer job loses at most one part in so many of its time.
const LOST_SHARE: u32 = 16;

/// The thread ends when the socket is shut down.
static THREAD: Mutex<Option<(&UnixStream, JoinHandle<()>)>> = Mutex::new(None);

pub fn start() {
    let is_wanted = job::is_ours() && std::env::var_os(stride_common::profile::VARIABLE).is_some();
    let Some(job) = job::current().filter(|_| is_wanted) else { return };
    profile::start();
    if let Err(cause) = start_thread(job.size) {
        report::warn(&format!("the profile is lost if the job ends early: {}", cause.message()));
    }
}

fn start_thread(ranks: usize) -> Result<()> {
    let failed = |cause: io::Error| error!(Other, "{cause}");
    let (asking_end, demands) = profile_demand::open().map_err(failed)?;
    let builder = std::thread::Builder::new().name("stride-profile".into());
    let thread = without_signals(|| builder.spawn(move || keep_handing_over(&demands, ranks)));
    *THREAD.lock() = Some((asking_end, thread.map_err(failed)?));
    job::with_pmi(|pmi| {
        sockets::send_file(pmi.socket(), format!("{OFFER}\n").as_bytes(), asking_end.as_fd())
            .map_err(failed)?;
        pmi.reply().map(drop)
    })
}

fn keep_handing_over(mut demands: &UnixStream, ranks: usize) {
    let (start, shortest) = (Instant::now(), SHORTEST_PAUSE + Duration::from_millis(ranks as u64));
    loop {
        let pause = shortest.max(start.elapsed() / LOST_SHARE);
        let was_asked =
            match demands.set_read_timeout(Some(pause)).and_then(|()| demands.read(&mut [0])) {
                Ok(1) => true,
                Err(cause) if cause.kind() == io::ErrorKind::WouldBlock => false,
                // A process that is stopped and continued gets this even with its signals blocked.
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => continue,
                _ => return,
            };
        // The last handover reports a launcher that is gone.
        lock::visit(|| _ = profile::so_far(ranks).map(send));
        if was_asked {
            send_byte(demands);
        }
    }
}

pub fn hand_over() -> Result<()> {
    let last = job::current().and_then(|job| profile::finish(job.size));
    let running = THREAD.lock().take();
    if let Some((_, thread)) = running.filter(|it| it.0.shutdown(Shutdown::Both).is_ok()) {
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
