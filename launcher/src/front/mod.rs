//! The front end: the process that the user started. It starts an agent on each host, places the
//! ranks, merges their output and judges how the job ends. All of it runs in one event loop.

mod console;
mod deadlock;
mod ending;
mod environment;
mod input;
mod job;
mod launch;
pub(crate) mod lines;
mod profile;
mod remote;
mod requests;
mod writer;

use crate::hosts::Allocation;
use crate::options::{Action, Environment, HELP, Options};
use crate::placement::{self, describe};
use crate::sys::signals::{self, FORWARDED, Signals};
use crate::sys::{children, explain, poller::Poller};
use crate::topology::Topology;
use crate::wire::{RankId, ToAgent, ToFront};
use crate::{Result, VERSION};
use console::Console;
use ending::{Verdict, status_of_signal};
use input::Input;
use job::Job;
use libc::{SIGCHLD, SIGCONT, SIGHUP, SIGINT, SIGKILL, SIGSTOP, SIGTERM, SIGTSTP, SIGTTIN};
use profile::Profile;
use remote::Remote;
use std::collections::HashMap;
use std::ffi::OsString;
use std::io::Write;
use std::time::{Duration, Instant};

const TIMED_OUT: u8 = 110;
const HOST_LOST: u8 = 1;

#[derive(Clone, Copy)]
enum Event {
    Link(usize),
    Signal,
    Input,
    Written,
}

