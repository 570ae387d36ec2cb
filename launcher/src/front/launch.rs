//! Starting jobs: the command line's, and those that ranks spawn.

use super::input::Input;
use super::job::{Job, Site};
use super::{Front, Verdict};
use crate::Result;
use crate::options::{Program, Readers};
use crate::placement::policy::Binding;
use crate::placement::{self, Place, describe};
use crate::pmi::Request;
use crate::text::{MAX_RANKS, show_list};
use crate::wire::{LaunchFailure, RankId, Stream, ToAgent};
use std::ffi::{OsStr, OsString};

impl Front {
    /// Places and starts the command line's job, once every agent has answered.
    pub(super) fn launch_first_job(&mut self) -> Result<()> {
        let identities = self.remotes.iter().filter_map(|remote| remote.identity.clone());
        let pids: Vec<u32>;
        (pids, self.topologies) = identities.unzip();
        if self.options.singleton.is_some() {
            self.options.policy.binding = Some(Binding::None);
        }
        let placement = placement::place(&self.options, &self.allocation, &self.topologies)?;
        let places = placement.places;
        self.slots = placement.slots;
        if let Some(Readers::Rank(rank)) = self.options.readers
            && rank >= places.len()
        {
            bail!("--stdin {rank}: the job's ranks are 0 to {}", places.len() - 1);
        }
        self.report_placement(&places, &pids);
        let programs = self.options.programs.clone();
        self.launch(&programs, Job::new(places, None))
    }

    fn report_placement(&mut self, places: &[Place], pids: &[u32]) {
        let hosts = &self.allocation.hosts;
        for (rank, place) in places.iter().enumerate().filter(|_| self.options.report_bindings) {
            let binding = describe::binding(place, &self.topologies[place.host]);
            let (name, pid) = (&hosts[place.host].name, pids[place.host]);
            self.console
                .print(Stream::Stderr, &format!("[{name}:{pid}] MCW rank {rank} {binding}"));
        }
        for (index, host) in hosts.iter().enumerate().filter(|_| self.options.print_rank_map) {
            let ranks: Vec<_> = (0..places.len()).filter(|&it| places[it].host == index).collect();
            if !ranks.is_empty() {
                self.console
                    .print(Stream::Stdout, &format!("({}:{})", host.name, show_list(&ranks)));
            }
        }
    }

    fn launch(&mut self, programs: &[Program], job: Job) -> Result<()> {
        let site = Site {
            options: &self.options,
            environment: &self.environment,
            allocation: &self.allocation,
            topologies: &self.topologies,
            inherits: self.remotes.iter().map(|remote| remote.login.is_none()).collect(),
            universe_size: self.options.universe_size.unwrap_or(self.slots.iter().sum()),
        };
        let launches = job.launches(programs, &self.jobs, &site)?;
        if self.jobs.is_empty() && self.options.singleton.is_none() {
            let readers = launches.iter().filter(|(_, it)| it.ranks.iter().any(|r| r.reads_input));
            self.input = Input::new(readers.map(|(host, _)| *host).collect());
        }
        for (host, launch) in launches {
            self.remotes[host].send(&ToAgent::Launch(launch));
        }
        self.jobs.push(job);
        Ok(())
    }

    /// Takes one host's word on its part of a job.
    pub(super) fn launched(&mut self, number: usize, host: usize, failure: Option<LaunchFailure>) {
        let job = &mut self.jobs[number];
        job.hosts_launching -= 1;
        let Some(LaunchFailure { rank, status, cause }) = failure else {
            let has_started = job.hosts_launching == 0 && job.parent_key.is_none();
            if let Some(parent) = job.parent.take_if(|_| has_started) {
                self.answer_spawn(parent, Ok(()));
            }
            return;
        };
        let host = &self.allocation.hosts[host].name;
        let message = format!("rank {rank} could not start on host {host}: {cause}");
        if number == 0 {
            return self.fail(Verdict::new(status, message));
        }
        self.cancel_spawn(number, message);
    }

    pub(super) fn cancel_spawn(&mut self, number: usize, message: String) {
        let job = &mut self.jobs[number];
        job.cancelled = true;
        job.running.clear();
        if let Some(parent) = job.parent.take() {
            self.broadcast(&ToAgent::Cancel { job: number });
            self.answer_spawn(parent, Err(message));
        }
    }

    pub(super) fn spawn(&mut self, parent: RankId, request: Request) -> Result<()> {
        let mut loads = vec![0; self.slots.len()];
        self.jobs.iter().flat_map(Job::running_places).for_each(|place| loads[place.host] += 1);
        let (mut programs, mut places) = (Vec::new(), Vec::new());
        for program in 0..request.number("nprog")? {
            let key = |name| format!("{name}{program}");
            let argv = request.words(&key("argv"))?;
            let count: usize = request.number(&key("np"))?;
            if argv.is_empty() || count > MAX_RANKS - places.len() {
                bail!("a spawned job needs a program, and may have at most {MAX_RANKS} ranks");
            }
            let hosts = self.spawn_hosts(request.bytes(&key("host"))?)?;
            for _ in 0..count {
                // Free slots go first, in order, and then the hosts fill up evenly.
                let fullness =
                    |&host: &usize| (loads[host] + 1usize).saturating_sub(self.slots[host]);
                let host = hosts.iter().copied().min_by_key(fullness).ok_or("no host has slots")?;
                loads[host] += 1;
                places.push(Place { program, host, cpus: None });
            }
            let (directory, path) = (request.bytes(&key("wdir"))?, request.bytes(&key("path"))?);
            let variables = [request.words("env")?, request.words(&key("env"))?].concat();
            let exports = variables.iter().filter_map(|it| split_variable(it)).collect();
            programs.push(Program { argv, directory, path, exports, ..Program::default() });
        }
        if places.is_empty() {
            bail!("a spawned job needs at least one rank");
        }
        let parent_key = request.optional("parent").map(String::from);
        self.launch(&programs, Job { parent_key, ..Job::new(places, Some(parent)) })
    }

    fn spawn_hosts(&self, wish: Option<OsString>) -> Result<Vec<usize>> {
        let Some(names) = wish else {
            return Ok((0..self.slots.len()).filter(|&host| self.slots[host] > 0).collect());
        };
        let names = crate::hosts::entry::parse_list(&names.to_string_lossy())?;
        let hosts = names.into_iter().map(|entry| {
            let name = entry.host.name;
            self.allocation
                .find(&name)
                .ok_or_else(|| format!("{name} is not one of mpirun's hosts"))
        });
        hosts.collect()
    }

    pub(super) fn answer_spawn(&mut self, parent: RankId, outcome: Result<()>) {
        let outcome = match outcome {
            Ok(()) => "rc=0".into(),
            Err(cause) => format!("rc=1 msg={}", hex::encode(cause)),
        };
        self.reply(parent, format!("cmd=stride_spawn_result {outcome}"));
    }
}

fn split_variable(word: &OsStr) -> Option<(OsString, OsString)> {
    match crate::text::split_assignment(word) {
        (name, Some(value)) if !name.is_empty() => Some((name.into(), value.into())),
        _ => None,
    }
}
