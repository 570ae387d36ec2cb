//! The agents that one process started, be it the front end or another agent, and the routes
//! through them to the hosts further down.

pub mod callback;
pub mod command;

use crate::link::{Link, encode};
use crate::sys::poller::Poller;
use crate::wire::{ToAgent, ToFront};
use callback::Listener;
use command::{Contact, Order, Process};
use std::collections::HashMap;
use std::time::{Duration, Instant};

/// The most agents that one process starts and talks to.
pub const FAN_OUT: usize = 32;

/// How long a command gets to exit once its agents have.
const COURTESY: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub enum Event {
    Link(usize),
    Call,
}

/// One command, which starts the agents of one or more hosts.
struct Start {
    order: Order,
    process: Option<Process>,
    /// Open while agents have yet to call back.
    listener: Option<Listener>,
}

#[derive(Clone, Copy, PartialEq)]
enum Stage {
    Starting,
    Ready,
    Gone,
}

struct Child {
    host: usize,
    /// An index into [`Children::starts`].
    start: usize,
    stage: Stage,
    link: Option<Link>,
}

#[derive(Default)]
pub struct Children {
    starts: Vec<Start>,
    children: Vec<Child>,
    /// For each host below, the child that its messages came through.
    routes: HashMap<usize, usize>,
    /// When a child was last started or first heard from.
    last_progress: Option<Instant>,
    news: Vec<(usize, ToFront)>,
}

impl Children {
    /// A failure shows in [`Children::news`].
    pub fn start(&mut self, order: Order) {
        let (first, start) = (self.children.len(), self.starts.len());
        let child = |&(host, _): &_| Child { host, start, stage: Stage::Starting, link: None };
        self.children.extend(order.hosts.iter().map(child));
        self.last_progress = Some(Instant::now());
        let started = order.run();
        self.starts.push(Start { order, process: None, listener: None });
        match started {
            Ok(started) => {
                self.children[first].link = started.link;
                self.starts[start].process = Some(started.process);
                self.starts[start].listener = started.listener;
            }
            Err(cause) => (first..self.children.len()).for_each(|child| self.lose(child, &cause)),
        }
    }

    /// Whether any agent is still to be heard from.
    pub fn is_active(&self) -> bool {
        !self.news.is_empty() || self.children.iter().any(|child| child.stage != Stage::Gone)
    }

    pub fn send(&mut self, host: usize, message: &ToAgent) {
        let Some(child) = self.routes.get(&host).map(|&it| &mut self.children[it]) else { return };
        let Some(link) = &mut child.link else { return };
        if child.host == host {
            link.send(message);
        } else {
            link.send(&ToAgent::Relay { host: Some(host), message: encode(message) });
        }
    }

    /// To every host below that has answered.
    pub fn broadcast(&mut self, message: &ToAgent) {
        let relay = ToAgent::Relay { host: None, message: encode(message) };
        let ready = self.children.iter_mut().filter(|child| child.stage == Stage::Ready);
        ready.flat_map(|child| &mut child.link).for_each(|link| link.send(&relay));
    }

    fn links(&mut self) -> impl Iterator<Item = &mut Link> {
        self.children.iter_mut().flat_map(|child| &mut child.link)
    }

    pub fn flush(&mut self) {
        self.links().for_each(Link::flush);
    }

    /// For a caller that has been too busy to read.
    pub fn excuse_silence(&mut self) {
        self.links().for_each(Link::excuse_silence);
    }

    /// Turns the heartbeats with the children on or off.
    pub fn watch(&mut self, is_on: bool) {
        (0..self.children.len()).for_each(|child| self.watch_child(child, is_on));
    }

    /// An agent that is our own child process cannot vanish unnoticed.
    fn watch_child(&mut self, child: usize, is_on: bool) {
        let Child { start, stage: Stage::Ready, link: Some(link), .. } = &mut self.children[child]
        else {
            return;
        };
        let order = &self.starts[*start].order;
        if order.contact != Contact::Local {
            let timeout = is_on.then_some(order.silence_limit);
            link.watch(timeout);
            link.send(&ToAgent::Watch(timeout));
        }
    }

    fn start_deadline(&self, child: &Child) -> Option<Instant> {
        let since = self.last_progress.filter(|_| child.stage == Stage::Starting)?;
        Some(since + self.starts[child.start].order.start_limit)
    }

