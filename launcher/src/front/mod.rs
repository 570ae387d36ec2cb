//! The front end: the process that the user started. It starts an agent on each host, places the
//! ranks, merges their output and judges how the job ends. All of it runs in one event loop.

mod agents;
mod console;
mod deadlock;
mod diagnosis;
mod ending;
mod environment;
mod input;
mod job;
mod labels;
mod launch;
pub(crate) mod lines;
mod profile;
mod remote;
mod requests;
mod spawn;
mod writer;

use crate::hosts::Allocation;
use crate::options::{Action, Environment, HELP, Options};
use crate::placement::{self, describe};
use crate::sys::signals::{self, FORWARDED, Signals};
use crate::sys::{children, explain, poller::Poller};
use crate::topology::Topology;
use crate::tree;
use crate::wire::{RankId, ToAgent, ToFront};
use crate::{Result, VERSION};
use agents::Agents;
use console::Console;
use ending::{Verdict, status_of_signal};
use input::Input;
use job::Job;
use libc::{SIGCHLD, SIGCONT, SIGHUP, SIGINT, SIGKILL, SIGSTOP, SIGTERM, SIGTSTP, SIGTTIN};
use profile::Profile;
use std::collections::HashMap;
use std::ffi::OsString;
use std::io::Write;
use std::time::{Duration, Instant};

const TIMED_OUT: u8 = 110;

#[derive(Clone, Copy)]
enum Event {
    Tree(tree::Event),
    Signal,
    Input,
    Written,
    Asker,
}

struct Front {
    options: Options,
    environment: Environment,
    allocation: Allocation,
    agents: Agents,
    /// These two are by host, and filled once every agent has answered.
    topologies: Vec<Topology>,
    slots: Vec<usize>,
    jobs: Vec<Job>,
    /// The requests that wait for the agents of new hosts.
    waiting_spawns: Vec<(RankId, String)>,
    /// The ports that ranks published, by service.
    names: HashMap<String, String>,
    watch: deadlock::Watch,
    diagnosis: diagnosis::Diagnosis,
    profile: Option<Profile>,
    console: Console,
    input: Input,
    signals: Signals,
    parent: u32,
    job_deadline: Option<Instant>,
    verdict: Option<Verdict>,
    stopping: bool,
    /// Whether SIGTERM is ending the job, so that ranks which catch it are still served.
    may_checkpoint: bool,
    is_urgent: bool,
    has_other_mpi: bool,
    interruptions: usize,
}

/// Does what the command line says, and returns mpirun's status. No other thread may exist yet.
pub fn run(words: &[OsString]) -> Result<u8> {
    let environment = Environment::current();
    let options = Options::parse(words, &environment)?;
    options.warnings.iter().for_each(|warning| eprintln!("mpirun: {warning}"));
    let text = match options.action {
        Action::Help => HELP.into(),
        // Tools look for a name that they know here, to choose the flags that they pass.
        Action::Version => {
            format!("mpirun (Stride MPI) {VERSION}\nIt takes Open MPI's and Hydra's options.\n")
        }
        Action::DryRun => {
            // SAFETY: mpirun has made no thread yet.
            dry_run(&options, &environment, &unsafe { Topology::discover() }?)?
        }
        Action::Where(pid) => diagnosis::ask(pid)?,
        Action::Run => return Front::new(options, environment, words).map(Front::run),
    };
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            bail!("cannot write to stdout: {}", explain(error))
        }
        _ => Ok(0),
    }
}

/// Open MPI's `-` is standard output, and `+` standard error.
fn report_pid(target: &std::path::Path) -> Result<()> {
    let line = format!("{}\n", std::process::id());
    let written = match target.to_str() {
        Some("-") => std::io::stdout().write_all(line.as_bytes()),
        Some("+") => std::io::stderr().write_all(line.as_bytes()),
        _ => std::fs::write(target, line),
    };
    written.map_err(|error| format!("--report-pid {}: {}", target.display(), explain(error)))
}

/// A line for each rank, if every host were like `topology`.
pub(crate) fn dry_run(
    options: &Options,
    environment: &Environment,
    topology: &Topology,
) -> Result<String> {
    let allocation = Allocation::new(options, environment)?;
    let topologies = vec![topology.clone(); allocation.hosts.len()];
    let places = placement::place(options, &allocation, &topologies)?.places;
    let lines = places.iter().enumerate().map(|(rank, place)| {
        let host = &allocation.hosts[place.host].name;
        format!("rank {rank} host {host} {}\n", describe::location(place, topology))
    });
    Ok(lines.collect())
}

