//! Signals as events on a descriptor.

use std::fs::File;
use std::io::{self, Read};
use std::os::fd::{AsFd, BorrowedFd, FromRawFd};
use std::{mem, ptr};

/// What mpirun survives. It passes them on to the ranks, except SIGQUIT, which it answers itself.
pub const FORWARDED: [i32; 7] = [
    libc::SIGUSR1,
    libc::SIGUSR2,
    libc::SIGQUIT,
    libc::SIGABRT,
    libc::SIGALRM,
    libc::SIGXCPU,
    libc::SIGURG,
];

pub struct Signals(File);

impl Signals {
    /// Blocks `signals` in this thread and the threads that it makes, and queues them instead.
    pub fn catch(signals: &[i32]) -> io::Result<Signals> {
        let set = set_of(signals);
        // SAFETY: `set` is initialised, and a descriptor from signalfd has no other owner.
        unsafe {
            // An inherited SIG_IGN would make the kernel discard our children's statuses.
            libc::signal(libc::SIGCHLD, libc::SIG_DFL);
            libc::pthread_sigmask(libc::SIG_BLOCK, &set, ptr::null_mut());
            match libc::signalfd(-1, &set, libc::SFD_CLOEXEC | libc::SFD_NONBLOCK) {
                -1 => Err(io::Error::last_os_error()),
                descriptor => Ok(Signals(File::from_raw_fd(descriptor))),
            }
        }
    }

    pub fn take(&self) -> Option<i32> {
        let mut info = [0; size_of::<libc::signalfd_siginfo>()];
        (&self.0).read_exact(&mut info).ok()?;
        info.first_chunk().copied().map(i32::from_ne_bytes)
    }
}

impl AsFd for Signals {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

fn set_of(signals: &[i32]) -> libc::sigset_t {
    // SAFETY: a sigset_t is plain data, which these calls only write.
    unsafe {
        let mut set = mem::zeroed();
        libc::sigemptyset(&mut set);
        for &signal in signals {
            libc::sigaddset(&mut set, signal);
        }
        set
    }
}

/// Whether whoever started us, such as `nohup`, set `signal` to be ignored.
pub fn is_ignored(signal: i32) -> bool {
    // SAFETY: a sigaction is plain data, and with no new action the call only reads the old one.
    unsafe {
        let mut action: libc::sigaction = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        action.sa_sigaction == libc::SIG_IGN
    }
}

pub fn is_caught(process: u32, signal: i32) -> bool {
    let status = std::fs::read_to_string(format!("/proc/{process}/status")).unwrap_or_default();
    let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:"));
    let mask = mask.and_then(|mask| u64::from_str_radix(mask.trim(), 16).ok());
    mask.is_some_and(|mask| mask >> (signal - 1) & 1 == 1)
}

/// Lets every signal that mpirun forwards reach this process. Safe between fork and exec.
pub fn reset() {
    // SAFETY: the set is initialised, and no handler is installed.
    unsafe {
        for signal in [libc::SIGINT, libc::SIGQUIT, libc::SIGTERM] {
            libc::signal(signal, libc::SIG_DFL);
        }
        libc::pthread_sigmask(libc::SIG_SETMASK, &set_of(&[]), ptr::null_mut());
    }
}

pub fn send(process: u32, signal: i32) {
    // SAFETY: kill touches no memory.
    unsafe { libc::kill(process as i32, signal) };
}

/// Signals the group of `leader`, a child that has not been waited for.
pub fn send_to_group(leader: u32, signal: i32) {
    // SAFETY: killpg touches no memory.
    if unsafe { libc::killpg(leader as i32, signal) } != 0 {
        send(leader, signal);
    }
}

/// Such as `signal 11 (Segmentation fault)`.
pub fn describe(signal: i32) -> String {
    // SAFETY: strsignal returns a C string that stays valid until this thread calls it again.
    let name = unsafe { std::ffi::CStr::from_ptr(libc::strsignal(signal)) };
    format!("signal {signal} ({})", name.to_string_lossy())
}
