//! Growing the tree of agents. Each agent that answers starts the next hosts, so quick hosts
//! become the parents.

use super::remote::Remote;
use super::{Front, Verdict};
use crate::Result;
use crate::hosts::Host;
use crate::options::{Environment, Launcher, Options};
use crate::topology::Topology;
use crate::tree::{Children, FAN_OUT};
use crate::wire::ToAgent;
use std::collections::VecDeque;

const HOST_LOST: u8 = 1;

pub struct Agent {
    pub launcher: Launcher,
    /// The host that starts it; `None` is the front end.
    parent: Option<usize>,
    /// Its process number and topology, once it has answered.
    pub identity: Option<(u32, Topology)>,
    /// Why it did not start, or not at the first try.
    pub failure: Option<String>,
    pub is_starting: bool,
}

pub struct Agents {
    pub children: Children,
    /// By host.
    pub all: Vec<Agent>,
    remote: Remote,
    unstarted: VecDeque<usize>,
    /// Who may start more agents, and how many.
    parents: VecDeque<(Option<usize>, usize)>,
    starting: usize,
    has_warned: bool,
}

impl Agents {
    pub fn new(options: &Options, environment: &Environment) -> Result<Agents> {
        let room = if options.login.is_flat { usize::MAX } else { FAN_OUT };
        Ok(Agents {
            children: Children::default(),
            all: Vec::new(),
            remote: Remote::new(options, environment)?,
            unstarted: VecDeque::new(),
            parents: [(None, room)].into(),
            starting: 0,
            has_warned: false,
        })
    }

    /// Starts the agents of `wanted`, each of which has failed before or is the next new host.
    pub fn start(&mut self, wanted: impl Iterator<Item = usize>, hosts: &[Host]) -> Result<()> {
        let mut local = Vec::new();
        for host in wanted {
            let launcher = self.remote.launcher_for(&hosts[host]);
            let agent =
                Agent { launcher, parent: None, identity: None, failure: None, is_starting: true };
            match self.all.get_mut(host) {
                Some(failed) => *failed = agent,
                None => self.all.push(agent),
            }
            self.starting += 1;
            if self.is_beside_front(host) {
                local.push(host);
            } else {
                self.unstarted.push_back(host);
            }
        }
        if let Some((None, room)) = self.parents.front_mut() {
            *room = room.saturating_sub(local.len()).max(1);
        }
        self.start_from(None, &local, hosts)?;
        self.hand_out(hosts)
    }

    /// Such an agent would only add to the children of mpirun's own host, so it gets none.
    fn is_beside_front(&self, host: usize) -> bool {
        self.all[host].launcher == Launcher::Fork && !self.remote.is_forking()
    }

    fn hand_out(&mut self, hosts: &[Host]) -> Result<()> {
        while !self.unstarted.is_empty()
            && let Some((parent, room)) = self.parents.pop_front()
        {
            let share: Vec<_> = self.unstarted.drain(..room.min(self.unstarted.len())).collect();
            if room > share.len() {
                self.parents.push_front((parent, room - share.len()));
            }
            self.start_from(parent, &share, hosts)?;
        }
        Ok(())
    }

    fn start_from(&mut self, parent: Option<usize>, share: &[usize], hosts: &[Host]) -> Result<()> {
        share.iter().for_each(|&host| self.all[host].parent = parent);
        let share: Vec<_> =
            share.iter().map(|&it| (it, &hosts[it], self.all[it].launcher)).collect();
        for order in self.remote.orders(&share)? {
            match parent {
                None => self.children.start(order),
                Some(parent) => self.children.send(parent, &ToAgent::Start(order)),
            }
        }
        Ok(())
    }

    pub fn have_all_settled(&self) -> bool {
        self.starting == 0
    }

    fn settle(&mut self, host: usize) {
        self.all[host].is_starting = false;
        self.starting -= 1;
    }
}

impl Front {
    pub(super) fn agent_answered(&mut self, host: usize, pid: u32, topology: Topology) {
        let (agents, hosts) = (&mut self.agents, &self.allocation.hosts);
        if let Some(of_added_host) = self.topologies.get_mut(host) {
            of_added_host.clone_from(&topology);
        }
        agents.all[host].identity = Some((pid, topology));
        agents.settle(host);
        if self.stopping {
            return;
        }
        if let Some(failure) = agents.all[host].failure.take()
            && !std::mem::replace(&mut agents.has_warned, true)
        {
            let (name, program) = (&hosts[host].name, agents.all[host].launcher.program());
            self.console.say(&format!(
                "warning: mpirun itself started host {name} by {program}, after this: {failure}"
            ));
        }
        if !agents.is_beside_front(host) {
            agents.parents.push_back((Some(host), FAN_OUT));
        }
        let outcome = agents.hand_out(hosts).and_then(|()| self.use_agents());
        outcome.unwrap_or_else(|cause| self.fail(Verdict::new(1, cause)));
    }

    /// Starts the jobs that waited for agents, once none is still to answer.
    fn use_agents(&mut self) -> Result<()> {
        if self.jobs.is_empty() && self.agents.have_all_settled() {
            return self.launch_first_job();
        }
        self.resume_spawns();
        Ok(())
    }

    pub(super) fn lose_host(&mut self, host: usize, cause: &str) {
        let name = &self.allocation.hosts[host].name;
        let outcome = match self.agents.all[host].identity {
            Some(_) => Err(format!("lost host {name}: {cause}")),
            None if self.stopping => Ok(()),
            None => self.agent_did_not_start(host, cause),
        };
        outcome.unwrap_or_else(|message| {
            self.fail(Verdict::new(HOST_LOST, message));
            self.stop_checkpoint();
        });
    }

    /// Some sites let only mpirun's host log in to the others, or forbid the scheduler's tool.
    fn agent_did_not_start(&mut self, host: usize, cause: &str) -> Result<()> {
        let (agents, hosts) = (&mut self.agents, &self.allocation.hosts);
        let agent = &mut agents.all[host];
        let from = agent.parent.map(|it| format!(" from host {}", hosts[it].name));
        let mut message = format!(
            "cannot start on host {}{}: {cause}",
            hosts[host].name,
            from.unwrap_or_default()
        );
        let next = agents.remote.second_choice(agent.launcher);
        match agent.failure.take() {
            None if agent.parent.is_some() || next != agent.launcher => {
                (agent.failure, agent.launcher) = (Some(message), next);
                return agents.start_from(None, &[host], hosts);
            }
            Some(first) => message = format!("{first}\n  nor did a second try work: {cause}"),
            None => {}
        }
        agent.failure = Some(message.clone());
        agents.settle(host);
        if self.jobs.is_empty() { Err(message) } else { self.use_agents() }
    }
}
