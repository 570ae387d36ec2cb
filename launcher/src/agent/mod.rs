//! The agent of one host. It starts ranks, serves their PMI sockets and carries their streams,
//! talking to the front end through its parent. When that link ends, so do the ranks.

mod cache;
mod guardian;
mod listener;
mod memory;
mod profile;
mod rank;
mod relay;
mod setup;
mod start;
mod store;
mod trace;
mod wrapped;

use crate::Result;
use crate::link::Link;
use crate::sys::children;
use crate::sys::signals::{self, Signals};
use crate::sys::{explain, host_name, poller::Poller};
use crate::topology::Topology;
use crate::tree::{self, Children, callback};
use crate::wire::Key;
use crate::wire::{CHUNK, End, Launch, LaunchFailure, RankId, Stage, ToAgent, ToFront, Variable};
use cache::Cache;
use listener::Listener;
use rank::Rank;
use rustix::process::WaitOptions;
use std::collections::{BTreeMap, HashMap};
use std::io::{self, IsTerminal};
use std::os::fd::{AsFd, FromRawFd, OwnedFd};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};
use store::Store;

pub use crate::tree::command::AGENT_FLAG as FLAG;

/// How long the streams of a failed job may stay open once its ranks have ended.
const LAST_OUTPUT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
enum Event {
    Link,
    Tree(tree::Event),
    Signal,
    Caller,
    Rank(RankId, rank::Event),
}

struct Agent {
    link: Link,
    children: Children,
    cache: Cache,
    signals: Signals,
    ranks: BTreeMap<RankId, Rank>,
    stores: HashMap<usize, Store>,
    /// Whether the front end waits to hear that its last input was delivered.
    owes_input_receipt: bool,
    listener: Listener,
    deposits: memory::Deposits,
    /// When to stop waiting, and whether the job failed.
    stopping: Option<(Instant, bool)>,
    /// The signal that ends the job, while it waits for profiles, and for how long at most.
    held_signal: Option<(i32, Instant)>,
    abandoned: bool,
}

/// Runs the agent. It must be the first thing that the process does. `parent` says where to
/// connect to, if the link is not the standard input and output.
pub fn run(parent: Option<&str>) -> Result<u8> {
    if parent.is_none() && io::stdin().is_terminal() {
        bail!("{FLAG} is for mpirun's own use");
    }
    let context = |cause: String| format!("the agent on {}: {cause}", host_name());
    let connection = parent.map(callback::call).transpose().map_err(context)?;
    if connection.is_some() {
        // The step that Slurm describes here is one of agents, and not the ranks' job.
        // SAFETY: an agent never makes a thread.
        unsafe { std::env::remove_var("SLURM_STEP_NUM_TASKS") };
    }
    let mut agent = Agent::new(connection).map_err(|error| context(explain(error)))?;
    // SAFETY: an agent never makes a thread.
    let topology = unsafe { Topology::discover() }.map_err(context)?;
    agent.link.send(&ToFront::Ready { pid: std::process::id(), topology });
    let served = agent.serve();
    agent.finish();
    served.map(|()| 0).map_err(context)
}

impl Agent {
    fn new(connection: Option<(OwnedFd, OwnedFd)>) -> io::Result<Agent> {
        // Batch systems signal every process of a job, and the ranks must get to act on that.
        let ours = [libc::SIGCHLD, libc::SIGTERM, libc::SIGHUP, libc::SIGINT];
        let signals = Signals::catch(&[&ours[..], &signals::FORWARDED].concat())?;
        // SAFETY: an agent never makes a thread.
        unsafe { guardian::split(&signals) }?;
        children::raise_file_limit();
        let (input, output) = match connection {
            Some(connection) => connection,
            None => (
                io::stdin().as_fd().try_clone_to_owned()?,
                io::stdout().as_fd().try_clone_to_owned()?,
            ),
        };
        Ok(Agent {
            link: Link::to_front(input, output)?,
            children: Children::default(),
            cache: Cache::default(),
            signals,
            ranks: BTreeMap::new(),
            stores: HashMap::new(),
            owes_input_receipt: false,
            listener: Listener::new()?,
            deposits: memory::Deposits::default(),
            stopping: None,
            held_signal: None,
            abandoned: false,
        })
    }

