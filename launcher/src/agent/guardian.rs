//! An agent is two processes, so that whichever is killed, the other ends what the ranks started.

use crate::sys::children;
use crate::sys::poller::Poller;
use crate::sys::signals::{self, Signals};
use rustix::process::{self, Pid, Signal, WaitOptions};
use std::io;

/// Returns in a new child, which does the agent's work. The parent passes signals on to it,
/// and the child gets SIGHUP if the parent dies.
///
/// # Safety
/// No other thread may run.
pub unsafe fn split(signals: &Signals) -> io::Result<()> {
    // Under its own name the agent outlives a `killall -9 mpirun`, and cleans up after it.
    rustix::thread::set_name(c"stride-agent")?;
    process::set_parent_process_death_signal(None)?;
    children::adopt_orphans();
    // SAFETY: with one thread, the child's copy of the process is consistent.
    let worker = match unsafe { libc::fork() } {
        -1 => return Err(io::Error::last_os_error()),
        0 => {
            process::setpgid(None, None)?;
            process::set_parent_process_death_signal(Some(Signal::HUP))?;
            children::adopt_orphans();
            return Ok(());
        }
        pid => pid,
    };
    let succeeded = loop {
        let mut poller = Poller::new();
        poller.readable(signals, ());
        poller.wait();
        if let Some(signal) = signals.take().filter(|&signal| signal != libc::SIGCHLD) {
            signals::send(worker as u32, signal);
        } else if let Some((_, status)) =
            process::waitpid(Pid::from_raw(worker), WaitOptions::NOHANG)?
        {
            break status.exit_status() == Some(0);
        }
    };
    if !succeeded {
        children::sweep();
    }
    std::process::exit(i32::from(!succeeded))
}
