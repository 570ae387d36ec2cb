//! How a job ends: what counts as a failure, what the user is told, and the way down.

use super::Front;
use crate::options::OnFailure;
use crate::sys::{poller::Poller, signals};
use crate::wire::{End, RankId, Stage, ToAgent};
use std::time::{Duration, Instant};

/// Between the signal that ends a failed job and SIGKILL.
const KILL_DELAY: Duration = Duration::from_secs(1);
/// The same after SIGTERM from outside, for ranks that catch it to write a checkpoint.
const CHECKPOINT_DELAY: Duration = Duration::from_secs(300);
/// How long the output of processes that ranks left behind is awaited.
const LINGER: Duration = Duration::from_secs(2);
/// How long a stalled reader of an interrupted job gets to read.
const COURTESY: Duration = Duration::from_secs(1);

/// Why mpirun does not exit with 0.
pub struct Verdict {
    pub status: u8,
    pub message: Option<String>,
    /// The signal that the ranks get.
    pub signal: i32,
    /// Whether mpirun must exit even if nobody reads its output.
    pub is_urgent: bool,
}

impl Verdict {
    pub fn new(status: u8, message: String) -> Verdict {
        Verdict { status, message: Some(message), signal: libc::SIGTERM, is_urgent: false }
    }
}

pub fn status_of_signal(signal: i32) -> u8 {
    128u8.saturating_add(signal as u8)
}

impl Front {
    /// Such as `rank 3 on host b`.
    pub(super) fn name_of(&self, id: RankId) -> String {
        let job = if id.job > 0 { format!(" of spawned job {}", id.job) } else { String::new() };
        format!("rank {}{job} on host {}", id.rank, self.allocation.hosts[self.host_of(id)].name)
    }

    pub(super) fn rank_ended(&mut self, id: RankId, end: End, stage: Stage) {
        if !self.jobs[id.job].running.remove(&id.rank) {
            return;
        }
        self.watch.forget(id);
        let name = self.name_of(id);
        let job = &self.jobs[id.job];
        if job.parent.is_some() && job.parent_key.is_some() {
            let how = match end {
                End::Signal(signal) => format!("was killed by {}", signals::describe(signal)),
                End::Exit(status) => format!("exited with status {status}"),
                End::Vanished => "ended".into(),
            };
            return self.cancel_spawn(id.job, format!("{name} {how} before MPI_Init returned"));
        }
        match (end, stage) {
            (End::Signal(signal), _) => {
                let hint = match signal {
                    libc::SIGKILL => "\n  if nobody sent it, the host may have run out of memory",
                    _ => "",
                };
                let message = format!("{name} was killed by {}{hint}", signals::describe(signal));
                self.rank_failed(id, Verdict::new(status_of_signal(signal), message), false);
            }
            (End::Vanished, _) => {
                let hint =
                    "the command that started the MPI program still runs, and hides its status";
                let message = format!("{name} ended without calling MPI_Finalize\n  {hint}");
                self.rank_failed(id, Verdict::new(1, message), false);
            }
            (End::Exit(0), Stage::Initialized) if !self.options.finalize_is_optional => {
                let message = format!("{name} exited without calling MPI_Finalize");
                self.rank_failed(id, Verdict::new(1, message), false);
            }
            (End::Exit(0), _) => {}
            (End::Exit(status), _) => {
                let when = if stage == Stage::Initialized { " before MPI_Finalize" } else { "" };
                let message = format!("{name} exited with status {status}{when}");
                let verdict = Verdict::new(status as u8, message);
                let is_outside = stage != Stage::Initialized || self.options.finalize_is_optional;
                if is_outside && self.options.ignores_statuses {
                    self.console.say(&verdict.message.unwrap_or_default());
                } else {
                    // After MPI_Finalize nobody waits for this rank, and others may be saving results.
                    self.rank_failed(id, verdict, stage == Stage::Finalized);
                }
            }
        }
        self.check_barrier(id.job);
    }

    fn rank_failed(&mut self, id: RankId, mut verdict: Verdict, others_go_on: bool) {
        let is_tolerated = self.options.on_failure == OnFailure::Continue;
        if !others_go_on && !is_tolerated {
            return self.fail(verdict);
        }
        let counts = id.job == 0 || !self.options.spawned_jobs_are_separate;
        if is_tolerated || !counts {
            self.console.say(&verdict.message.take().unwrap_or_default());
        }
        if counts {
            self.record(verdict);
        }
    }