struct Front {
    options: Options,
    environment: Environment,
    allocation: Allocation,
    /// These three are by host; the last two are filled once every agent has answered.
    remotes: Vec<Remote>,
    topologies: Vec<Topology>,
    slots: Vec<usize>,
    jobs: Vec<Job>,
    /// The ports that ranks published, by service.
    names: HashMap<String, String>,
    watch: deadlock::Watch,
    profile: Option<Profile>,
    console: Console,
    input: Input,
    signals: Signals,
    parent: u32,
    /// When to give up on the agents that have not answered.
    start_deadline: Option<Instant>,
    job_deadline: Option<Instant>,
    verdict: Option<Verdict>,
    stopping: bool,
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
        Action::Run => return Front::new(options, environment, words).map(Front::run),
    };
    match std::io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != std::io::ErrorKind::BrokenPipe => {
            bail!("cannot write to stdout: {}", explain(error))
        }
        _ => Ok(0),
    }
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
        let allocation = Allocation::new(&options, &environment)?;
        let profile = options.profile.as_ref().map(|page| Profile::new(page, words)).transpose()?;
        let mut caught = vec![SIGCHLD, SIGINT, SIGTERM, SIGTSTP, SIGCONT, SIGTTIN];
        caught
            .extend(FORWARDED.into_iter().chain((!signals::is_ignored(SIGHUP)).then_some(SIGHUP)));
        let cannot_start = |error| format!("cannot start: {}", explain(error));
        let signals = Signals::catch(&caught).map_err(cannot_start)?;
        children::raise_file_limit();
        let remotes = allocation.hosts.iter().map(|host| Remote::start(host, &options.login));
        Ok(Front {
            remotes: remotes.collect::<Result<_>>()?,
            topologies: Vec::new(),
            slots: Vec::new(),
            jobs: Vec::new(),
            names: HashMap::new(),
            watch: deadlock::Watch::default(),
            console: Console::new(options.output.clone()).map_err(cannot_start)?,
            input: Input::new([].into()),
            profile,
            signals,
            parent: std::os::unix::process::parent_id(),
            start_deadline: Some(Instant::now() + options.host_timeout()),
            job_deadline: options.timeout.map(|timeout| Instant::now() + timeout),
            verdict: None,
            stopping: false,
            is_urgent: false,
            has_other_mpi: false,
            interruptions: 0,
            options,
            environment,
            allocation,
        })
    }

    fn run(mut self) -> u8 {
        while self.remotes.iter().any(|remote| remote.link.is_some()) {
            let mut poller = Poller::new();
            poller.readable(&self.signals, Event::Signal);
            for (host, remote) in self.remotes.iter().enumerate() {
                remote.link.iter().for_each(|link| link.register(&mut poller, Event::Link(host)));
            }
            self.console.register(&mut poller, Event::Written);
            if !self.stopping {
                self.input.register(&mut poller, Event::Input);
                poller.until(self.start_deadline);
                poller.until(self.job_deadline);
                poller.until(self.watch.picture_due);
            }
            for event in poller.wait() {
                match event {
                    Event::Link(host) => self.receive(host),
                    Event::Signal => self.take_signals(),
                    Event::Input => self.forward_input(),
                    Event::Written => {}
                }
            }
            self.watch_for_deadlock();
            self.take_receipts();
            self.console.pump();
            // A heartbeat that falls due is counted before silence is judged.
            self.flush_links();
            self.check_deadlines();
            self.stop_if_done();
            self.flush_links();
        }
        self.conclude()
    }

    fn host_of(&self, id: RankId) -> usize {
        self.jobs[id.job].places[id.rank].host
    }

    fn broadcast(&mut self, message: &ToAgent) {
        self.remotes.iter_mut().for_each(|remote| remote.send(message));
    }

    fn flush_links(&mut self) {
        self.remotes.iter_mut().flat_map(|remote| &mut remote.link).for_each(|link| link.flush());
    }

    fn receive(&mut self, host: usize) {
        let Some(link) = &mut self.remotes[host].link else { return };
        let (messages, is_closed) = (link.receive(), link.is_closed());
        match messages {
            Ok(messages) => messages.into_iter().for_each(|message| self.handle(host, message)),
            Err(cause) => return self.lose_host(host, &cause),
        }
        if self.remotes[host].stopped {
            self.remotes[host].link = None;
        } else if is_closed {
            let cause = match &self.remotes[host] {
                Remote { identity: Some(_), .. } => "its agent or the link to it died".into(),
                Remote { login: None, .. } => "its agent did not start".into(),
                Remote { login: Some(login), .. } => format!(
                    "{login} ended and started no agent\n  the host must be reachable without a \
                     password, and have mpirun at the same path or under --prefix"
                ),
            };
            self.lose_host(host, &cause);
        }
    }

    fn handle(&mut self, host: usize, message: ToFront) {
        match message {
            ToFront::Ready { pid, topology } => {
                self.remotes[host].identity = Some((pid, topology));
                self.watch(host, true);
                let is_last = self.remotes.iter().all(|remote| remote.identity.is_some());
                self.start_deadline =
                    (!is_last).then(|| Instant::now() + self.options.host_timeout());
                if is_last
                    && !self.stopping
                    && let Err(cause) = self.launch_first_job()
                {
                    self.fail(Verdict::new(1, cause));
                }
            }
            ToFront::Launched { job, failure } => self.launched(job, host, failure),
            ToFront::Output { rank, stream, data } => {
                self.console.accept(rank, self.jobs[rank.job].places.len(), stream, data);
            }
            ToFront::Request { rank, .. } if self.stopping || self.jobs[rank.job].cancelled => {}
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
                self.fail(Verdict::new(status_of_signal(signal), message));
            }
            ToFront::Stopped => self.remotes[host].stopped = true,
        }
    }

    /// Turns the heartbeats with a host on or off. A local agent cannot vanish unnoticed.
    fn watch(&mut self, host: usize, is_on: bool) {
        let timeout = is_on.then(|| self.options.host_timeout());
        if let Remote { link: Some(link), login: Some(_), identity: Some(_), .. } =
            &mut self.remotes[host]
        {
            link.watch(timeout);
            link.send(&ToAgent::Watch(timeout));
        }
    }

    fn lose_host(&mut self, host: usize, cause: &str) {
        let event = if self.remotes[host].identity.is_some() { "lost" } else { "cannot start on" };
        let message = format!("{event} host {}: {cause}", self.allocation.hosts[host].name);
        self.remotes[host].abandon();
        self.fail(Verdict::new(HOST_LOST, message));
    }

    fn check_deadlines(&mut self) {
        let is_past = |deadline: Option<Instant>| deadline.is_some_and(|at| at <= Instant::now());
        let is_late = is_past(self.start_deadline);
        for host in 0..self.remotes.len() {
            let Remote { link: Some(link), identity, .. } = &self.remotes[host] else { continue };
            if link.is_silent() || is_late && identity.is_none() {
                let seconds = self.options.host_timeout().as_secs_f64();
                self.lose_host(
                    host,
                    &format!("it did not answer for {seconds} s (--host-timeout)"),
                );
            }
        }
        if is_past(self.job_deadline) && !self.stopping {
            let seconds = self.options.timeout.unwrap_or_default().as_secs_f64();
            let message = format!("the job reached its time limit of {seconds} s (--timeout)");
            if self.has_sleepers() {
                self.show_ranks();
            }
            self.fail(Verdict { is_urgent: true, ..Verdict::new(TIMED_OUT, message) });
        }
    }

    fn forward_input(&mut self) {
        if let Some((data, hosts)) = self.input.read() {
            let message = ToAgent::Input(data);
            hosts.into_iter().for_each(|host| self.remotes[host].send(&message));
        }
    }

    fn take_receipts(&mut self) {
        for receipt in self.console.receipts() {
            if let Some((rank, stream)) = receipt.origin.filter(|_| receipt.consumed > 0) {
                let host = self.host_of(rank);
                self.remotes[host].send(&ToAgent::Credit { rank, stream, bytes: receipt.consumed });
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
                libc::SIGQUIT => self.watch.ask_for_picture(),
                SIGTSTP | SIGCONT => {
                    self.broadcast(&ToAgent::Signal { rank: None, signal });
                    (0..self.remotes.len()).for_each(|host| self.watch(host, signal == SIGCONT));
                    self.flush_links();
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
        self.fail(Verdict { signal, is_urgent: true, ..verdict });
        // `timeout` and batch systems send SIGTERM twice in one go, and mean it once.
        self.interruptions += usize::from(signal == SIGINT);
        match self.interruptions {
            0 | 1 => {}
            2 => self.stop(Some(SIGKILL), Duration::ZERO),
            _ => self.remotes.iter_mut().for_each(|remote| _ = remote.abandon()),
        }
    }
}
