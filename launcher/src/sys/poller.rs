//! One wait for many descriptors.

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::os::fd::AsFd;
use std::time::Instant;

pub struct Poller<'fd, Token> {
    descriptors: Vec<PollFd<'fd>>,
    tokens: Vec<Token>,
    deadline: Option<Instant>,
}

impl<'fd, Token> Poller<'fd, Token> {
    pub fn new() -> Self {
        Poller { descriptors: Vec::new(), tokens: Vec::new(), deadline: None }
    }

    pub fn readable(&mut self, descriptor: &'fd impl AsFd, token: Token) {
        self.descriptors.push(PollFd::new(descriptor, PollFlags::IN));
        self.tokens.push(token);
    }

    pub fn writable(&mut self, descriptor: &'fd impl AsFd, token: Token) {
        self.descriptors.push(PollFd::new(descriptor, PollFlags::OUT));
        self.tokens.push(token);
    }

    /// Makes the wait end no later than `deadline`.
    pub fn until(&mut self, deadline: Option<Instant>) {
        self.deadline = self.deadline.into_iter().chain(deadline).min();
    }

    /// The tokens of the descriptors that are ready or closed; none if the wait was cut short.
    pub fn wait(mut self) -> Vec<Token> {
        let left = self.deadline.map(|at| at.saturating_duration_since(Instant::now()));
        let timeout = left.and_then(|left| Timespec::try_from(left).ok());
        if poll(&mut self.descriptors, timeout.as_ref()).is_err() {
            return Vec::new();
        }
        let events = self.descriptors.iter().zip(self.tokens);
        events.filter(|(fd, _)| !fd.revents().is_empty()).map(|(_, token)| token).collect()
    }
}
