//! The jobs that ranks spawn, on mpirun's hosts or on new ones.

use super::Front;
use super::job::Job;
use crate::Result;
use crate::hosts::{Entry, Slots, entry};
use crate::options::Program;
use crate::placement::Place;
use crate::pmi::Request;
use crate::text::MAX_RANKS;
use crate::wire::{RankId, ToAgent};
use std::collections::BTreeSet;
use std::ffi::{OsStr, OsString};

impl Front {
    pub(super) fn cancel_spawn(&mut self, number: usize, message: String) {
        let job = &mut self.jobs[number];
        job.cancelled = true;
        job.running.clear();
        if let Some(parent) = job.parent.take() {
            self.broadcast(&ToAgent::Cancel { job: number });
            self.answer_spawn(parent, Err(message));
        }
    }

    /// The request waits if it names hosts that have no agent yet.
    pub(super) fn spawn(&mut self, parent: RankId, line: &str) {
        match Request::parse(line).and_then(|request| self.add_hosts(request)) {
            Ok(()) => self.waiting_spawns.push((parent, line.into())),
            Err(cause) => self.answer_spawn(parent, Err(cause)),
        }
        self.resume_spawns();
    }

    fn add_hosts(&mut self, request: Request) -> Result<()> {
        let lists = (0..request.number("nprog")?).map(|program| {
            request.text(&format!("np{program}"))?;
            named_hosts(request, program)
        });
        let mut wanted = BTreeSet::new();
        let added = lists.collect::<Result<Vec<_>>>()?.concat().iter().try_for_each(|entry| {
            let host = self.allocation.find_or_add(&entry.host)?;
            if host == self.slots.len() {
                // Other spawns go there only if it was given slots.
                self.slots.push(if let Slots::Count(count) = entry.slots { count } else { 0 });
                self.topologies.push(self.topologies[0].clone());
            }
            let has_agent = |it: &super::agents::Agent| it.identity.is_some() || it.is_starting;
            wanted.extend((!self.agents.all.get(host).is_some_and(has_agent)).then_some(host));
            Ok(())
        });
        self.agents.start(wanted.into_iter(), &self.allocation.hosts).and(added)
    }

    pub(super) fn resume_spawns(&mut self) {
        if !self.agents.have_all_settled() {
            return;
        }
        for (parent, line) in std::mem::take(&mut self.waiting_spawns) {
            if let Err(cause) = Request::parse(&line).and_then(|it| self.start_spawned(parent, it))
            {
                self.answer_spawn(parent, Err(cause));
            }
        }
    }

    fn start_spawned(&mut self, parent: RankId, request: Request) -> Result<()> {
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
            let hosts = self.spawn_hosts(&named_hosts(request, program)?)?;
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

    fn spawn_hosts(&self, named: &[Entry]) -> Result<Vec<usize>> {
        let agents = &self.agents.all;
        if named.is_empty() {
            let is_usable = |&host: &usize| self.slots[host] > 0 && agents[host].identity.is_some();
            return Ok((0..self.slots.len()).filter(is_usable).collect());
        }
        let hosts = named.iter().filter_map(|entry| self.allocation.find(&entry.host.name));
        hosts.map(|host| agents[host].failure.clone().map_or(Ok(host), Err)).collect()
    }

    pub(super) fn answer_spawn(&mut self, parent: RankId, outcome: Result<()>) {
        let outcome = match outcome {
            Ok(()) => "rc=0".into(),
            Err(cause) => format!("rc=1 msg={}", hex::encode(cause)),
        };
        self.reply(parent, format!("cmd=stride_spawn_result {outcome}"));
    }
}

fn named_hosts(request: Request, program: usize) -> Result<Vec<Entry>> {
    let list = request.bytes(&format!("host{program}"))?;
    list.map_or(Ok(Vec::new()), |names| entry::parse_list(&names.to_string_lossy()))
}

fn split_variable(word: &OsStr) -> Option<(OsString, OsString)> {
    match crate::text::split_assignment(word) {
        (name, Some(value)) if !name.is_empty() => Some((name.into(), value.into())),
        _ => None,
    }
}