    pub fn register<'a, T: Copy>(&'a self, poller: &mut Poller<'a, T>, token: impl Fn(Event) -> T) {
        for (index, child) in self.children.iter().enumerate() {
            child.link.iter().for_each(|link| link.register(poller, token(Event::Link(index))));
            poller.until(self.start_deadline(child));
        }
        for listener in self.starts.iter().flat_map(|start| &start.listener) {
            listener.register(poller, token(Event::Call));
        }
        poller.until((!self.news.is_empty()).then(Instant::now));
    }

    pub fn attend(&mut self, event: Event) {
        match event {
            Event::Link(child) => self.receive(child),
            Event::Call => (0..self.starts.len()).for_each(|start| self.take_calls(start)),
        }
    }

    fn take_calls(&mut self, index: usize) {
        let Start { order, listener: Some(listener), .. } = &mut self.starts[index] else { return };
        for (name, link) in listener.take_calls() {
            let named = order.hosts.iter().find(|(_, it)| order.hosts.len() == 1 || *it == name);
            let is_meant = |child: &&mut Child| {
                child.start == index && named.is_some_and(|&(host, _)| host == child.host)
            };
            if let Some(child @ Child { stage: Stage::Starting, link: None, .. }) =
                self.children.iter_mut().find(is_meant)
            {
                child.link = Some(link);
            }
        }
        self.close_unneeded_listener(index);
    }

    fn close_unneeded_listener(&mut self, start: usize) {
        let is_awaited = |child: &Child| child.stage == Stage::Starting && child.link.is_none();
        if !self.children.iter().any(|child| child.start == start && is_awaited(child)) {
            self.starts[start].listener = None;
        }
    }

    fn receive(&mut self, index: usize) {
        let Child { host, link: Some(link), .. } = &mut self.children[index] else { return };
        let (own, messages, is_closed) = (*host, link.receive(), link.is_closed());
        let messages = match messages {
            Ok(messages) => messages,
            Err(cause) => return self.lose(index, &cause),
        };
        for message in messages {
            match message {
                ToFront::Relayed { host, message } => {
                    if matches!(*message, ToFront::Ready { .. }) {
                        self.routes.insert(host, index);
                    }
                    self.news.push((host, *message));
                }
                ToFront::Ready { .. } => {
                    self.children[index].stage = Stage::Ready;
                    self.last_progress = Some(Instant::now());
                    self.routes.insert(own, index);
                    self.watch_child(index, true);
                    self.news.push((own, message));
                }
                ToFront::Stopped => {
                    let child = &mut self.children[index];
                    return (child.stage, child.link) = (Stage::Gone, None);
                }
                _ => self.news.push((own, message)),
            }
        }
        if is_closed {
            let cause = match self.children[index].stage {
                Stage::Ready => "its agent or the link to it died".into(),
                _ => self.starts[self.children[index].start].order.failure(),
            };
            self.lose(index, &cause);
        }
    }

    /// What the hosts below have said, and which are lost. Due after every wait, and every SIGCHLD.
    pub fn news(&mut self) -> Vec<(usize, ToFront)> {
        // A heartbeat that falls due is counted before silence is judged.
        self.flush();
        let silence = |limit: Duration| {
            format!("it did not answer for {} s (--host-timeout)", limit.as_secs_f64())
        };
        for index in 0..self.children.len() {
            let child = &self.children[index];
            let is_late = self.start_deadline(child).is_some_and(|at| at <= Instant::now());
            let start = &mut self.starts[child.start];
            let cause = match &child.link {
                _ if is_late => silence(start.order.start_limit),
                Some(link) if link.is_silent() => silence(start.order.silence_limit),
                None if child.stage == Stage::Starting && start.has_exited() => {
                    start.order.failure()
                }
                _ => continue,
            };
            self.lose(index, &cause);
        }
        std::mem::take(&mut self.news)
    }

    fn lose(&mut self, child: usize, cause: &str) {
        self.abandon(child);
        self.news.push((self.children[child].host, ToFront::Lost { cause: cause.into() }));
    }

    /// Closes the link, which tells the agent to clean up, and ends a command that has no other.
    fn abandon(&mut self, child: usize) {
        let child = &mut self.children[child];
        (child.stage, child.link) = (Stage::Gone, None);
        let start = child.start;
        self.close_unneeded_listener(start);
        if self.children.iter().all(|child| child.start != start || child.stage == Stage::Gone) {
            self.starts[start].process.iter_mut().for_each(Process::end);
        }
    }

    /// Gives up on the agents that have not answered.
    pub fn abandon_starting(&mut self) {
        self.abandon_where(|stage| stage == Stage::Starting);
    }

    pub fn abandon_all(&mut self) {
        self.abandon_where(|stage| stage != Stage::Gone);
    }

    fn abandon_where(&mut self, is_meant: impl Fn(Stage) -> bool) {
        for child in 0..self.children.len() {
            if is_meant(self.children[child].stage) {
                self.abandon(child);
            }
        }
    }

    /// For a caller that reaps all its children itself.
    pub fn note_reaped(&mut self, pid: u32) {
        self.starts.iter_mut().for_each(|start| _ = start.process.take_if(|it| it.id() == pid));
    }

    /// Closes every link, and sees that the commands end.
    pub fn close(&mut self) {
        self.abandon_all();
        self.await_commands();
        self.starts.iter_mut().flat_map(|start| &mut start.process).for_each(Process::end);
        self.await_commands();
    }

    fn await_commands(&mut self) {
        let deadline = Instant::now() + COURTESY;
        while !self.starts.iter_mut().all(Start::has_exited) && Instant::now() < deadline {
            std::thread::sleep(Duration::from_micros(200));
        }
    }
}

impl Start {
    fn has_exited(&mut self) -> bool {
        self.process.as_mut().is_none_or(Process::has_exited)
    }
}
