//! Proving deadlock from the ranks' notices; the engine's `world::deadlock` has the argument.

mod causes;
mod checked;
mod picture;

use super::Front;
use super::diagnosis::stacks;
use super::ending::Verdict;
use crate::Result;
use crate::options::OnDeadlock;
use crate::wire::RankId;
use picture::Picture;
use std::collections::{BTreeMap, BTreeSet};
use stride_common::deadlock::{Notice, Snapshot, Traffic};
use stride_common::site::Stack;

/// Linux's EDEADLK.
const DEADLOCKED: u8 = 35;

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

    /// Asks the ranks if they all seem to be stuck.
    pub(super) fn watch_for_deadlock(&mut self) {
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

    /// What each rank waits for, and the stacks. `traces` has those of the ranks that do not sleep.
    pub(super) fn draw_ranks(&mut self, traces: &BTreeMap<RankId, Result<Stack>>) -> String {
        let (asleep, symbols) = (&self.watch.asleep, &mut self.diagnosis.symbols);
        let (mut all, mut untraced) = (Vec::new(), BTreeMap::<_, Vec<RankId>>::new());
        for (&id, snapshot) in asleep {
            all.extend(snapshot.waits.iter().map(|wait| (id, symbols.callers(&wait.stack))));
        }
        for (&id, trace) in traces.iter().filter(|(id, _)| !asleep.contains_key(id)) {
            match trace {
                Ok(stack) => {
                    // Where a rank is within an MPI call changes from moment to moment.
                    let call = stack.iter().rposition(|frame| frame.is_in_mpi()).unwrap_or(0);
                    all.push((id, symbols.resolve(&stack[call..])));
                }
                Err(cause) => untraced.entry(cause).or_default().push(id),
            }
        }
        let excuse =
            |(cause, ids)| format!("\n  {} could not be traced: {cause}", stacks::list(ids));
        self.picture().draw()
            + &stacks::draw(all)
            + &String::from_iter(untraced.into_iter().map(excuse))
    }

    fn report_deadlock(&mut self) {
        let drawn = self.draw_ranks(&BTreeMap::new());
        let (picture, threaded) = (self.picture(), &self.watch.threaded);
        let drawn = drawn + &checked::notes(&picture, &self.watch.asleep);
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
