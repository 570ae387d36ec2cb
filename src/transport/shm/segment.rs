//! The one sparse memory file that a job's ranks on a node share, and its layout.
//!
//! After a preamble each rank has a mailbox in two parts. Its front holds what any rank may touch: a
//! control block, the queue that all senders share, and a few small blocks. The fronts lie side by side,
//! so that several share a page of each rank's page table. The rest holds rings for single senders, bounce
//! buffers, and a pool of small blocks. All that is mapped once. Then each
//! rank has a heap, which is mapped as its blocks are used. Untouched pages take no memory.

use super::bounce::{self, Extent};
use super::control_block::ControlBlock;
use super::fastbox::{self, FastboxBuffer};
use super::line::Line;
use super::ref_count::RefCount;
use super::ring::{Control, Ring};
use crate::base::doorbell::Doorbell;
use crate::base::settings;
use crate::base::sync::Ordering;
use crate::transport::is_oversubscribed;
use crate::{Error, Result, ensure, error};
use bytemuck::{Pod, Zeroable};
use rustix::mm::{Advice, MapFlags, ProtFlags};
use std::cell::RefCell;
use std::fs::File;
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::fs::FileExt;
use std::rc::Rc;

/// Changes whenever the layout or the records do, since all ranks of a job must agree on them.
const LAYOUT_VERSION: u64 = u64::from_be_bytes(*b"stride05");
/// The largest page size of any supported machine.
pub const PAGE: usize = 64 << 10;
const FRONT_BYTES: usize = 256 << 10;
const CONTROL_BLOCK_BYTES: usize = 16 << 10;
const RING_CONTROL_BYTES: usize = 4 << 10;
/// A ring's fastbox lies between its control page and its lines. The fastbox's own line ends that page.
const FASTBOX_START: usize = RING_CONTROL_BYTES - size_of::<Line>();
const RING_LINES_START: usize = RING_CONTROL_BYTES + fastbox::LONGEST_PAYLOAD;
const RING_LINES: usize = 256;
/// For the processes of other jobs. Until one is claimed it takes no memory.
const SPARE_RINGS: usize = 2;
const QUEUE_AREA: usize = 128 << 10;
const RING_AREA: usize = 64 << 10;
/// The staging of collectives, and the slots of about 2,500 channels.
pub const POOL_BYTES: usize = 16 << 20;
const LARGEST_HEAP: u64 = 1 << 42;

/// A type that may live in shared memory.
///
/// # Safety
/// All zeros must be a valid value, it must hold no pointer, and whatever two processes can touch
/// at once must be atomic.
pub unsafe trait Shared {}

// SAFETY: atomics, and what only the holder of the queue's lock touches.
unsafe impl Shared for ControlBlock {}
// SAFETY: one atomic.
unsafe impl Shared for Doorbell {}
// SAFETY: an atomic.
unsafe impl Shared for std::sync::atomic::AtomicU64 {}
// SAFETY: atomics alone.
unsafe impl Shared for Control {}
// SAFETY: the stamp hands the body from producer to consumer.
unsafe impl<const N: usize> Shared for [Line; N] {}
const _: () = assert!(size_of::<Control>() <= FASTBOX_START);
const _: () = assert!(size_of::<ControlBlock>() <= CONTROL_BLOCK_BYTES && size_of::<Line>() == 64);

/// The start of the file. The world ranks of the mailboxes follow it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Geometry {
    version: u64,
    mailboxes: usize,
    rings: usize,
    heap_bytes: u64,
}

const fn ring_bytes(area: usize) -> usize {
    RING_LINES_START + RING_LINES * size_of::<Line>() + area
}

impl Geometry {
    fn front_start(&self, index: usize) -> usize {
        let preamble = size_of::<Geometry>() + self.mailboxes * size_of::<u64>();
        preamble.next_multiple_of(PAGE) + index * FRONT_BYTES
    }

    /// Of the part that is not the front.
    fn mailbox_start(&self, index: usize) -> usize {
        self.front_start(self.mailboxes) + index * (self.pool_start() + POOL_BYTES)
    }

    fn ring_start(&self, index: usize) -> usize {
        index * ring_bytes(RING_AREA)
    }

    fn bounce_start(&self) -> usize {
        self.ring_start(self.rings).next_multiple_of(PAGE)
    }

    fn pool_start(&self) -> usize {
        self.bounce_start() + bounce::BUFFERS * bounce::BUFFER_BYTES
    }

    fn mapped_bytes(&self) -> usize {
        self.mailbox_start(self.mailboxes)
    }
}

pub fn failed(action: &str, cause: impl std::fmt::Display) -> Error {
    error!(NoMem, "cannot {action} shared memory: {cause}")
}

