//! Starting children that cannot outlive us, and ending those that tried to.

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::OnceLock;

static USERS_FILE_LIMIT: OnceLock<Rlimit> = OnceLock::new();

/// Lifts our own limit on open files as far as allowed. Children get the user's limit back.
pub fn raise_file_limit() {
    let limit = *USERS_FILE_LIMIT.get_or_init(|| process::getrlimit(Resource::Nofile));
    // If this is refused, running out is reported where it happens.
    let _ = process::setrlimit(Resource::Nofile, Rlimit { current: limit.maximum, ..limit });
}

/// Makes the child start with the user's signals and limits, and die when we do.
pub fn tether(command: &mut Command) {
    let parent = process::getpid();
    let file_limit = USERS_FILE_LIMIT.get().copied();
    let prepare = move || {
        process::set_parent_process_death_signal(Some(Signal::KILL))?;
        if process::getppid() != Some(parent) {
            return Err(rustix::io::Errno::SRCH.into());
        }
        if let Some(limit) = file_limit {
            process::setrlimit(Resource::Nofile, limit)?;
        }
        super::signals::reset();
        Ok(())
    };
    // SAFETY: the closure makes only system calls, and does not allocate.
    unsafe { command.pre_exec(prepare) };
}

/// Makes orphans among our descendants our children, so that [`sweep`] finds them.
pub fn adopt_orphans() {
    // Emulators refuse this; there only the ranks' process groups are ended.
    let _ = process::set_child_subreaper(Some(process::getpid()));
}

/// Kills and reaps our children, then the orphans that this leaves us, until none remains.
pub fn sweep() {
    let is_child = |id| {
        let peek = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        process::waitid(id, peek).is_ok()
    };
    while is_child(WaitId::All) {
        let processes = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        let killed: Vec<Pid> = processes
            .filter_map(|entry| Pid::from_raw(entry.file_name().to_str()?.parse().ok()?))
            .filter(|&pid| is_child(WaitId::Pid(pid)))
            .filter(|&pid| process::kill_process(pid, Signal::KILL).is_ok())
            .collect();
        if killed.is_empty() {
            return;
        }
        for pid in killed {
            let _ = process::waitpid(Some(pid), WaitOptions::empty());
        }
    }
}
