//! Proving deadlock from the ranks' notices; the engine's `world::deadlock` has the argument.

mod causes;
mod checked;
mod picture;

use super::Front;
use super::ending::Verdict;
use crate::Result;
use crate::options::OnDeadlock;
use crate::wire::RankId;
use picture::Picture;
use std::collections::{BTreeMap, BTreeSet};
use std::time::{Duration, Instant};
use stride_common::deadlock::{Notice, Snapshot, Traffic};

/// Linux's EDEADLK.
const DEADLOCKED: u8 = 35;
/// A picture that was asked for waits until the ranks that have just blocked have said so.
const PICTURE_DELAY: Duration = Duration::from_millis(600);

#[derive(Default)]
pub struct Watch {
    asleep: BTreeMap<RankId, Snapshot>,
    left: BTreeMap<RankId, Traffic>,
    /// Counts the changes to all that, so that an answer to an earlier question means nothing.
    round: u64,
    judged_round: u64,
    unanswered: BTreeSet<RankId>,
    /// Those that answered and have a second thread.
    threaded: BTreeSet<RankId>,
    /// The last report after which the job went on.
    reported: String,
    pub picture_due: Option<Instant>,
}

impl Watch {
    /// For a rank that has ended.
    pub fn forget(&mut self, id: RankId) {
        self.asleep.remove(&id);
        self.note_change();
    }

    fn note_change(&mut self) {
        self.round += 1;
        self.unanswered.clear();
        self.threaded.clear();
    }

    pub fn ask_for_picture(&mut self) {
        self.picture_due.get_or_insert(Instant::now() + PICTURE_DELAY);
    }

    /// Whether nothing is on its way, and nothing can come from a job of another mpirun.
    fn is_balanced(&self) -> bool {
        let all = || self.asleep.values().map(|it| &it.traffic).chain(self.left.values());
        let jobs: BTreeSet<u64> = all().map(|traffic| traffic.job).collect();
        let balance = |sum: u64, it: &Traffic| sum.wrapping_add(it.sent).wrapping_sub(it.received);
        all().flat_map(|traffic| &traffic.known_jobs).all(|job| jobs.contains(job))
            && all().fold(0, balance) == 0
    }

    /// Whether only `MPI_Finalize` is waiting. Other calls might hear from a rank that has
    /// finalized, since it can still open a session.
    fn is_finalizing(&self) -> bool {
        self.asleep.values().flat_map(|it| &it.waits).all(|wait| wait.call == "MPI_Finalize")
    }
}

impl Front {
    pub(super) fn take_notice(&mut self, id: RankId, data: &str) -> Result<()> {
        let watch = &mut self.watch;
        match Notice::decode(data).ok_or("its library is of another version than this mpirun")? {
            Notice::Asleep(snapshot) => drop(watch.asleep.insert(id, snapshot)),
            Notice::Awake => drop(watch.asleep.remove(&id)),
            Notice::Left(traffic) => {
                watch.asleep.remove(&id);
                watch.left.insert(id, traffic);
            }
            Notice::Answer { round, threads } => {
                if round == watch.round && watch.unanswered.remove(&id) {
                    watch.threaded.extend((threads > 1).then_some(id));
                    if watch.unanswered.is_empty() {
                        self.report_deadlock();
                    }
                }
                return Ok(());
            }
        }
        watch.note_change();
        Ok(())
    }

    /// Prints a picture that is due, and asks the ranks if they all seem to be stuck.
    pub(super) fn watch_for_deadlock(&mut self) {
        if self.watch.picture_due.take_if(|due| *due <= Instant::now()).is_some() && !self.stopping
        {
            self.show_ranks();
        }
        let is_new =
            std::mem::replace(&mut self.watch.judged_round, self.watch.round) != self.watch.round;
        if is_new
            && !self.stopping
            && self.options.on_deadlock != OnDeadlock::Off
            && self.seems_stuck()
        {
            self.watch.unanswered = self.watch.asleep.keys().copied().collect();
            for id in self.watch.unanswered.clone() {
                self.reply(id, format!("cmd=stride_question round={}", self.watch.round));
            }
        }
    }

    fn seems_stuck(&self) -> bool {
        let watch = &self.watch;
        let running: usize = self.jobs.iter().map(|job| job.running.len()).sum();
        if watch.asleep.is_empty() || watch.asleep.len() + watch.left.len() < running {
            return false;
        }
        let is_finalizing = watch.is_finalizing();
        let is_stuck =
            |id| watch.asleep.contains_key(&id) || is_finalizing && watch.left.contains_key(&id);
        let mut jobs = self.jobs.iter().enumerate();
        jobs.all(|(job, it)| it.running.iter().all(|&rank| is_stuck(RankId { job, rank })))
            && watch.is_balanced()
    }

    fn picture(&self) -> Picture<'_> {
        Picture::new(&self.jobs, &self.watch.asleep, &self.watch.left)
    }

    pub(super) fn has_sleepers(&self) -> bool {
        !self.watch.asleep.is_empty()
    }

    pub(super) fn show_ranks(&mut self) {
        let text = format!("where the ranks are:\n{}", self.picture().draw());
        self.console.say(&text);
    }

    fn report_deadlock(&mut self) {
        let (picture, threaded) = (self.picture(), &self.watch.threaded);
        let drawn = picture.draw() + &checked::notes(&picture, &self.watch.asleep);
        let report = match (threaded.is_empty(), self.options.on_deadlock) {
            (true, OnDeadlock::End) => {
                self.console.say(&format!("deadlock: no rank can go on\n{drawn}"));
                let message = "the job was ended for deadlock (--on-deadlock=report lets it wait)";
                return self.fail(Verdict::new(DEADLOCKED, message.into()));
            }
            (true, _) => format!("deadlock: no rank can go on\n{drawn}\n  the job is left waiting"),
            (false, _) => format!(
                "possible deadlock: every rank is waiting\n{drawn}\n  \
                 the job goes on, since another thread of {} may yet act",
                picture.list(threaded.iter().copied())
            ),
        };
        if report != self.watch.reported {
            self.console.say(&report);
            self.watch.reported = report;
        }
    }
}