/// Makes the file for the processes with these world ranks.
pub fn create(ranks: &[u64]) -> Result<OwnedFd> {
    let rings = settings::RINGS.get().min(ranks.len() + SPARE_RINGS);
    let mut geometry =
        Geometry { version: LAYOUT_VERSION, mailboxes: ranks.len(), rings, heap_bytes: 0 };
    // Growing a file past `ulimit -f` raises a signal, not an error.
    let limit = rustix::process::getrlimit(rustix::process::Resource::Fsize).current;
    let mapped = geometry.mapped_bytes() as u64;
    let Some(spare) = limit.unwrap_or(i64::MAX as u64).checked_sub(mapped) else {
        return Err(failed("create", format_args!("ulimit -f is below {mapped} bytes")));
    };
    geometry.heap_bytes = (spare / ranks.len() as u64).min(LARGEST_HEAP) & !(PAGE as u64 - 1);
    let write = || -> std::io::Result<OwnedFd> {
        let file = File::from(rustix::fs::memfd_create("stride", rustix::fs::MemfdFlags::CLOEXEC)?);
        file.set_len(mapped + geometry.heap_bytes * ranks.len() as u64)?;
        let preamble = [bytemuck::bytes_of(&geometry), bytemuck::cast_slice(ranks)].concat();
        file.write_all_at(&preamble, 0)?;
        Ok(file.into())
    };
    write().map_err(|cause| failed("create", cause))
}

/// A segment's addresses, which stay mapped while anyone holds this.
#[derive(Debug)]
pub struct Addresses {
    base: *mut u8,
    len: usize,
}

impl Drop for Addresses {
    fn drop(&mut self) {
        // SAFETY: see `Segment::retire`. Through libc, so that UCX drops its registrations.
        unsafe { libc::munmap(self.base.cast(), self.len) };
    }
}

/// A mapped file. References into it are called static: only another job's is ever unmapped, and
/// [`Segment::retire`] says what must hold then.
pub struct Segment {
    file: File,
    addresses: RefCell<Option<Rc<Addresses>>>,
    base: *mut u8,
    geometry: Geometry,
    ranks: Vec<u64>,
}

impl Segment {
    pub fn map(file: OwnedFd) -> Result<Segment> {
        let file = File::from(file);
        let read = |into: &mut [u8], at: usize| {
            file.read_exact_at(into, at as u64).map_err(|cause| failed("read", cause))
        };
        let mut geometry = Geometry::zeroed();
        read(bytemuck::bytes_of_mut(&mut geometry), 0)?;
        let version = geometry.version;
        ensure!(version == LAYOUT_VERSION, Other, "a peer runs another version of Stride MPI");
        let mut ranks = vec![0; geometry.mailboxes];
        read(bytemuck::cast_slice_mut(&mut ranks), size_of::<Geometry>())?;
        let base = map_range(file.as_fd(), 0, geometry.mapped_bytes())?;
        // SAFETY: advice on our own mapping. A core dump would fill in all its untouched pages.
        let _ = unsafe {
            rustix::mm::madvise(base.cast(), geometry.mapped_bytes(), Advice::LinuxDontDump)
        };
        let addresses = Some(Rc::new(Addresses { base, len: geometry.mapped_bytes() })).into();
        Ok(Segment { file, addresses, base, geometry, ranks })
    }

    pub fn descriptor(&self) -> BorrowedFd<'_> {
        self.file.as_fd()
    }

    pub fn mailbox(&'static self, rank: u64) -> Option<Mailbox> {
        Some(Mailbox { segment: self, index: self.ranks.binary_search(&rank).ok()? })
    }

    pub fn ranks(&self) -> &[u64] {
        &self.ranks
    }

    /// `None` once it is retired.
    pub fn addresses(&self) -> Option<Rc<Addresses>> {
        self.addresses.borrow().clone()
    }

    pub fn is_deserted(&'static self) -> bool {
        let mut mailboxes = (0..self.ranks.len()).map(|index| Mailbox { segment: self, index });
        mailboxes.all(|mailbox| mailbox.control().has_left.load(Ordering::Relaxed))
    }

    /// Gives back the descriptor, the memory and the addresses. Whoever holds those sees blank pages.
    ///
    /// # Safety
    /// Nothing may ask for the descriptor again, what is in the file must no longer matter, and only
    /// the holders of its [`Addresses`] may still use references into it.
    pub unsafe fn retire(&self) {
        let access = libc::PROT_READ | libc::PROT_WRITE;
        let flags = libc::MAP_PRIVATE | libc::MAP_ANONYMOUS | libc::MAP_FIXED | libc::MAP_NORESERVE;
        // SAFETY: the range is this segment's, and zeros are valid for everything in it. If the
        // kernel refuses, the file stays mapped. Segments are never dropped, so this is the only close.
        unsafe {
            // Through libc, so that UCX drops its registrations of the old pages.
            libc::mmap(self.base.cast(), self.geometry.mapped_bytes(), access, flags, -1, 0);
            drop(OwnedFd::from_raw_fd(self.file.as_raw_fd()));
        }
        self.addresses.take();
    }

    /// The address of a range of the file, if it lies in the part that is always mapped.
    pub fn mapped(&self, offset: u64, len: usize) -> Option<*mut u8> {
        let inside = offset.checked_add(len as u64)? <= self.geometry.mapped_bytes() as u64;
        inside.then(|| self.base.wrapping_add(offset as usize))
    }
}

