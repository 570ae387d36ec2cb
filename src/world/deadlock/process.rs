//! What the kernel knows about this process's threads.

use std::fs;

pub fn this_thread() -> i32 {
    rustix::thread::gettid().as_raw_nonzero().get()
}

/// How many threads the program has, unless one is traced, another is computing or will wake by
/// itself, or /proc is silent. The waits of those `in_mpi` have time-outs that end nothing.
pub fn resting_threads(in_mpi: &[i32]) -> Option<usize> {
    let own = fs::read_link("/proc/thread-self").ok()?;
    let mut count = 0;
    for entry in fs::read_dir("/proc/self/task").ok()? {
        let entry = entry.ok()?;
        let status = fs::read(entry.path().join("status")).ok()?;
        let status = String::from_utf8_lossy(&status);
        let field = |name| status.lines().find_map(|line| line.strip_prefix(name)).map(str::trim);
        if field("TracerPid:")? != "0" {
            return None;
        }
        let is_caller = own.ends_with(entry.file_name());
        if is_caller || !is_librarys(field("Name:")?, field("SigBlk:")?) {
            count += 1;
            let is_in_mpi = in_mpi.iter().any(|id| entry.file_name() == id.to_string().as_str());
            let is_busy = field("State:")?.starts_with(['R', 'D']);
            if !is_caller && (is_busy || !is_in_mpi && will_wake(&entry.path())) {
                return None;
            }
        }
    }
    Some(count)
}

/// Whether the thread waits with a time-out, or for a child process or its output.
fn will_wake(task: &std::path::Path) -> bool {
    let call = fs::read_to_string(task.join("syscall")).unwrap_or_default();
    let mut words = call.split(' ');
    let Some(number) = words.next().and_then(|number| number.parse().ok()) else {
        return call.starts_with("running");
    };
    let arguments: Vec<u64> =
        words.map_while(|word| u64::from_str_radix(word.strip_prefix("0x")?, 16).ok()).collect();
    let has_pointer = |at: usize| arguments.get(at).is_some_and(|&time| time != 0);
    let has_milliseconds = |at: usize| arguments.get(at).is_some_and(|&time| time as i32 >= 0);
    let has_child = || fs::read(task.join("children")).is_ok_and(|pids| !pids.is_empty());
    match number {
        libc::SYS_nanosleep | libc::SYS_clock_nanosleep | libc::SYS_wait4 | libc::SYS_waitid => {
            true
        }
        // Only a wait with a time-out is resumed this way after a stop.
        libc::SYS_restart_syscall => true,
        libc::SYS_futex | libc::SYS_semtimedop => has_pointer(3),
        libc::SYS_rt_sigtimedwait => has_pointer(2),
        libc::SYS_read | libc::SYS_readv => has_child(),
        libc::SYS_ppoll => has_pointer(2) || has_child(),
        libc::SYS_pselect6 => has_pointer(4) || has_child(),
        libc::SYS_epoll_pwait => has_milliseconds(3) || has_child(),
        libc::SYS_epoll_pwait2 => has_pointer(3) || has_child(),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_poll => has_milliseconds(2) || has_child(),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_select => has_pointer(4) || has_child(),
        #[cfg(target_arch = "x86_64")]
        libc::SYS_epoll_wait => has_milliseconds(3) || has_child(),
        _ => false,
    }
}

/// Ours and UCX's are known by their names, and by taking none of the program's signals.
fn is_librarys(name: &str, blocked: &str) -> bool {
    let signals = [libc::SIGINT, libc::SIGSEGV].map(|signal| 1 << (signal - 1));
    let blocked = u64::from_str_radix(blocked, 16).unwrap_or(0);
    let is_ucxs = name == "async" && crate::transport::is_network_up();
    (name.starts_with("stride-") || is_ucxs) && signals.iter().all(|bit| blocked & bit != 0)
}