impl Front {
    fn new(options: Options, environment: Environment, words: &[OsString]) -> Result<Front> {
        if let Some(descriptor) = options.singleton {
            // SAFETY: F_GETFD only asks whether the descriptor is open.
            if unsafe { libc::fcntl(descriptor, libc::F_GETFD) } < 0 {
                bail!("--singleton-fd: descriptor {descriptor} is not open");
            }
        }
        options.report_pid.as_deref().map(report_pid).transpose()?;
        let allocation = Allocation::new(&options, &environment)?;
        let profile = options.profile.as_ref().map(|page| Profile::new(page, words)).transpose()?;
        let mut caught = vec![SIGCHLD, SIGINT, SIGTERM, SIGTSTP, SIGCONT, SIGTTIN];
        caught
            .extend(FORWARDED.into_iter().chain((!signals::is_ignored(SIGHUP)).then_some(SIGHUP)));
        let cannot_start = |error| format!("cannot start: {}", explain(error));
        let signals = Signals::catch(&caught).map_err(cannot_start)?;
        children::raise_file_limit();
        let mut agents = Agents::new(&options, &environment)?;
        agents.start(0..allocation.hosts.len(), &allocation.hosts)?;
        Ok(Front {
            agents,
            waiting_spawns: Vec::new(),
            topologies: Vec::new(),
            slots: Vec::new(),
            jobs: Vec::new(),
            names: HashMap::new(),
            watch: deadlock::Watch::default(),
            diagnosis: diagnosis::Diagnosis::new(),
            console: Console::new(options.output.clone()).map_err(cannot_start)?,
            input: Input::new([].into()),
            profile,
            signals,
            parent: std::os::unix::process::parent_id(),
            job_deadline: options.timeout.map(|timeout| Instant::now() + timeout),
            verdict: None,
            stopping: false,
            may_checkpoint: false,
            is_urgent: false,
            has_other_mpi: false,
            interruptions: 0,
            options,
            environment,
            allocation,
        })
    }

    fn run(mut self) -> u8 {
        while self.agents.children.is_active() {
            let mut poller = Poller::new();
            poller.readable(&self.signals, Event::Signal);
            self.agents.children.register(&mut poller, Event::Tree);
            self.console.register(&mut poller, Event::Written);
            if !self.stopping {
                self.input.register(&mut poller, Event::Input);
                poller.until(self.job_deadline);
                self.diagnosis.register(&mut poller, Event::Asker);
            }
            for event in poller.wait() {
                match event {
                    Event::Tree(event) => self.agents.children.attend(event),
                    Event::Signal => self.take_signals(),
                    Event::Input => self.forward_input(),
                    Event::Written => {}
                    Event::Asker => self.accept_asker(),
                }
            }
            for (host, message) in self.agents.children.news() {
                self.handle(host, message);
            }
            self.watch_for_deadlock();
            self.diagnose();
            self.take_receipts();
            self.console.pump();
            self.check_deadlines();
            self.stop_if_done();
            self.agents.children.flush();
        }
        self.conclude()
    }

    fn host_of(&self, id: RankId) -> usize {
        self.jobs[id.job].places[id.rank].host
    }

    fn send(&mut self, host: usize, message: &ToAgent) {
        self.agents.children.send(host, message);
    }

    fn broadcast(&mut self, message: &ToAgent) {
        self.agents.children.broadcast(message);
    }

