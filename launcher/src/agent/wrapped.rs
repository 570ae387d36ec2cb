//! An MPI program that is not the rank's own process but, say, a script's child. The script holds
//! the PMI socket too, so nothing else tells of the program's death.

use crate::sys::poller::Poller;
use rustix::net::{RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, recvmsg};
use rustix::process::{PidfdFlags, pidfd_open};
use std::io::IoSliceMut;
use std::mem::MaybeUninit;
use std::os::{fd::OwnedFd, unix::net::UnixStream};
use std::time::{Duration, Instant};

/// How long the script gets to exit, which would give us the program's status.
const GRACE: Duration = Duration::from_millis(500);

#[derive(Default)]
pub struct Wrapped {
    process: Option<(u32, OwnedFd)>,
    deadline: Option<Instant>,
}

impl Wrapped {
    /// Watches whoever wrote the socket's next bytes, unless that is the process `own`.
    pub fn watch_speaker(&mut self, pmi: &UnixStream, own: u32) {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmCredentials(1))];
        let mut control = RecvAncillaryBuffer::new(&mut space);
        if recvmsg(pmi, &mut [IoSliceMut::new(&mut [0])], &mut control, RecvFlags::PEEK)
            .is_ok_and(|message| message.bytes > 0)
            && let Some(RecvAncillaryMessage::ScmCredentials(speaker)) = control.drain().next()
        {
            let pid = speaker.pid.as_raw_nonzero().get() as u32;
            // Kernels before 5.3 refuse, and there the job ends when the script does.
            let open = || Some((pid, pidfd_open(speaker.pid, PidfdFlags::empty()).ok()?));
            self.process = (pid != own).then(open).flatten();
        }
    }

    /// The program's process, while it runs.
    pub fn pid(&self) -> Option<u32> {
        self.process.as_ref().map(|(pid, _)| *pid)
    }

    pub fn register<'a, T>(&'a self, poller: &mut Poller<'a, T>, token: T) {
        if let Some((_, process)) = &self.process {
            poller.readable(process, token);
        }
        poller.until(self.deadline);
    }

    pub fn note_end(&mut self) {
        (self.process, self.deadline) = (None, Some(Instant::now() + GRACE));
    }

    /// True once, when the program has ended and the grace is over.
    pub fn take_overdue(&mut self) -> bool {
        self.deadline.take_if(|deadline| *deadline <= Instant::now()).is_some()
    }
}
