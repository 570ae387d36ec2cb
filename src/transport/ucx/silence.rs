//! Noticing a cut link under UCX's tcp transport.
//!
//! The kernel resends unacknowledged data for a quarter of an hour, and UCX waits with it. A time
//! limit on the socket would also hit a peer that is merely computing or stopped in a debugger,
//! and so would heartbeats. So we look for sockets that the peer's *kernel* no longer answers, and
//! shut them down, which UCX reports as the failure of the right endpoint.

use std::os::fd::{AsRawFd, BorrowedFd, RawFd};
use std::time::Duration;

/// Fewer unanswered packets in a row are ordinary loss.
const UNANSWERED: u8 = 3;

/// `events` is the worker's descriptor, and the worker must not run meanwhile.
pub fn cut_silent_sockets(events: BorrowedFd, limit: Duration) {
    let mut sets = vec![events.as_raw_fd()];
    while let Some(set) = sets.pop() {
        for member in members(set) {
            match silence(member) {
                // SAFETY: the socket is UCX's, and stays open for it to close.
                Some(silence) if silence >= limit => unsafe {
                    libc::shutdown(member, libc::SHUT_RDWR);
                },
                Some(_) => {}
                None => sets.push(member),
            }
        }
    }
}

/// The descriptors in an epoll set; none if `set` is something else.
fn members(set: RawFd) -> Vec<RawFd> {
    let details = std::fs::read_to_string(format!("/proc/self/fdinfo/{set}")).unwrap_or_default();
    let member = |line: &str| line.strip_prefix("tfd:")?.split_whitespace().next()?.parse().ok();
    details.lines().filter_map(member).collect()
}

/// For a TCP socket: how long its peer has failed to answer.
fn silence(socket: RawFd) -> Option<Duration> {
    // SAFETY: it is a structure of integers.
    let mut info: libc::tcp_info = unsafe { std::mem::zeroed() };
    let (out, mut len) = ((&raw mut info).cast(), size_of_val(&info) as libc::socklen_t);
    // SAFETY: the call writes at most `len` bytes.
    let failed = unsafe { libc::getsockopt(socket, libc::SOL_TCP, libc::TCP_INFO, out, &mut len) };
    let is_ignored = info.tcpi_retransmits.max(info.tcpi_probes) >= UNANSWERED;
    let milliseconds = if is_ignored { info.tcpi_last_ack_recv } else { 0 };
    (failed == 0).then(|| Duration::from_millis(milliseconds.into()))
}