    fn serve(&mut self) -> Result<()> {
        loop {
            self.link.flush();
            self.children.flush();
            self.abandoned |= self.link.is_closed() || self.link.is_silent();
            let deadline = self.stopping.map(|(deadline, _)| deadline);
            let is_overdue = deadline.is_some_and(|at| at <= Instant::now());
            let is_over = is_overdue || deadline.is_some() && self.ranks.is_empty();
            if self.abandoned || is_over && !self.children.is_active() {
                return Ok(());
            }
            if is_overdue {
                self.signal(|_| true, libc::SIGKILL);
            }
            let mut poller = Poller::new();
            self.link.register(&mut poller, Event::Link);
            for rank in self.ranks.values() {
                rank.register(&mut poller, |event| Event::Rank(rank.id, event));
            }
            self.listener.register(&mut poller, Event::Caller);
            poller.readable(&self.signals, Event::Signal);
            self.children.register(&mut poller, Event::Tree);
            poller.until(deadline.filter(|_| !is_overdue));
            poller.until(self.held_signal.map(|(_, latest)| latest));
            for event in poller.wait() {
                match event {
                    Event::Link => self.receive()?,
                    Event::Tree(event) => self.children.attend(event),
                    Event::Signal => self.take_signals(),
                    Event::Caller => self.listener.serve(&mut self.ranks),
                    Event::Rank(id, event) => self.attend(id, event),
                }
            }
            self.send_held_signal(false);
            self.pass_news_up();
            for rank in self.ranks.values_mut() {
                if rank.wrapped.take_overdue() && rank.stage == Stage::Initialized && !rank.ended {
                    rank.drain(&mut self.link);
                    let (end, stage) = (End::Vanished, rank.stage);
                    self.link.send(&ToFront::Ended { rank: rank.id, end, stage });
                }
            }
            // Only a rank's own checkpoint is worth a long wait, not what still holds its streams.
            let have_ended =
                self.ranks.values().all(|rank| rank.pid.or(rank.wrapped.pid()).is_none());
            if let Some((deadline, true)) = self.stopping.as_mut().filter(|_| have_ended) {
                *deadline = (*deadline).min(Instant::now() + LAST_OUTPUT);
            }
            self.ranks.retain(|_, rank| !rank.is_finished());
            if self.owes_input_receipt && !self.ranks.values().any(Rank::has_input) {
                self.owes_input_receipt = false;
                let more = self.ranks.values().any(Rank::reads_input);
                self.link.send(&ToFront::InputTaken { more });
            }
        }
    }

    fn obey(&mut self, message: ToAgent) {
        match message {
            ToAgent::Relay { .. } => unreachable!("relayed messages do not nest"),
            ToAgent::Start(order) => self.children.start(order),
            ToAgent::Value { key, value } => self.take_value(key, value),
            ToAgent::Watch(timeout) => self.link.watch(timeout),
            ToAgent::Launch(launch) => {
                let (job, failure) = (launch.job, self.launch(launch).err());
                self.link.send(&ToFront::Launched { job, failure });
            }
            ToAgent::Cancel { job } => self.signal(|id| id.job == job, libc::SIGKILL),
            ToAgent::Reply { rank, line } => {
                self.ranks.entry(rank).and_modify(|rank| rank.reply(&line));
            }
            ToAgent::Release { job, replaced } => {
                replaced
                    .into_iter()
                    .for_each(|name| _ = self.cache.values.remove(&Key { job, name }));
                for rank in self.ranks.values_mut().filter(|rank| rank.id.job == job) {
                    if std::mem::take(&mut rank.in_barrier) {
                        rank.reply("cmd=barrier_out rc=0");
                    }
                }
            }
            ToAgent::Input(data) => {
                self.ranks.values_mut().for_each(|rank| rank.feed(&data));
                self.owes_input_receipt = true;
            }
            ToAgent::Credit { rank, stream, bytes } => {
                self.ranks.entry(rank).and_modify(|rank| rank.acknowledge(stream, bytes));
            }
            ToAgent::Signal { rank, signal } => {
                self.signal(|id| rank.is_none_or(|rank| rank == id), signal);
            }
            ToAgent::Trace => self.send_stacks(),
            ToAgent::Stop { signal, grace, handlers_grace } => {
                let is_caught = |_: &_| self.ranks.values().any(|it| it.catches(libc::SIGTERM));
                let grace = handlers_grace.filter(is_caught).unwrap_or(grace);
                self.children.abandon_starting();
                let start = signal.map_or_else(Instant::now, |it| self.signal_after_profiles(it));
                self.stopping = Some((start + grace, signal.is_some()));
                let is_gone = |rank: &&mut Rank| rank.pid.or(rank.wrapped.pid()).is_none();
                self.ranks.values_mut().filter(is_gone).for_each(Rank::end);
            }
        }
    }

