//! Asking a running job where it is: by SIGQUIT, by `mpirun --where PID`, or at its time limit.

use crate::Result;
use crate::front::Front;
use crate::sys::{explain, poller::Poller};
use crate::wire::{RankId, ToAgent};
use rustix::net::sockopt::socket_peercred;
use std::collections::BTreeMap;
use std::io::{self, Read, Write};
use std::os::linux::net::SocketAddrExt;
use std::os::unix::net::{SocketAddr, UnixListener, UnixStream};
use std::time::{Duration, Instant};
use stride_common::site::Stack;

/// A picture waits until the ranks that have just blocked have said so.
const SETTLING: Duration = Duration::from_millis(600);
/// How long it waits for the agents' stacks.
const TRACING: Duration = Duration::from_secs(5);
/// How long `--where` waits for the picture.
const ANSWERING: Duration = Duration::from_secs(60);

pub struct Inquiry {
    listener: Option<UnixListener>,
    open: Option<Round>,
}

struct Round {
    /// When to have the agents trace the ranks, and after that when to do without them.
    due: Instant,
    is_tracing: bool,
    traces: BTreeMap<RankId, Result<Stack>>,
    askers: Vec<UnixStream>,
    is_for_console: bool,
    ends_job: bool,
}

fn address(pid: u32) -> io::Result<SocketAddr> {
    SocketAddr::from_abstract_name(format!("stride-where-{pid}"))
}

/// The process at the other end, if it is this user's.
fn own_peer(stream: &UnixStream) -> Option<u32> {
    let peer = socket_peercred(stream).ok()?;
    (peer.uid == rustix::process::geteuid()).then(|| peer.pid.as_raw_nonzero().get() as u32)
}

/// The picture of the job whose mpirun is the process `pid`.
pub fn ask(pid: u32) -> Result<String> {
    let Ok(mut stream) = address(pid).and_then(|address| UnixStream::connect_addr(&address)) else {
        bail!("--where: process {pid} on this host is not a running mpirun of Stride MPI");
    };
    if own_peer(&stream) != Some(pid) {
        bail!("--where: process {pid} is not your mpirun, and only a job's owner may ask");
    }
    let mut picture = String::new();
    match stream
        .set_read_timeout(Some(ANSWERING))
        .and_then(|()| stream.read_to_string(&mut picture))
    {
        Ok(0) => bail!("--where: the job ended before it answered"),
        Ok(_) => Ok(picture),
        Err(error) => bail!("--where: mpirun {pid} did not answer: {}", explain(error)),
    }
}

impl Inquiry {
    /// If the name is taken, the job still runs and SIGQUIT still works.
    pub fn listen() -> Inquiry {
        let listener = address(std::process::id()).and_then(|it| UnixListener::bind_addr(&it));
        Inquiry {
            listener: listener.ok().filter(|it| it.set_nonblocking(true).is_ok()),
            open: None,
        }
    }

    pub fn register<'a, T>(&'a self, poller: &mut Poller<'a, T>, token: T) {
        if let Some(listener) = &self.listener {
            poller.readable(listener, token);
        }
        poller.until(self.open.as_ref().map(|round| round.due));
    }

    pub fn note(&mut self, id: RankId, stack: Result<Stack>) {
        if let Some(round) = self.open.as_mut().filter(|round| round.is_tracing) {
            round.traces.insert(id, stack);
        }
    }

    fn round(&mut self, delay: Duration) -> &mut Round {
        self.open.get_or_insert_with(|| Round {
            due: Instant::now() + delay,
            is_tracing: false,
            traces: BTreeMap::new(),
            askers: Vec::new(),
            is_for_console: false,
            ends_job: false,
        })
    }
}

impl Front {
    pub(in crate::front) fn show_ranks_soon(&mut self) {
        self.diagnosis.inquiry.round(SETTLING).is_for_console = true;
    }

    pub(in crate::front) fn show_ranks_and_time_out(&mut self) {
        let round = self.diagnosis.inquiry.round(Duration::ZERO);
        (round.is_for_console, round.ends_job) = (true, true);
    }

    pub(in crate::front) fn accept_asker(&mut self) {
        let inquiry = &mut self.diagnosis.inquiry;
        match inquiry.listener.as_ref().map(UnixListener::accept) {
            Some(Ok((asker, _))) if own_peer(&asker).is_some() => {
                inquiry.round(SETTLING).askers.push(asker)
            }
            // With no descriptor left, the listener would stay readable for ever.
            Some(Err(error)) if error.kind() != io::ErrorKind::WouldBlock => {
                inquiry.listener = None
            }
            _ => {}
        }
    }

    pub(super) fn answer_inquiry(&mut self) {
        let open = &mut self.diagnosis.inquiry.open;
        open.take_if(|_| self.stopping);
        let Some(round) = open else { return };
        let is_due = round.due <= Instant::now();
        if is_due && !round.is_tracing && !self.jobs.is_empty() {
            (round.is_tracing, round.due) = (true, Instant::now() + TRACING);
            return self.broadcast(&ToAgent::Trace);
        }
        let is_traced = |job, rank| round.traces.contains_key(&RankId { job, rank });
        let mut jobs = self.jobs.iter().enumerate();
        let is_complete = round.is_tracing
            && jobs.all(|(job, it)| it.running.iter().all(|&rank| is_traced(job, rank)));
        let Some(round) = open.take_if(|_| is_due || is_complete) else { return };
        let picture = match self.jobs.is_empty() {
            true => "no rank has started yet".into(),
            false => format!("where the ranks are:\n{}", self.draw_ranks(&round.traces)),
        };
        for mut asker in round.askers {
            // One who has left or does not read must not hold up the job.
            let _ = asker
                .set_nonblocking(true)
                .and_then(|()| asker.write_all(format!("{picture}\n").as_bytes()));
        }
        if round.is_for_console {
            self.console.say(&picture);
        }
        if round.ends_job {
            self.time_out();
        }
    }
}
