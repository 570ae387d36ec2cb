//! Starting jobs: the command line's, and those that ranks spawn.

use super::input::Input;
use super::job::{Job, Site};
use super::{Front, Verdict};
use crate::Result;
use crate::options::{Launcher, Program, Readers};
use crate::placement::policy::Binding;
use crate::placement::{self, Place, describe};
use crate::text::show_list;
use crate::wire::{LaunchFailure, Stream, ToAgent};

impl Front {
    /// Places and starts the command line's job, once every agent has answered.
    pub(super) fn launch_first_job(&mut self) -> Result<()> {
        let identities = self.agents.all.iter().filter_map(|agent| agent.identity.clone());
        let pids: Vec<u32>;
        (pids, self.topologies) = identities.unzip();
        if self.options.singleton.is_some() {
            self.options.policy.binding = Some(Binding::None);
        }
        let placement = placement::place(&self.options, &self.allocation, &self.topologies)?;
        let places = placement.places;
        self.slots = placement.slots;
        if let Some(Readers::Ranks(ranks)) = &self.options.readers
            && let Some(rank) = ranks.last().filter(|&&rank| rank >= places.len())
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

    pub(super) fn launch(&mut self, programs: &[Program], mut job: Job) -> Result<()> {
        job.describe_places(&self.topologies);
        let site = Site {
            options: &self.options,
            environment: &self.environment,
            allocation: &self.allocation,
            topologies: &self.topologies,
            inherits: self.agents.all.iter().map(|it| it.launcher == Launcher::Fork).collect(),
            universe_size: self.options.universe_size.unwrap_or(self.slots.iter().sum()),
        };
        let launches = job.launches(programs, &self.jobs, &site)?;
        if self.jobs.is_empty() && self.options.singleton.is_none() {
            let readers = launches.iter().filter(|(_, it)| it.ranks.iter().any(|r| r.reads_input));
            self.input = Input::new(readers.map(|(host, _)| *host).collect());
        }
        for (host, launch) in launches {
            self.send(host, &ToAgent::Launch(launch));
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
}
