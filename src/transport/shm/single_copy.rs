//! Copying straight between two processes' memories with `process_vm_readv` and `_writev`.
//!
//! Containers and Yama deny these calls, and in another PID namespace a pid names another process,
//! so each peer is first proven by reading back a random number that it published.

use super::identity::{Identity, SharedIdentity};
use super::segments;
use super::split_copy::{self, Split, SplitId};
use super::state::state;
use crate::base::{random_u64, settings};
use crate::transport::{Peer, RemoteMemory};
use smallvec::SmallVec;
use std::io;
use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

/// Peers read it, and write the same bytes back.
static NONCE: AtomicU64 = AtomicU64::new(0);

pub(super) fn publish(identity: &SharedIdentity) {
    if !settings::SINGLE_COPY.is("off") {
        let (pid, nonce) = (std::process::id(), random_u64());
        NONCE.store(nonce, Relaxed);
        identity.publish(Identity { pid, nonce, nonce_address: NONCE.as_ptr() as usize });
    }
}

/// Under Yama, lets the launcher and its other children copy from us.
pub fn admit_descendants_of(launcher: rustix::process::Pid) {
    // It fails where there is no Yama, and then it is not needed.
    let _ = rustix::process::set_ptracer(rustix::process::PTracer::ProcessID(launcher));
}

/// A process whose memory this one has proven that it can read and write.
#[derive(Clone, Copy, Debug)]
pub struct Remote(libc::pid_t);

/// The kernel's limit on the ranges of one call.
pub const MOST_RANGES: usize = 1024;

type Syscall = unsafe extern "C" fn(
    libc::pid_t,
    *const libc::iovec,
    libc::c_ulong,
    *const libc::iovec,
    libc::c_ulong,
    libc::c_ulong,
) -> libc::ssize_t;

impl Remote {
    /// Ask only about a peer that has been heard from, since it publishes itself at start-up.
    pub fn of(peer: Peer) -> Option<Remote> {
        let prove = || Remote::prove(peer).map(Remote::pid);
        state().proven.borrow_mut().entry(peer).or_insert_with(prove).map(Remote)
    }

    /// Stops using a peer with which a copy has failed.
    pub fn distrust(peer: Peer) {
        state().proven.borrow_mut().insert(peer, None);
    }

    fn prove(peer: Peer) -> Option<Remote> {
        if settings::SINGLE_COPY.is("off") || !peer.is_on_this_node() {
            return None;
        }
        let identity = segments::mailbox(peer).ok()?.control().identity.read()?;
        let remote = Remote(identity.pid as libc::pid_t);
        let mut nonce = [0; 8];
        // SAFETY: `nonce` has 8 bytes. The write follows the proof and changes nothing.
        let proven = unsafe {
            remote.get(identity.nonce_address, nonce.as_mut_ptr(), 8).is_ok()
                && u64::from_ne_bytes(nonce) == identity.nonce
                && remote.put(identity.nonce_address, nonce.as_ptr(), 8).is_ok()
        };
        proven.then_some(remote)
    }

    pub fn pid(self) -> libc::pid_t {
        self.0
    }

    /// Fills `into` from at most [`MOST_RANGES`] ranges, which are as long as it is in all.
    pub fn gather(self, from: &[Range<usize>], into: &mut [u8]) -> io::Result<()> {
        // SAFETY: no more than `into` is written.
        unsafe { self.copy_ranges(libc::process_vm_readv, into.as_mut_ptr(), into.len(), from) }
    }

    /// The reverse of [`Remote::gather`].
    ///
    /// # Safety
    /// The peer must expect these bytes there.
    pub unsafe fn scatter(self, from: &[u8], to: &[Range<usize>]) -> io::Result<()> {
        // SAFETY: the caller's promise.
        unsafe { self.copy_ranges(libc::process_vm_writev, from.as_ptr(), from.len(), to) }
    }

    unsafe fn copy_ranges(
        self,
        call: Syscall,
        local: *const u8,
        len: usize,
        ranges: &[Range<usize>],
    ) -> io::Result<()> {
        let vector = |start: usize, len| libc::iovec { iov_base: start as _, iov_len: len };
        let remote: SmallVec<[_; 4]> = ranges.iter().map(|to| vector(to.start, to.len())).collect();
        let local = local as usize;
        // SAFETY: both vectors live across the call, and the caller vouches for their ranges.
        let moved =
            unsafe { call(self.0, &vector(local, len), 1, remote.as_ptr(), remote.len() as _, 0) };
        let moved = usize::try_from(moved).map_err(|_| io::Error::last_os_error())?;
        if moved == len {
            return Ok(());
        }
        // It stopped at the limit of one call, or at a fault that the rest will report.
        let mut at = 0;
        for range in ranges {
            let done = moved.saturating_sub(at).min(range.len());
            assert!(at + range.len() <= len);
            // SAFETY: this is a part of the same copy.
            unsafe { self.copy(call, local + at + done, range.start + done, range.len() - done)? };
            at += range.len();
        }
        Ok(())
    }

    /// Loops, since one call moves under 2 GiB.
    unsafe fn copy(self, call: Syscall, local: usize, remote: usize, len: usize) -> io::Result<()> {
        let mut done = 0;
        while done < len {
            let rest =
                |start: usize| libc::iovec { iov_base: (start + done) as _, iov_len: len - done };
            // SAFETY: both vectors live across the call, and the caller vouches for their ranges.
            match unsafe { call(self.0, &rest(local), 1, &rest(remote), 1, 0) } {
                moved @ 1.. => done += moved as usize,
                0 => return Err(io::ErrorKind::UnexpectedEof.into()),
                _ => return Err(io::Error::last_os_error()),
            }
        }
        Ok(())
    }
}

impl RemoteMemory for Remote {
    unsafe fn get(&self, from: usize, into: *mut u8, len: usize) -> io::Result<()> {
        // SAFETY: the caller's promise.
        unsafe { self.copy(libc::process_vm_readv, into as usize, from, len) }
    }

    unsafe fn put(&self, to: usize, from: *const u8, len: usize) -> io::Result<()> {
        // SAFETY: the caller's promise.
        unsafe { self.copy(libc::process_vm_writev, from as usize, to, len) }
    }
}

/// Begins a copy of `len` bytes that a peer may help with, unless too many are under way.
pub fn begin_split_copy(len: usize) -> Option<Split> {
    Split::begin(&segments::own_control().split_copies, &state().split_copies_in_use, len)
}

/// Copies, with `copy`, whatever pieces of `owner`'s split copy of `len` bytes are still unclaimed.
pub fn help_split_copy(
    owner: Peer,
    id: SplitId,
    len: usize,
    copy: impl FnMut(Range<usize>) -> bool,
) {
    if let Ok(control) = segments::mailbox(owner).map(|mailbox| mailbox.control()) {
        split_copy::help(&control.split_copies, (id, len), copy, || control.doorbell.ring());
    }
}