    /// Fails the job if ranks wait in a barrier for one that has gone.
    pub(super) fn check_barrier(&mut self, number: usize) {
        let job = &self.jobs[number];
        if job.in_barrier.is_empty() || job.running.len() == job.places.len() {
            return;
        }
        let is_missing =
            |rank: &usize| !job.running.contains(rank) && !job.in_barrier.contains(rank);
        if let Some(rank) = (0..job.places.len()).find(is_missing) {
            let name = self.name_of(RankId { job: number, rank });
            let message = format!("{name} exited without calling MPI_Init, and others wait for it");
            self.fail(Verdict::new(1, message));
        }
    }

    pub(super) fn rank_aborted(&mut self, id: RankId, code: i32) {
        // A code such as 256 must not read as success.
        let status = if code != 0 && code as u8 == 0 { 1 } else { code as u8 };
        self.jobs[id.job].running.remove(&id.rank);
        let message = format!("{} aborted the job with error code {code}", self.name_of(id));
        // `shmem_global_exit(0)` is an ordinary end. `MPI_Abort` speaks for itself.
        self.fail(Verdict {
            message: (code != 0).then_some(message),
            ..Verdict::new(status, String::new())
        });
        self.stop_checkpoint();
    }

    /// For a signal from outside. A batch system sends it to every process, so a wrapper's death
    /// from it may have been heard of first.
    pub(super) fn allow_checkpoint(&mut self, signal: i32) {
        let is_cause =
            self.verdict.as_ref().is_some_and(|it| it.status == status_of_signal(signal));
        if signal == libc::SIGTERM && !self.may_checkpoint && (is_cause || !self.stopping) {
            self.may_checkpoint = true;
            if self.stopping {
                self.stop(Some(libc::SIGCONT), KILL_DELAY);
            }
        }
    }

    /// Ends the wait for a checkpoint, which can no longer be written or is not wanted.
    pub(super) fn stop_checkpoint(&mut self) {
        if std::mem::take(&mut self.may_checkpoint) {
            self.stop(Some(libc::SIGCONT), KILL_DELAY);
        }
    }

    /// Keeps the first cause; what follows it is usually its consequence.
    fn record(&mut self, verdict: Verdict) {
        self.verdict.get_or_insert(verdict);
    }

    /// Ends every job now.
    pub(super) fn fail(&mut self, verdict: Verdict) {
        self.is_urgent |= verdict.is_urgent;
        let signal = verdict.signal;
        // A failure that the job outlived has been reported, and does not explain its end.
        if let Some(first) = self.verdict.as_mut().filter(|_| !self.stopping) {
            first.message = first.message.take().or(verdict.message.clone());
        }
        self.record(verdict);
        if !self.stopping {
            self.stop(Some(signal), self.options.kill_delay.unwrap_or(KILL_DELAY));
        }
    }

    pub(super) fn stop_if_done(&mut self) {
        let is_done = !self.jobs.is_empty() && self.jobs.iter().all(|job| job.running.is_empty());
        if is_done && !self.stopping {
            self.stop(self.verdict.as_ref().map(|verdict| verdict.signal), LINGER);
        }
    }

    pub(super) fn stop(&mut self, signal: Option<i32>, grace: Duration) {
        self.stopping = true;
        let handlers_grace = self.options.kill_delay.unwrap_or(CHECKPOINT_DELAY);
        let handlers_grace = self.may_checkpoint.then_some(handlers_grace);
        self.broadcast(&ToAgent::Stop { signal, grace, handlers_grace });
        self.agents.children.abandon_starting();
    }

    /// With every link closed: collects our children, writes the rest, and gives the status.
    pub(super) fn conclude(mut self) -> u8 {
        self.console.end_streams();
        self.conclude_diagnosis();
        self.write_profile();
        self.agents.children.close();
        self.flush_console();
        if let Some(message) = self.verdict.as_mut().and_then(|verdict| verdict.message.take()) {
            self.console.say(&message);
            self.flush_console();
        }
        let singleton_runs = self.jobs.first().is_some_and(|job| !job.running.is_empty());
        let parent = std::os::unix::process::parent_id();
        if self.options.singleton.is_some() && singleton_runs && parent == self.parent {
            signals::send(parent, libc::SIGTERM);
        }
        self.verdict.map_or(0, |verdict| verdict.status)
    }

    fn flush_console(&mut self) {
        let deadline = Instant::now() + COURTESY;
        while !self.console.is_flushed() && self.pause(self.is_urgent.then_some(deadline)) {}
    }

    /// Waits for a signal or for output to be written, and says whether there is time for more.
    fn pause(&mut self, deadline: Option<Instant>) -> bool {
        let mut poller = Poller::new();
        poller.readable(&self.signals, ());
        self.console.register(&mut poller, ());
        poller.until(deadline);
        poller.wait();
        self.take_signals();
        self.take_receipts();
        deadline.is_none_or(|deadline| Instant::now() < deadline)
    }
}
