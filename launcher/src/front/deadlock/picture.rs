//! The ranks' states in words, with ranks in the same state on one line.

use crate::front::job::Job;
use crate::wire::RankId;
use std::collections::BTreeMap;
use stride_common::deadlock::{Kind, Need, Process, Snapshot, Traffic, Wait};

const MOST_LINES: usize = 40;
const MOST_NEEDS: usize = 4;
/// So many ranks that wait alike for a peer at the same distance share a line.
const SMALLEST_PATTERN: usize = 5;

pub struct Picture<'a> {
    jobs: &'a [Job],
    pub asleep: &'a BTreeMap<RankId, Snapshot>,
    left: &'a BTreeMap<RankId, Traffic>,
    /// Our numbers for the ids that the ranks know their jobs by.
    numbers: BTreeMap<u64, usize>,
}

impl<'a> Picture<'a> {
    pub fn new(
        jobs: &'a [Job],
        asleep: &'a BTreeMap<RankId, Snapshot>,
        left: &'a BTreeMap<RankId, Traffic>,
    ) -> Picture<'a> {
        let all = asleep.iter().map(|(id, it)| (id, &it.traffic)).chain(left);
        let numbers = all.map(|(id, traffic)| (traffic.job, id.job)).collect();
        Picture { jobs, asleep, left, numbers }
    }

    pub fn draw(&self) -> String {
        let mut lines = self.states();
        lines.extend(self.causes());
        format!("  {}", lines.join("\n  "))
    }

    pub fn id_of(&self, process: Process) -> Option<RankId> {
        Some(RankId { job: *self.numbers.get(&process.job)?, rank: process.world_rank })
    }

    pub fn list(&self, ids: impl IntoIterator<Item = RankId>) -> String {
        crate::front::diagnosis::stacks::list(ids)
    }

    pub fn name(&self, process: Process) -> String {
        let foreign = || format!("rank {} of another job", process.world_rank);
        self.id_of(process).map_or_else(foreign, |id| self.list([id]))
    }

    fn states(&self) -> Vec<String> {
        let mut groups = BTreeMap::<String, Vec<RankId>>::new();
        for (job, it) in self.jobs.iter().enumerate().filter(|(_, job)| !job.cancelled) {
            for id in (0..it.places.len()).map(|rank| RankId { job, rank }) {
                groups.entry(self.state(id, false)).or_default().push(id);
            }
        }
        let mut patterns = BTreeMap::<String, Vec<RankId>>::new();
        for ids in groups.values().filter(|ids| ids.len() == 1) {
            patterns.entry(self.state(ids[0], true)).or_default().push(ids[0]);
        }
        for (pattern, mut ids) in patterns.into_iter().filter(|it| it.1.len() >= SMALLEST_PATTERN) {
            ids.iter().for_each(|&id| _ = groups.remove(&self.state(id, false)));
            ids.sort();
            groups.insert(pattern, ids);
        }
        let mut groups: Vec<_> = groups.into_iter().collect();
        groups.sort_by_key(|(_, ids)| ids[0]);
        let others: usize = groups.iter().skip(MOST_LINES).map(|(_, ids)| ids.len()).sum();
        let line = |(state, ids)| format!("{}: {state}", self.list(ids));
        let lines = groups.into_iter().take(MOST_LINES).map(line);
        lines.chain((others > 0).then(|| format!("and {others} more ranks"))).collect()
    }

    /// If `is_relative`, peers are named by their distance from the rank.
    fn state(&self, id: RankId, is_relative: bool) -> String {
        let peer = |process: Process| match self.id_of(process) {
            Some(peer) if is_relative && peer.job == id.job => {
                let size = self.jobs[id.job].places.len();
                let ahead = (peer.rank % size + size - id.rank) % size;
                let step = ahead as isize - if 2 * ahead > size { size as isize } else { 0 };
                format!("own rank{step:+}")
            }
            _ => match process.rank.filter(|&rank| rank != process.world_rank) {
                Some(rank) => format!("{} (there {rank})", self.name(process)),
                None => self.name(process),
            },
        };
        match self.asleep.get(&id) {
            Some(snapshot) => {
                let mut waits: Vec<_> = snapshot.waits.iter().map(|it| call(it, &peer)).collect();
                waits.sort();
                waits.join("; another thread: ")
            }
            None if !self.jobs[id.job].running.contains(&id.rank) => "exited".into(),
            None if self.left.contains_key(&id) => "finalized".into(),
            None => "running".into(),
        }
    }
}

fn call(wait: &Wait, peer: &dyn Fn(Process) -> String) -> String {
    let is_plain = |need: &Need| {
        let word = if need.kind == Kind::Send { "send" } else { "recv" };
        let call = wait.call.to_lowercase();
        wait.needs.len() == 1 && (call.contains(word) || call.contains("probe"))
    };
    let describe = |need: &Need| {
        let on = match need.scope.name.as_str() {
            "" => String::new(),
            name => format!(" on {name}"),
        };
        let (who, tag) = (need.peer.map(peer), tag(need));
        let any = || "any source".to_string();
        let lead = |words| if is_plain(need) { "" } else { words };
        match &need.kind {
            Kind::Receive => {
                format!("{} from {}, {tag},{on}", lead(" for a receive"), who.unwrap_or_else(any))
            }
            Kind::Send => {
                format!("{} to {}, {tag},{on}", lead(" for a send"), who.unwrap_or_else(any))
            }
            Kind::Collective(Some(name)) if wait.call.starts_with("MPI_Wait") => {
                format!(" for a non-blocking {name}{on}")
            }
            Kind::Collective(_) => on,
            Kind::Step => who.map_or(String::new(), |who| format!(" for {who}")) + &on,
            Kind::Lock => format!(" for the lock of {}{on}", who.unwrap_or_else(any)),
            Kind::Generalized => " for a generalized request".into(),
        }
    };
    let mut needs: Vec<String> = wait.needs.iter().map(describe).collect();
    needs.dedup();
    let omitted = wait.omitted + needs.len().saturating_sub(MOST_NEEDS);
    needs.truncate(MOST_NEEDS);
    needs.extend((omitted > 0).then(|| format!(" and {omitted} more")));
    format!("{}{}", wait.call, needs.join(";").trim_end_matches(','))
}

pub fn tag(need: &Need) -> String {
    need.tag.map_or("any tag".into(), |tag| format!("tag {tag}"))
}
