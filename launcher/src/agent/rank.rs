//! A rank as its agent sees it: a process, a PMI socket and three streams.

use super::memory::Receiver;
use super::profile::Handovers;
use super::wrapped::Wrapped;
use crate::link::{Link, read_some, write_queued};
use crate::pmi::MAX_LINE;
use crate::sys::{poller::Poller, signals};
use crate::wire::{CHUNK, OUTPUT_WINDOW, RankId, Stage, Stream, ToFront};
use std::collections::VecDeque;
use std::fs::File;
use std::io;
use std::os::{fd::OwnedFd, unix::net::UnixStream};

/// The most that a pipe can be made to hold without privilege.
const LARGEST_PIPE: usize = 1 << 20;

#[derive(Clone, Copy)]
pub enum Event {
    Output(Stream),
    Request,
    Writable,
    ProgramGone,
}

pub struct Rank {
    pub id: RankId,
    pub program: usize,
    /// `None` once the process was reaped, and for a singleton, which is not our child.
    pub pid: Option<u32>,
    pub ended: bool,
    pub stage: Stage,
    pub in_barrier: bool,
    pub wrapped: Wrapped,
    pub handovers: Handovers,
    /// The descriptor that came with the last request.
    pub attachment: Option<OwnedFd>,
    pmi: Option<UnixStream>,
    partial_request: Vec<u8>,
    replies: VecDeque<u8>,
    stdin: Option<File>,
    input: VecDeque<u8>,
    outputs: [Option<File>; 2],
    unacknowledged: [usize; 2],
}

impl Rank {
    pub fn new(id: RankId, program: usize, pmi: UnixStream) -> io::Result<Rank> {
        pmi.set_nonblocking(true)?;
        rustix::net::sockopt::set_socket_passcred(&pmi, true)?;
        Ok(Rank {
            id,
            program,
            pid: None,
            ended: false,
            stage: Stage::Started,
            in_barrier: false,
            wrapped: Wrapped::default(),
            handovers: Handovers::default(),
            attachment: None,
            pmi: Some(pmi),
            partial_request: Vec::new(),
            replies: VecDeque::new(),
            stdin: None,
            input: VecDeque::new(),
            outputs: [None, None],
            unacknowledged: [0; 2],
        })
    }

    pub fn attach(
        &mut self,
        pid: u32,
        stdin: Option<OwnedFd>,
        out: [OwnedFd; 2],
    ) -> io::Result<()> {
        for descriptor in out.iter().chain(&stdin) {
            rustix::io::ioctl_fionbio(descriptor, true)?;
        }
        self.pid = Some(pid);
        self.stdin = stdin.map(File::from);
        self.outputs = out.map(|descriptor| Some(descriptor.into()));
        Ok(())
    }

    pub fn register<'a, T>(&'a self, poller: &mut Poller<'a, T>, token: impl Fn(Event) -> T) {
        for stream in Stream::BOTH {
            let has_room = self.unacknowledged[stream as usize] < OUTPUT_WINDOW;
            if let Some(output) = self.outputs[stream as usize].as_ref().filter(|_| has_room) {
                poller.readable(output, token(Event::Output(stream)));
            }
        }
        match &self.pmi {
            Some(pmi) if self.replies.is_empty() => poller.readable(pmi, token(Event::Request)),
            Some(pmi) => poller.writable(pmi, token(Event::Writable)),
            None => {}
        }
        if self.stage == Stage::Initialized && !self.ended {
            self.wrapped.register(poller, token(Event::ProgramGone));
        }
        if let Some(stdin) = self.stdin.as_ref().filter(|_| self.has_input()) {
            poller.writable(stdin, token(Event::Writable));
        }
    }

    /// Forwards about `limit` bytes of a stream, or less if no more is there.
    pub fn forward(&mut self, stream: Stream, limit: usize, link: &mut Link) {
        let slot = &mut self.outputs[stream as usize];
        let Some(output) = slot else { return };
        let mut data = Vec::new();
        let mut count = Some(1);
        while count.is_some_and(|count| count > 0) && data.len() < limit {
            count = read_some(&*output, &mut data);
        }
        self.unacknowledged[stream as usize] += data.len();
        for chunk in data.chunks(CHUNK) {
            link.send(&ToFront::Output { rank: self.id, stream, data: chunk.into() });
        }
        if count.is_none() {
            *slot = None;
            link.send(&ToFront::Output { rank: self.id, stream, data: Vec::new() });
        }
    }

    /// Forwards all that the rank has written, however slowly mpirun's own output is read.
    pub fn drain(&mut self, link: &mut Link) {
        for stream in Stream::BOTH {
            self.forward(stream, LARGEST_PIPE + 1, link);
        }
    }

    pub fn acknowledge(&mut self, stream: Stream, bytes: usize) {
        let count = &mut self.unacknowledged[stream as usize];
        *count = count.saturating_sub(bytes);
    }

    pub fn is_finished(&self) -> bool {
        self.ended && self.outputs.iter().all(Option::is_none)
    }

    /// The lines that arrived. One that passes the limit is returned unfinished, to be refused.
    pub fn requests(&mut self) -> Vec<String> {
        let Some(pmi) = &self.pmi else { return Vec::new() };
        if let Some(own) = self.pid.filter(|_| self.stage == Stage::Started) {
            self.wrapped.watch_speaker(pmi, own);
        }
        let buffer = &mut self.partial_request;
        let old = buffer.len();
        let is_open = read_some(Receiver(pmi, &mut self.attachment), buffer).is_some();
        let complete = match buffer[old..].iter().rposition(|&byte| byte == b'\n') {
            Some(last) => old + last + 1,
            None if buffer.len() > MAX_LINE => buffer.len(),
            None => 0,
        };
        let lines = String::from_utf8_lossy(&buffer[..complete]).lines().map(Into::into).collect();
        buffer.drain(..complete);
        if !is_open {
            self.pmi = None;
        }
        lines
    }

    /// Takes a non-blocking socket in place of the one that the rank inherited.
    pub fn reconnect(&mut self, pmi: UnixStream) {
        if rustix::net::sockopt::set_socket_passcred(&pmi, true).is_ok() {
            self.pmi = Some(pmi);
            self.reply("cmd=stride_reconnect_result rc=0");
        }
    }

    /// Whether the rank's process, or the MPI program behind it, has a handler for `signal`.
    pub fn catches(&self, signal: i32) -> bool {
        self.pid.into_iter().chain(self.wrapped.pid()).any(|pid| signals::is_caught(pid, signal))
    }

    pub fn is_connected(&self) -> bool {
        self.pmi.is_some()
    }

    pub fn reply(&mut self, line: &str) {
        self.replies.extend(line.bytes().chain([b'\n']));
        self.flush();
    }

    /// Queues standard input; none means its end.
    pub fn feed(&mut self, data: &[u8]) {
        if data.is_empty() {
            self.stdin = None;
        } else if self.reads_input() {
            self.input.extend(data);
            self.flush();
        }
    }

    pub fn reads_input(&self) -> bool {
        self.stdin.is_some()
    }

    pub fn has_input(&self) -> bool {
        !self.input.is_empty()
    }

    pub fn flush(&mut self) {
        if let Some(pmi) = &self.pmi {
            write_queued(pmi, &mut self.replies);
        }
        self.stdin.take_if(|stdin| !write_queued(stdin, &mut self.input));
    }

    pub fn end(&mut self) {
        (self.pid, self.ended, self.pmi, self.stdin) = (None, true, None, None);
        self.input.clear();
    }
}
