//! Copying straight between two processes' memories with `process_vm_readv` and `_writev`.
//!
//! Containers and Yama deny these calls, and in another PID namespace a pid names another process,
//! so each peer is first proven by reading back a random number that it published.

use super::segment::SPLIT_COPIES;
use super::segments;
use crate::base::lock::Global;
use crate::base::{random_u64, settings};
use crate::transport::Peer;
use smallvec::SmallVec;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io;
use std::ops::Range;
use std::os::fd::BorrowedFd;
use std::sync::atomic::Ordering::{AcqRel, Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicBool, AtomicI32, AtomicU32, AtomicU64, AtomicUsize};

/// What a process publishes so that others can prove it. All zeros means "do not try".
#[repr(C)]
pub struct Identity {
    pid: AtomicI32,
    nonce: AtomicU64,
    nonce_address: AtomicUsize,
}

static NONCE: AtomicU64 = AtomicU64::new(0);
// SAFETY: used only inside the engine.
static PROVEN: Global<RefCell<BTreeMap<Peer, Option<Remote>>>> =
    unsafe { Global::new(RefCell::new(BTreeMap::new())) };

pub(super) fn publish(identity: &Identity) {
    if !settings::SINGLE_COPY.is("off") {
        NONCE.store(random_u64(), Relaxed);
        identity.nonce.store(NONCE.load(Relaxed), Relaxed);
        identity.nonce_address.store(NONCE.as_ptr() as usize, Relaxed);
        // Release: pairs with the Acquire in `prove`.
        identity.pid.store(std::process::id() as i32, Release);
    }
}

/// Under Yama, lets the launcher at the other end of `socket` and its other children copy from us.
pub fn admit_descendants_of(socket: BorrowedFd) {
    let launcher = stride_common::sockets::peer(socket);
    if let Some(pid) = launcher.and_then(|peer| rustix::process::Pid::from_raw(peer.pid)) {
        // It fails where there is no Yama, and then it is not needed.
        let _ = rustix::process::set_ptracer(rustix::process::PTracer::ProcessID(pid));
    }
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
        *PROVEN.borrow_mut().entry(peer).or_insert_with(|| Remote::prove(peer))
    }

    /// Stops using a peer with which a copy has failed.
    pub fn distrust(peer: Peer) {
        PROVEN.borrow_mut().insert(peer, None);
    }

    fn prove(peer: Peer) -> Option<Remote> {
        if settings::SINGLE_COPY.is("off") || !peer.is_on_this_node() {
            return None;
        }
        let identity = &segments::mailbox(peer).ok()?.desk().identity;
        let remote = Some(identity.pid.load(Acquire)).filter(|&pid| pid != 0).map(Remote)?;
        let address = identity.nonce_address.load(Relaxed);
        let mut nonce = [0; 8];
        // SAFETY: `nonce` has 8 bytes. The write follows the proof and changes nothing.
        let proven = unsafe {
            remote.read(address, nonce.as_mut_ptr(), 8).is_ok()
                && u64::from_ne_bytes(nonce) == identity.nonce.load(Relaxed)
                && remote.write(address, nonce.as_ptr(), 8).is_ok()
        };
        proven.then_some(remote)
    }

    pub fn pid(self) -> libc::pid_t {
        self.0
    }

    /// # Safety
    /// `into` must be writable for `len` bytes.
    pub unsafe fn read(self, from: usize, into: *mut u8, len: usize) -> io::Result<()> {
        // SAFETY: the caller's promise.
        unsafe { self.copy(libc::process_vm_readv, into as usize, from, len) }
    }

    /// # Safety
    /// The peer must expect `len` bytes at `to`.
    pub unsafe fn write(self, to: usize, from: *const u8, len: usize) -> io::Result<()> {
        // SAFETY: the caller's promise; the kernel checks the local side.
        unsafe { self.copy(libc::process_vm_writev, from as usize, to, len) }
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

/// A copy that two processes share. Its owner claims pieces from the front and the helper from the
/// back, so the owner finishes alone if the helper is busy elsewhere.
#[repr(C)]
pub struct SplitCopy {
    /// The use's serial number, the first unclaimed piece and the end, in 32, 16 and 16 bits.
    unclaimed: AtomicU64,
    helped: AtomicU32,
    failed: AtomicBool,
}

/// Names one use of one of the owner's split copies.
#[derive(Clone, Copy, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct SplitId {
    slot: u32,
    serial: u32,
}

