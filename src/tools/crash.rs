//! Sending mpirun the stack of a rank that crashes or ends the job.
//!
//! All of it may run in a signal handler, with the heap corrupt and any lock held.

use super::profile_demand;
use super::stack::{self, Location};
use crate::base::call;
use std::ffi::{c_int, c_void};
use std::os::fd::{AsRawFd, BorrowedFd};
use std::sync::atomic::{AtomicBool, AtomicI32, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::{mem, ptr};
use stride_common::diagnosis::{MOST_FRAMES, PREFIX, Report};

const SIGNALS: [c_int; 5] =
    [libc::SIGSEGV, libc::SIGBUS, libc::SIGFPE, libc::SIGILL, libc::SIGABRT];
const LONGEST_REPORT: usize = 12 << 10;
const SIGNAL_STACK: usize = 256 << 10;

static SOCKET: AtomicI32 = AtomicI32::new(-1);
/// The process that is the rank, unlike its children, and what it did on each signal before.
static BEFORE: OnceLock<(u32, [libc::sigaction; SIGNALS.len()])> = OnceLock::new();

/// `socket` leads to mpirun, and must stay open until [`stop`].
pub fn start(socket: BorrowedFd) {
    stack::program();
    SOCKET.store(socket.as_raw_fd(), Relaxed);
    let (_, before) = BEFORE.get_or_init(|| (std::process::id(), SIGNALS.map(action)));
    for (signal, before) in SIGNALS.into_iter().zip(before) {
        // Any other handler may mend the fault. gfortran's is in every Fortran program, and never does.
        let handler = before.sa_sigaction;
        if handler == libc::SIG_DFL || Location::of(handler).file.contains("/libgfortran") {
            let sa_flags = libc::SA_SIGINFO | libc::SA_ONSTACK;
            set_action(signal, &libc::sigaction { sa_sigaction: ours(), sa_flags, ..*before });
        }
    }
    provide_signal_stack();
}

/// Takes our handlers away, since the library may be unloaded.
pub fn stop() {
    SOCKET.store(-1, Relaxed);
    for (signal, before) in BEFORE.get().iter().flat_map(|it| SIGNALS.into_iter().zip(&it.1)) {
        if action(signal).sa_sigaction == ours() {
            set_action(signal, before);
        }
    }
}

pub fn report_abort() {
    send_stack(matches!(call::current(), "MPI_Abort" | "shmem_global_exit"), false);
}

/// Says whether mpirun has been sent the text. It allocates, and so is not for a signal handler.
pub fn report_failure(text: &str) -> bool {
    let line = Report::Failed(text.into()).line() + "\n";
    own_socket().is_some_and(|socket| send_line(socket, line.as_bytes()))
}

/// A child of the rank has none.
fn own_socket() -> Option<c_int> {
    let is_rank = BEFORE.get().is_some_and(|(rank, _)| *rank == std::process::id());
    Some(SOCKET.load(Relaxed)).filter(|&socket| socket >= 0 && is_rank)
}

/// One call keeps it apart from another thread's line.
fn send_line(socket: c_int, line: &[u8]) -> bool {
    // SAFETY: the bytes are ours.
    let sent = unsafe { libc::send(socket, line.as_ptr().cast(), line.len(), libc::MSG_NOSIGNAL) };
    sent == line.len() as isize
}

fn ours() -> usize {
    (on_signal as *const ()).addr()
}

fn action(signal: c_int) -> libc::sigaction {
    // SAFETY: a sigaction is plain data, and with no new action the call only reads the old one.
    unsafe {
        let mut action = mem::zeroed();
        libc::sigaction(signal, ptr::null(), &mut action);
        action
    }
}

fn set_action(signal: c_int, action: &libc::sigaction) {
    // SAFETY: the action is ours, or one that was installed before.
    unsafe { libc::sigaction(signal, action, ptr::null_mut()) };
}

/// Without one, no handler can run once this thread's stack has overflowed.
fn provide_signal_stack() {
    // SAFETY: a stack_t is plain data, and the new stack is a fresh mapping that is never unmapped.
    unsafe {
        let mut old: libc::stack_t = mem::zeroed();
        if libc::sigaltstack(ptr::null(), &mut old) != 0 || old.ss_flags & libc::SS_DISABLE == 0 {
            return;
        }
        let (access, flags) =
            (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
        let ss_sp = libc::mmap(ptr::null_mut(), SIGNAL_STACK, access, flags, -1, 0);
        if ss_sp != libc::MAP_FAILED {
            let new = libc::stack_t { ss_sp, ss_flags: 0, ss_size: SIGNAL_STACK };
            libc::sigaltstack(&new, ptr::null_mut());
        }
    }
}

extern "C" fn on_signal(signal: c_int, info: *mut libc::siginfo_t, _: *mut c_void) {
    send_stack(false, true);
    profile_demand::ask_and_wait();
    if let (Some((_, before)), Some(at)) =
        (BEFORE.get(), SIGNALS.iter().position(|&it| it == signal))
    {
        set_action(signal, &before[at]);
    }
    // A fault happens again on return, so a core file shows it as it was. A sent signal does not.
    // SAFETY: the kernel gives a valid `info`; a handler that chains to this one may give none.
    unsafe {
        if info.as_ref().is_none_or(|info| info.si_code <= 0) {
            libc::raise(signal);
        }
    }
}

fn send_stack(by_mpi_abort: bool, from_signal: bool) {
    struct Room {
        encoded: [u8; LONGEST_REPORT],
        line: [u8; PREFIX.len() + 2 * LONGEST_REPORT + 1],
    }
    static ROOM: Mutex<Room> = Mutex::new(Room { encoded: [0; _], line: [0; _] });
    static IS_SENT: AtomicBool = AtomicBool::new(false);

    let Some(socket) = own_socket() else { return };
    let Ok(mut room) = ROOM.try_lock() else {
        // Threads often crash together, and this one must not end the process under the first.
        return std::thread::sleep(std::time::Duration::from_secs(1));
    };
    if IS_SENT.swap(true, Relaxed) {
        return;
    }
    let (mut frames, mut depth, mut is_past_handlers) =
        ([Location::default(); MOST_FRAMES], 0, !from_signal);
    stack::walk(|stack::Frame { address, was_interrupted, .. }| {
        is_past_handlers |= was_interrupted;
        if !is_past_handlers {
            return true;
        }
        frames[depth] = Location::of(address);
        depth += 1;
        // After a jump to nowhere, the unwinder would fault on reading the code there.
        depth < MOST_FRAMES && !frames[depth - 1].file.is_empty()
    });
    let Room { encoded, line } = &mut *room;
    let encode = |depth| {
        let report = Report::Dying { by_mpi_abort, stack: &frames[..depth] };
        postcard::to_slice(&report, encoded).ok().map(|bytes| bytes.len())
    };
    let Some(len) = (1..=depth).rev().find_map(encode) else { return };
    let end = PREFIX.len() + 2 * len;
    line[..PREFIX.len()].copy_from_slice(PREFIX.as_bytes());
    let _ = hex::encode_to_slice(&encoded[..len], &mut line[PREFIX.len()..end]);
    line[end] = b'\n';
    send_line(socket, &line[..=end]);
}
