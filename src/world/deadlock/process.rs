//! What the kernel knows about this process's threads.

use std::fs;

pub fn this_thread() -> i32 {
    rustix::thread::gettid().as_raw_nonzero().get()
}

/// How many threads the program has, unless one is traced, another is computing or napping, or
/// /proc is silent.
pub fn resting_threads() -> Option<usize> {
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
            if !is_caller && (field("State:")?.starts_with(['R', 'D']) || is_napping(&entry.path()))
            {
                return None;
            }
        }
    }
    Some(count)
}

/// Whether the thread is in `sleep` or its kin, from which it wakes by itself.
fn is_napping(task: &std::path::Path) -> bool {
    let call = fs::read_to_string(task.join("syscall")).unwrap_or_default();
    let number = call.split(' ').next().and_then(|number| number.parse().ok());
    number.is_some_and(|number| [libc::SYS_nanosleep, libc::SYS_clock_nanosleep].contains(&number))
}

/// Ours and UCX's are known by their names, and by taking none of the program's signals.
fn is_librarys(name: &str, blocked: &str) -> bool {
    let signals = [libc::SIGINT, libc::SIGSEGV].map(|signal| 1 << (signal - 1));
    let blocked = u64::from_str_radix(blocked, 16).unwrap_or(0);
    let is_ucxs = name == "async" && crate::transport::is_network_up();
    (name.starts_with("stride-") || is_ucxs) && signals.iter().all(|bit| blocked & bit != 0)
}