/// The owner's side of a split copy.
pub struct Split {
    id: SplitId,
    len: usize,
    claimed: u32,
}

// SAFETY: used only inside the engine.
static BUSY_SLOTS: Global<Cell<u32>> = unsafe { Global::new(Cell::new(0)) };
const _: () = assert!(SPLIT_COPIES == u32::BITS as usize);

/// Halves, until they are so long that a helper which came late should still get a fair part.
fn piece_len(len: usize) -> usize {
    len.div_ceil(2).min(1 << 20).max(len.div_ceil(1 << 15)).next_multiple_of(4096)
}

fn piece(index: u64, len: usize) -> Range<usize> {
    let start = index as usize * piece_len(len);
    start..len.min(start + piece_len(len))
}

impl SplitCopy {
    fn claim(&self, serial: u32, from_front: bool) -> Option<u64> {
        let ends = |word: u64| (word >> 16 & 0xffff, word & 0xffff);
        let shrink = |word: u64| {
            let (front, back) = ends(word);
            let open = (word >> 32) as u32 == serial && front < back;
            open.then(|| if from_front { word + (1 << 16) } else { word - 1 })
        };
        let (front, back) = ends(self.unclaimed.fetch_update(AcqRel, Acquire, shrink).ok()?);
        Some(if from_front { front } else { back - 1 })
    }
}

impl Split {
    pub fn begin(len: usize) -> Option<Split> {
        let slot = BUSY_SLOTS.get().trailing_ones();
        let shared = segments::own().1.split_copies.get(slot as usize)?;
        BUSY_SLOTS.set(BUSY_SLOTS.get() | 1 << slot);
        let serial = ((shared.unclaimed.load(Relaxed) >> 32) as u32).wrapping_add(1);
        shared.helped.store(0, Relaxed);
        shared.failed.store(false, Relaxed);
        let pieces = len.div_ceil(piece_len(len)) as u64;
        shared.unclaimed.store(u64::from(serial) << 32 | pieces, Release);
        Some(Split { id: SplitId { slot, serial }, len, claimed: 0 })
    }

    pub fn id(&self) -> SplitId {
        self.id
    }

    fn shared(&self) -> &'static SplitCopy {
        &segments::own().1.split_copies[self.id.slot as usize]
    }

    /// The next range for the owner to copy.
    pub fn claim(&mut self) -> Option<Range<usize>> {
        let index = self.shared().claim(self.id.serial, true)?;
        self.claimed += 1;
        Some(piece(index, self.len))
    }

    pub fn fail(&self) {
        self.shared().failed.store(true, Relaxed);
    }

    /// Once nothing is left to claim: `None` while the helper copies, then whether all succeeded.
    pub fn outcome(&self) -> Option<bool> {
        let pieces = self.len.div_ceil(piece_len(self.len)) as u32;
        // Acquire: pairs with the Release in `help`.
        let finished = self.claimed + self.shared().helped.load(Acquire) == pieces;
        finished.then(|| !self.shared().failed.load(Relaxed))
    }
}

impl Drop for Split {
    fn drop(&mut self) {
        BUSY_SLOTS.set(BUSY_SLOTS.get() & !(1 << self.id.slot));
    }
}

/// Copies, with `copy`, whatever pieces of `owner`'s split copy of `len` bytes are still unclaimed.
pub fn help(owner: Peer, id: SplitId, len: usize, mut copy: impl FnMut(Range<usize>) -> bool) {
    let Ok(mailbox) = segments::mailbox(owner) else { return };
    let shared = &mailbox.desk().split_copies[id.slot as usize];
    while let Some(index) = shared.claim(id.serial, false) {
        if !copy(piece(index, len)) {
            shared.failed.store(true, Relaxed);
        }
        shared.helped.fetch_add(1, Release);
        mailbox.desk().doorbell.ring();
    }
}
