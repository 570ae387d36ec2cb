//! An agent is two processes, so that whichever is killed, the other ends what the ranks started.

use crate::sys::children::{self, Spare};
use rustix::process::{self, Pid, Signal, WaitOptions};
use std::io;

/// Returns in a new child, which does the agent's work. The parent only waits for it.
///
/// # Safety
/// No other thread may run.
pub unsafe fn split() -> io::Result<()> {
    // Under its own name the agent outlives a `killall -9 mpirun`, and cleans up after it.
    rustix::thread::set_name(c"stride-agent")?;
    process::set_parent_process_death_signal(None)?;
    children::adopt_orphans();
    // SAFETY: with one thread, the child's copy of the process is consistent.
    let worker = match unsafe { libc::fork() } {
        -1 => return Err(io::Error::last_os_error()),
        0 => {
            process::setpgid(None, None)?;
            process::set_parent_process_death_signal(Some(Signal::TERM))?;
            children::adopt_orphans();
            return Ok(());
        }
        pid => Pid::from_raw(pid),
    };
    let status = process::waitpid(worker, WaitOptions::empty())?;
    let succeeded = status.is_some_and(|(_, status)| status.exit_status() == Some(0));
    if !succeeded {
        children::sweep(Spare::Nobody);
    }
    std::process::exit(i32::from(!succeeded))
}