    fn launch(&mut self, mut launch: Launch) -> std::result::Result<(), LaunchFailure> {
        let Launch { job, kvs_name: name, universe_size, .. } = launch;
        self.stores.insert(job, Store { name, universe_size });
        if let Some(descriptor) = launch.singleton {
            let failure = |error| LaunchFailure { rank: 0, status: 1, cause: explain(error) };
            let rank = adopt(RankId { job, rank: 0 }, descriptor).map_err(failure)?;
            self.ranks.insert(rank.id, rank);
            return Ok(());
        }
        if let Some(interfaces) = &launch.interfaces {
            let failure = |cause| LaunchFailure { rank: launch.ranks[0].rank, status: 1, cause };
            let devices = interfaces.ucx_devices().map_err(failure)?;
            let variable = Variable::Default("UCX_NET_DEVICES".into(), devices.into());
            launch.programs.values_mut().for_each(|it| it.environment.push(variable.clone()));
        }
        let mut started = std::collections::BTreeSet::new();
        for rank in &launch.ranks {
            let is_first = started.insert(rank.program);
            let program = &launch.programs[&rank.program];
            let rank = start::start(job, rank, program, is_first, &self.listener.name)?;
            self.ranks.insert(rank.id, rank);
            // Loading many programs from a slow file system must not look like a dead host.
            self.link.flush();
            self.link.excuse_silence();
            self.children.flush();
            self.children.excuse_silence();
        }
        Ok(())
    }

    fn signal(&self, chosen: impl Fn(RankId) -> bool, signal: i32) {
        let pids = self.ranks.values().filter(|rank| chosen(rank.id)).filter_map(|rank| rank.pid);
        pids.for_each(|pid| signals::send_to_group(pid, signal));
    }

    fn attend(&mut self, id: RankId, event: rank::Event) {
        let Some(rank) = self.ranks.get_mut(&id) else { return };
        match event {
            rank::Event::Output(stream) => rank.forward(stream, CHUNK, &mut self.link),
            rank::Event::Writable => rank.flush(),
            rank::Event::ProgramGone => rank.wrapped.note_end(),
            rank::Event::Request => {
                self.serve_requests(id);
                let rank = &self.ranks[&id];
                if rank.pid.is_none() && !rank.is_connected() && !rank.ended {
                    self.report_end(id, End::Exit(0));
                }
            }
        }
    }

    fn serve_requests(&mut self, id: RankId) {
        let (Some(rank), Some(store)) = (self.ranks.get_mut(&id), self.stores.get(&id.job)) else {
            return;
        };
        for line in rank.requests() {
            if !profile::serve(rank, &line)
                && !self.deposits.serve(rank, &line)
                && let Some(message) = store.serve(rank, &line, &mut self.cache)
            {
                self.link.send(&message);
            }
        }
    }

    fn take_signals(&mut self) {
        while let Some(signal) = self.signals.take() {
            match signal {
                libc::SIGHUP => self.abandoned = true,
                libc::SIGTERM | libc::SIGINT => self.link.send(&ToFront::Interrupted { signal }),
                _ => {}
            }
        }
        while let Ok(Some((pid, status))) = rustix::process::wait(WaitOptions::NOHANG) {
            let pid = pid.as_raw_nonzero().get() as u32;
            self.children.note_reaped(pid);
            let pid = Some(pid);
            if let Some(id) = self.ranks.values().find(|rank| rank.pid == pid).map(|rank| rank.id) {
                // An abort that the rank sent with its last breath is the real cause.
                self.serve_requests(id);
                let exit = End::Exit(status.exit_status().unwrap_or(1));
                self.report_end(id, status.terminating_signal().map_or(exit, End::Signal));
            }
        }
    }

    fn report_end(&mut self, id: RankId, end: End) {
        let Some(rank) = self.ranks.get_mut(&id) else { return };
        // SIGTERM ends a script at once, while its MPI program may go on to write a checkpoint.
        let is_saving = end == End::Signal(libc::SIGTERM) && rank.wrapped.pid().is_some();
        if is_saving {
            rank.pid = None
        } else {
            rank.end()
        }
        rank.drain(&mut self.link);
        self.link.send(&ToFront::Ended { rank: id, end, stage: rank.stage });
    }

    /// Kills what a failed job left and, unless the front end is gone, hands it the last output.
    fn finish(&mut self) {
        self.signal(|_| true, libc::SIGKILL);
        self.children.close();
        if self.stopping.is_none_or(|(_, has_failed)| has_failed) {
            children::sweep();
        }
        self.ranks.values_mut().for_each(|rank| rank.drain(&mut self.link));
        if self.stopping.is_some() {
            self.link.send(&ToFront::Stopped);
        }
        self.link.flush();
        // Closing a TCP connection first could discard what it has not yet delivered.
        let is_done = |link: &Link| self.stopping.is_none() && link.is_flushed();
        while !(is_done(&self.link) || self.link.is_closed() || self.link.is_silent()) {
            let mut poller = Poller::new();
            self.link.register(&mut poller, ());
            poller.wait();
            if self.link.receive::<ToAgent>().is_err() {
                return;
            }
            self.link.flush();
        }
    }
}

fn adopt(id: RankId, descriptor: i32) -> io::Result<Rank> {
    // SAFETY: the front end checked that we inherit this descriptor, and names it only once.
    let socket = unsafe { UnixStream::from_raw_fd(descriptor) };
    rustix::io::fcntl_setfd(&socket, rustix::io::FdFlags::CLOEXEC)?;
    Rank::new(id, 0, socket)
}