pub fn map_range(file: BorrowedFd, offset: u64, len: usize) -> Result<*mut u8> {
    let (access, flags) = (ProtFlags::READ | ProtFlags::WRITE, MapFlags::SHARED);
    // SAFETY: a new mapping at an address of the kernel's choice disturbs nothing.
    let mapped =
        unsafe { rustix::mm::mmap(std::ptr::null_mut(), len, access, flags, file, offset) };
    mapped.map(|base| base.cast()).map_err(|cause| failed(&format!("map {len} bytes of"), cause))
}

/// One process's part of a segment.
#[derive(Clone, Copy)]
pub struct Mailbox {
    pub segment: &'static Segment,
    index: usize,
}

impl Mailbox {
    fn address(&self, offset: usize) -> *mut u8 {
        self.segment.base.wrapping_add(self.segment.geometry.mailbox_start(self.index) + offset)
    }

    fn in_front(&self, offset: usize) -> *mut u8 {
        self.segment.base.wrapping_add(self.segment.geometry.front_start(self.index) + offset)
    }

    fn view<T: Shared>(&self, address: *mut u8) -> &'static T {
        // SAFETY: callers pass the aligned address that the layout gives to a `T`, and the
        // mapping outlasts the reference's use.
        unsafe { &*address.cast() }
    }

    fn ring_at(&self, start: *mut u8, area: usize) -> Ring {
        let lines = self.view::<[Line; RING_LINES]>(start.wrapping_add(RING_LINES_START));
        // SAFETY: the layout gives the ring this area. Its consumer is the mailbox's owner, and its
        // producer is the sender that claimed it or holds the queue's lock.
        unsafe { Ring::new(self.view(start), lines, start.wrapping_add(ring_bytes(0)), area) }
    }

    /// Its position in the segment, which is the same for every process.
    pub fn index(&self) -> usize {
        self.index
    }

    pub fn neighbour(&self, index: usize) -> Mailbox {
        assert!(index < self.segment.geometry.mailboxes);
        Mailbox { index, ..*self }
    }

    pub fn control(&self) -> &'static ControlBlock {
        self.view(self.in_front(0))
    }

    pub fn queue(&self) -> Ring {
        self.ring_at(self.in_front(CONTROL_BLOCK_BYTES), QUEUE_AREA)
    }

    pub fn ring(&self, index: usize) -> Option<Ring> {
        let geometry = &self.segment.geometry;
        (index < geometry.rings)
            .then(|| self.ring_at(self.address(geometry.ring_start(index)), RING_AREA))
    }

    /// The fastbox that comes with a ring that exists.
    pub fn fastbox(&self, ring: usize) -> FastboxBuffer {
        let start = self.address(self.segment.geometry.ring_start(ring) + FASTBOX_START);
        let [line] = self.view(start);
        FastboxBuffer { line, area: start.wrapping_add(size_of::<Line>()) }
    }

    fn bounce_buffers(&self) -> *mut u8 {
        self.address(self.segment.geometry.bounce_start())
    }

    /// Faults the bounce buffers in with one call. A fault per page would dominate the first few
    /// hundred messages. Old kernels refuse, and then that is what happens.
    #[cold]
    pub fn populate_bounce_buffers(&self, to_write: bool) {
        let advice = if to_write { Advice::LinuxPopulateWrite } else { Advice::LinuxPopulateRead };
        let len = bounce::buffers_in_use(is_oversubscribed()) * bounce::BUFFER_BYTES;
        // SAFETY: these kinds of advice change no byte.
        let _ = unsafe { rustix::mm::madvise(self.bounce_buffers().cast(), len, advice) };
    }

    /// The address of a payload in the bounce buffers of any mailbox of this segment.
    pub fn payload(&self, extent: &Extent) -> *mut u8 {
        self.neighbour(extent.owner as usize).bounce_buffers().wrapping_add(extent.offset as usize)
    }

    /// Likewise the reference count of its buffer.
    pub fn ref_count(&self, extent: &Extent) -> &'static RefCount {
        &self.neighbour(extent.owner as usize).control().ref_counts[extent.buffer()]
    }

    pub fn has_a_ring_for_everyone(&self) -> bool {
        self.segment.geometry.rings >= self.segment.geometry.mailboxes
    }

    /// The offsets in the file of this process's pool.
    pub fn pool(&self) -> std::ops::Range<u64> {
        let geometry = &self.segment.geometry;
        let start = (geometry.mailbox_start(self.index) + geometry.pool_start()) as u64;
        start..start + POOL_BYTES as u64
    }

    /// Likewise of the small pool in its front.
    pub fn front_pool(&self) -> std::ops::Range<u64> {
        let start = self.segment.geometry.front_start(self.index);
        (start + CONTROL_BLOCK_BYTES + ring_bytes(QUEUE_AREA)) as u64..(start + FRONT_BYTES) as u64
    }

    pub fn heap(&self) -> std::ops::Range<u64> {
        let geometry = &self.segment.geometry;
        let start = geometry.mapped_bytes() as u64 + self.index as u64 * geometry.heap_bytes;
        start..start + geometry.heap_bytes
    }
}
