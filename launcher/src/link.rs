//! The connection between an agent and its parent: framing, buffering and heartbeats.
//!
//! A frame is a 32-bit length and a message. An empty frame is a heartbeat.

use crate::sys::poller::Poller;
use crate::wire::{CHUNK, GREETING};
use crate::{Result, VERSION};
use serde::{Serialize, de::DeserializeOwned};
use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::OwnedFd;
use std::time::{Duration, Instant};

const MAX_FRAME: usize = 1 << 30;
const MAX_NOISE: usize = 1 << 20;
const BEATS_PER_TIMEOUT: u32 = 10;

pub struct Link {
    input: File,
    output: File,
    received: Vec<u8>,
    unsent: VecDeque<u8>,
    greeted: bool,
    closed: bool,
    heart: Option<Heart>,
}

/// Silence is counted in our own beats, so time that we spent stopped is not held against the peer.
struct Heart {
    period: Duration,
    next: Instant,
    unanswered: u32,
}

impl Link {
    pub fn to_agent(input: OwnedFd, output: OwnedFd) -> io::Result<Link> {
        rustix::io::ioctl_fionbio(&input, true)?;
        rustix::io::ioctl_fionbio(&output, true)?;
        Ok(Link {
            input: input.into(),
            output: output.into(),
            received: Vec::new(),
            unsent: VecDeque::new(),
            greeted: false,
            closed: false,
            heart: None,
        })
    }

    pub fn to_front(input: OwnedFd, output: OwnedFd) -> io::Result<Link> {
        let unsent = format!("{GREETING}{VERSION}\n").into_bytes().into();
        Ok(Link { unsent, greeted: true, ..Link::to_agent(input, output)? })
    }

    /// Queues a message for the next [`Link::flush`].
    pub fn send(&mut self, message: &impl Serialize) {
        let frame = encode(message);
        self.unsent.extend((frame.len() as u32).to_le_bytes());
        self.unsent.extend(&frame);
    }

    /// Writes what the pipe takes, and a heartbeat if one is due.
    pub fn flush(&mut self) {
        if let Some(heart) = self.heart.as_mut().filter(|heart| heart.next <= Instant::now()) {
            heart.next = Instant::now() + heart.period;
            heart.unanswered += 1;
            self.unsent.extend([0; 4]);
        }
        write_queued(&self.output, &mut self.unsent);
    }

    pub fn is_flushed(&self) -> bool {
        self.unsent.is_empty()
    }

    pub fn is_closed(&self) -> bool {
        self.closed
    }

    pub fn watch(&mut self, timeout: Option<Duration>) {
        self.heart = timeout.map(|timeout| {
            let period = timeout / BEATS_PER_TIMEOUT;
            Heart { period, next: Instant::now() + period, unanswered: 0 }
        });
    }

    pub fn excuse_silence(&mut self) {
        self.heart.iter_mut().for_each(|heart| heart.unanswered = 0);
    }

    pub fn is_silent(&self) -> bool {
        self.heart.as_ref().is_some_and(|heart| heart.unanswered >= BEATS_PER_TIMEOUT)
    }

    pub fn register<'a, T: Copy>(&'a self, poller: &mut Poller<'a, T>, token: T) {
        poller.readable(&self.input, token);
        if !self.is_flushed() {
            poller.writable(&self.output, token);
        }
        poller.until(self.heart.as_ref().map(|heart| heart.next));
    }

    /// The messages that have arrived in full.
    pub fn receive<Message: DeserializeOwned>(&mut self) -> Result<Vec<Message>> {
        match read_some(&self.input, &mut self.received) {
            None => self.closed = true,
            Some(0) => {}
            Some(_) => self.excuse_silence(),
        }
        if !self.greeted && !self.skip_greeting()? {
            return Ok(Vec::new());
        }
        let mut messages = Vec::new();
        let mut rest = &self.received[..];
        while let Some((length, body)) = rest.split_first_chunk() {
            let length = u32::from_le_bytes(*length) as usize;
            if length > MAX_FRAME {
                bail!("the link carried something other than a message");
            }
            let Some((frame, after)) = body.split_at_checked(length) else { break };
            if !frame.is_empty() {
                messages.push(decode(frame)?);
            }
            rest = after;
        }
        self.received.drain(..self.received.len() - rest.len());
        Ok(messages)
    }

    fn skip_greeting(&mut self) -> Result<bool> {
        let mut end = 0;
        for line in self.received.split_inclusive(|&byte| byte == b'\n') {
            end += line.len();
            let text = String::from_utf8_lossy(line);
            match text.split_once(GREETING).and_then(|(_, version)| version.strip_suffix('\n')) {
                Some(VERSION) => self.greeted = true,
                Some(other) => bail!("it has Stride MPI {other}, and this is {VERSION}"),
                None => continue,
            }
            break;
        }
        if self.greeted {
            self.received.drain(..end);
        } else if end > MAX_NOISE {
            bail!("the login printed over {MAX_NOISE} bytes and started no agent");
        }
        Ok(self.greeted)
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("every message can be encoded")
}

pub fn decode<Message: DeserializeOwned>(frame: &[u8]) -> Result<Message> {
    postcard::from_bytes(frame).map_err(|error| format!("a message was damaged: {error}"))
}

/// Appends what a non-blocking descriptor holds, and returns how much that was; `None` at its end.
pub fn read_some(mut source: impl Read, buffer: &mut Vec<u8>) -> Option<usize> {
    let mut chunk = [0; CHUNK];
    match source.read(&mut chunk) {
        Err(error) if is_transient(&error) => Some(0),
        Ok(0) | Err(_) => None,
        Ok(count) => {
            buffer.extend_from_slice(&chunk[..count]);
            Some(count)
        }
    }
}

/// Writes what a non-blocking descriptor takes. If its reader is gone, drops the rest and says no.
pub fn write_queued(mut sink: impl Write, queue: &mut VecDeque<u8>) -> bool {
    while !queue.is_empty() {
        match sink.write(queue.as_slices().0) {
            Ok(count) => drop(queue.drain(..count)),
            Err(error) if is_transient(&error) => break,
            Err(_) => {
                queue.clear();
                return false;
            }
        }
    }
    true
}

fn is_transient(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
