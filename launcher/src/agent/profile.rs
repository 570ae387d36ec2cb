//! Asking the ranks for their profiles before the signal that ends them.

use super::{Agent, rank::Rank};
use std::os::fd::OwnedFd;
use std::time::{Duration, Instant};
use stride_common::profile::{END, OFFER, PREFIX, send_byte};

/// How long the signal waits for a rank that is stopped, or cannot get its lock.
const PATIENCE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Handovers {
    demands: Option<OwnedFd>,
    is_awaited: bool,
}

/// Sees each of the rank's lines, and says whether it has served this one.
pub fn serve(rank: &mut Rank, line: &str) -> bool {
    if line == OFFER {
        rank.handovers.demands = rank.attachment.take();
        rank.reply(&format!("{OFFER}_result rc=0"));
    } else if line.starts_with(PREFIX) && line.ends_with(END) {
        rank.handovers.is_awaited = false;
    }
    line == OFFER
}

impl Agent {
    /// Returns the latest time at which the ranks get the signal.
    pub(super) fn signal_after_profiles(&mut self, signal: i32) -> Instant {
        // A second order to stop does not wait again.
        self.send_held_signal(true);
        for Rank { handovers, .. } in self.ranks.values_mut() {
            handovers.is_awaited = handovers.demands.take().is_some_and(send_byte);
        }
        let now = Instant::now();
        self.held_signal = Some((signal, now + PATIENCE));
        self.send_held_signal(false);
        self.held_signal.map_or(now, |(_, latest)| latest)
    }

    pub(super) fn send_held_signal(&mut self, at_once: bool) {
        let is_awaited = |rank: &Rank| rank.handovers.is_awaited && rank.is_connected();
        let is_due = |&mut (_, latest): &mut _| {
            at_once || Instant::now() >= latest || !self.ranks.values().any(is_awaited)
        };
        if let Some((signal, _)) = self.held_signal.take_if(is_due) {
            self.signal(|_| true, signal);
            self.signal(|_| true, libc::SIGCONT);
        }
    }
}
