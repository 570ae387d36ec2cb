//! mpirun's standard input, read one chunk at a time and no faster than the ranks take it.

use crate::sys::poller::Poller;
use crate::wire::CHUNK;
use rustix::io::Errno;
use std::collections::BTreeSet;
use std::io::Stdin;
use std::time::{Duration, Instant};

/// No event says that a running job was brought to the terminal's foreground.
const FOREGROUND_CHECK: Duration = Duration::from_millis(250);

pub struct Input {
    stdin: Stdin,
    /// The hosts where some rank reads.
    hosts: BTreeSet<usize>,
    awaited_receipts: usize,
}

impl Input {
    pub fn new(hosts: BTreeSet<usize>) -> Input {
        Input { stdin: std::io::stdin(), hosts, awaited_receipts: 0 }
    }

    pub fn register<'a, T>(&'a self, poller: &mut Poller<'a, T>, token: T) {
        if self.hosts.is_empty() || self.awaited_receipts > 0 {
            return;
        }
        if self.is_in_background() {
            poller.until(Some(Instant::now() + FOREGROUND_CHECK));
        } else {
            poller.readable(&self.stdin, token);
        }
    }

    fn is_in_background(&self) -> bool {
        let foreground = rustix::termios::tcgetpgrp(&self.stdin);
        foreground.is_ok_and(|group| group != rustix::process::getpgrp())
    }

    /// The next chunk, empty at the end, and the hosts to send it to.
    pub fn read(&mut self) -> Option<(Vec<u8>, BTreeSet<usize>)> {
        let mut data = Vec::with_capacity(CHUNK);
        match rustix::io::read(&self.stdin, rustix::buffer::spare_capacity(&mut data)) {
            Err(Errno::AGAIN | Errno::INTR) => None,
            Err(_) if self.is_in_background() => None,
            Ok(0) | Err(_) => Some((Vec::new(), std::mem::take(&mut self.hosts))),
            Ok(_) => {
                self.awaited_receipts = self.hosts.len();
                Some((data, self.hosts.clone()))
            }
        }
    }

    pub fn taken(&mut self, host: usize, wants_more: bool) {
        self.awaited_receipts = self.awaited_receipts.saturating_sub(1);
        if !wants_more {
            self.hosts.remove(&host);
        }
    }
}