    fn handle(&mut self, host: usize, message: ToFront) {
        match message {
            ToFront::Ready { pid, topology } => self.agent_answered(host, pid, topology),
            ToFront::Lost { cause } => self.lose_host(host, &cause),
            ToFront::Fetch(key) => {
                let value = self.jobs[key.job].pairs.get(&key.name).cloned();
                self.send(host, &ToAgent::Value { key, value });
            }
            ToFront::Launched { job, failure } => self.launched(job, host, failure),
            ToFront::Output { rank, stream, data } => {
                let (host, job_size) = (self.host_of(rank), self.jobs[rank.job].places.len());
                let host = (host, self.allocation.hosts[host].name.as_str());
                self.console.accept(rank, host, job_size, stream, data);
            }
            ToFront::Request { rank, line } if self.take_last_words(rank, &line) => {}
            ToFront::Request { .. } if self.stopping && !self.may_checkpoint => {}
            ToFront::Request { rank, .. } if self.jobs[rank.job].cancelled => {}
            ToFront::Request { rank, line } => {
                if let Err(cause) = self.serve(rank, &line) {
                    self.fail(Verdict::new(1, format!("{}: {cause}", self.name_of(rank))));
                }
            }
            ToFront::InputTaken { more } => self.input.taken(host, more),
            ToFront::Ended { rank, end, stage } if !self.stopping => {
                self.rank_ended(rank, end, stage)
            }
            ToFront::Ended { .. } => {}
            ToFront::Interrupted { signal } => {
                let name = &self.allocation.hosts[host].name;
                let message = format!("the agent on host {name} got {}", signals::describe(signal));
                self.allow_checkpoint(signal);
                self.fail(Verdict::new(status_of_signal(signal), message));
            }
            // The tree has dealt with these.
            ToFront::Stopped | ToFront::Relayed { .. } => {}
        }
    }

    fn check_deadlines(&mut self) {
        let is_past = |deadline: Option<Instant>| deadline.is_some_and(|at| at <= Instant::now());
        if self.job_deadline.take_if(|at| is_past(Some(*at))).is_some() {
            self.show_ranks_and_time_out();
        }
    }

    fn time_out(&mut self) {
        let seconds = self.options.timeout.unwrap_or_default().as_secs_f64();
        let message = format!("the job reached its time limit of {seconds} s (--timeout)");
        self.fail(Verdict { is_urgent: true, ..Verdict::new(TIMED_OUT, message) });
    }

    fn forward_input(&mut self) {
        if let Some((data, hosts)) = self.input.read() {
            let message = ToAgent::Input(data);
            hosts.into_iter().for_each(|host| self.send(host, &message));
        }
    }

    fn take_receipts(&mut self) {
        for receipt in self.console.receipts() {
            if let Some((rank, stream)) = receipt.origin.filter(|_| receipt.consumed > 0) {
                let host = self.host_of(rank);
                self.send(host, &ToAgent::Credit { rank, stream, bytes: receipt.consumed });
            }
            match receipt.failure {
                // As with any command before `| head`, this ends the job and needs no words.
                Some(failure) if failure.reader_is_gone => {
                    let verdict = Verdict::new(status_of_signal(libc::SIGPIPE), failure.message);
                    self.fail(Verdict { message: None, ..verdict });
                }
                Some(failure) => self.fail(Verdict::new(1, failure.message)),
                None => {}
            }
        }
    }

    fn take_signals(&mut self) {
        while let Some(signal) = self.signals.take() {
            match signal {
                SIGCHLD | SIGTTIN => {}
                SIGINT | SIGTERM | SIGHUP => self.interrupt(signal),
                libc::SIGQUIT => self.show_ranks_soon(),
                SIGTSTP | SIGCONT => {
                    self.broadcast(&ToAgent::Signal { rank: None, signal });
                    self.agents.children.watch(signal == SIGCONT);
                    self.agents.children.flush();
                    if signal == SIGTSTP {
                        signals::send(std::process::id(), SIGSTOP);
                    }
                }
                _ => self.broadcast(&ToAgent::Signal { rank: None, signal }),
            }
        }
    }

    /// The first signal is passed on, the second kills the ranks, and the third waits for nobody.
    fn interrupt(&mut self, signal: i32) {
        let message = format!("the job was ended by {}", signals::describe(signal));
        let verdict = Verdict::new(status_of_signal(signal), message);
        self.allow_checkpoint(signal);
        self.fail(Verdict { signal, is_urgent: true, ..verdict });
        // `timeout` and batch systems send SIGTERM twice in one go, and mean it once.
        self.interruptions += usize::from(signal == SIGINT);
        if signal == SIGINT {
            self.stop_checkpoint();
        }
        match self.interruptions {
            0 | 1 => {}
            2 => self.stop(Some(SIGKILL), Duration::ZERO),
            _ => self.agents.children.abandon_all(),
        }
    }
}
