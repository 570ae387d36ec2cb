//! Noticing a cut link under UCX's tcp transport.
//!
//! The kernel resends unacknowledged data for a quarter of an hour, and UCX waits with it. A time
//! limit on the socket would also hit a peer that is merely computing or stopped in a debugger,
//! and so would heartbeats. So we look for sockets that the peer's *kernel* no longer answers, and
//! shut them down, which UCX reports as the failure of the right endpoint.

use std::collections::HashMap;
use std::os::fd::{AsRawFd, BorrowedFd, RawFd};
use std::time::{Duration, Instant};

/// Fewer unanswered packets in a row are ordinary loss.
const UNANSWERED: u8 = 3;
/// The kernel's `TCP_SYN_SENT`.
const CONNECTING: u8 = 2;

#[derive(Default)]
pub struct Links {
    /// When each socket that is still connecting was first seen, by its inode. The kernel's time
    /// since the last answer means nothing before the first one.
    connecting: HashMap<u64, Instant>,
}

impl Links {
    /// `events` is the worker's descriptor, and the worker must not run meanwhile.
    pub fn shut_down_dead(&mut self, events: BorrowedFd, limit: Duration) {
        let seen = std::mem::take(&mut self.connecting);
        let mut sets = vec![events.as_raw_fd()];
        while let Some(set) = sets.pop() {
            for member in members(set) {
                let Some(info) = tcp_info(member) else {
                    sets.push(member);
                    continue;
                };
                // SAFETY: the socket is UCX's, and stays open for it to close.
                let socket = unsafe { BorrowedFd::borrow_raw(member) };
                let unanswered_for = if info.tcpi_state == CONNECTING {
                    let inode = rustix::fs::fstat(socket).map_or(0, |status| status.st_ino);
                    let since = seen.get(&inode).copied().unwrap_or_else(Instant::now);
                    self.connecting.insert(inode, since);
                    since.elapsed()
                } else {
                    Duration::from_millis(info.tcpi_last_ack_recv.into())
                };
                if info.tcpi_retransmits.max(info.tcpi_probes) >= UNANSWERED
                    && unanswered_for >= limit
                {
                    // It fails only if the connection has ended by itself.
                    let _ = rustix::net::shutdown(socket, rustix::net::Shutdown::Both);
                }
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

/// `None` unless it is a TCP socket.
fn tcp_info(socket: RawFd) -> Option<libc::tcp_info> {
    // SAFETY: it is a structure of integers.
    let mut info: libc::tcp_info = unsafe { std::mem::zeroed() };
    let (out, mut len) = ((&raw mut info).cast(), size_of_val(&info) as libc::socklen_t);
    // SAFETY: the call writes at most `len` bytes.
    let failed = unsafe { libc::getsockopt(socket, libc::SOL_TCP, libc::TCP_INFO, out, &mut len) };
    (failed == 0).then_some(info)
}
