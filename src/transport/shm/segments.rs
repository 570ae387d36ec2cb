//! The segments that this process has mapped: its own job's, and those of connected jobs.

use super::baton::Batons;
use super::segment::{Desk, Mailbox, Segment};
use super::{inbox, single_copy};
use crate::base::doorbell::Doorbell;
use crate::base::lock::Global;
use crate::base::sync;
use crate::transport::{Peer, PeerTable};
use crate::{Result, ensure, error};
use std::cell::{OnceCell, RefCell};
use std::os::fd::{BorrowedFd, OwnedFd};

// SAFETY: used only inside the engine.
static SEGMENTS: Global<RefCell<Vec<(u64, &'static Segment)>>> =
    unsafe { Global::new(RefCell::new(Vec::new())) };
// SAFETY: used only inside the engine.
static RETIRED: Global<RefCell<Vec<u64>>> = unsafe { Global::new(RefCell::new(Vec::new())) };
// SAFETY: used only inside the engine.
static OWN: Global<OnceCell<(Mailbox, &'static Desk)>> = unsafe { Global::new(OnceCell::new()) };
/// By peer, so that waking one costs no search.
// SAFETY: used only inside the engine.
static DESKS: Global<PeerTable<Desk>> = unsafe { Global::new(PeerTable::empty()) };
// SAFETY: used only inside the engine.
static BATONS: Global<PeerTable<Batons>> = unsafe { Global::new(PeerTable::empty()) };

/// Maps this job's segment and moves into our mailbox.
pub fn open(file: OwnedFd) -> Result<()> {
    attach(Peer::me().id().job, file)?;
    let own = mailbox(Peer::me())?;
    if !sync::enable_remote_fence() {
        own.desk().doorbell.ask_ringers_to_fence();
        // A sender that read the word just before may not have fenced; its record is visible by
        // the time this rank first sleeps, which takes system calls.
        sync::fence(sync::Ordering::SeqCst);
    }
    single_copy::publish(&own.desk().identity);
    OWN.get_or_init(|| (own, own.desk()));
    inbox::open(own);
    Ok(())
}

/// Maps the segment that another job has on this node, which makes its processes reachable.
pub fn attach(job: u64, file: OwnedFd) -> Result<()> {
    if !is_attached(job) {
        ensure!(!RETIRED.borrow().contains(&job), Other, "job {job:x} has called MPI_Finalize");
        retire_deserted();
        let segment = Box::leak(Box::new(Segment::map(file)?));
        SEGMENTS.borrow_mut().push((job, segment));
    }
    Ok(())
}

/// Lets go of jobs that have ended, so that a manager can spawn workers without limit. What they
/// sent us lies in our own segment.
fn retire_deserted() {
    let is_over = |(job, segment): &mut (u64, &'static Segment)| {
        *job != Peer::me().id().job && segment.is_deserted()
    };
    for (job, segment) in SEGMENTS.borrow_mut().extract_if(.., is_over) {
        RETIRED.borrow_mut().push(job);
        // SAFETY: a descriptor is reached only through the list, and nobody is left to read.
        unsafe { segment.retire() };
    }
}

/// Tells other jobs that this process will use the node's memory for them no more.
pub fn leave() {
    own().1.has_left.store(true, sync::Ordering::Relaxed);
}

pub fn is_attached(job: u64) -> bool {
    SEGMENTS.borrow().iter().any(|entry| entry.0 == job)
}

pub fn mailbox(peer: Peer) -> Result<Mailbox> {
    let id = peer.id();
    let segment = SEGMENTS.borrow().iter().find(|entry| entry.0 == id.job).map(|entry| entry.1);
    segment.and_then(|segment| segment.mailbox(id.rank)).ok_or_else(|| {
        error!(Intern, "rank {} of job {:x} shares no memory with us", id.rank, id.job)
    })
}

/// Our end of the batons between us and `peer`.
pub fn batons(peer: Peer) -> &'static Batons {
    BATONS.get(peer).unwrap_or_else(|| BATONS.insert(peer, Box::leak(Box::default())))
}

/// A baton of another job could lie in that job's segment, which what it sends us must outlive.
pub fn has_batons(peer: Peer) -> bool {
    peer != Peer::me() && peer.id().job == Peer::me().id().job
}

#[inline(always)]
pub fn own() -> &'static (Mailbox, &'static Desk) {
    OWN.get().expect("the transport has started")
}

/// This job's memory file on this node.
pub fn descriptor() -> BorrowedFd<'static> {
    own().0.segment.descriptor()
}

/// This process's doorbell, which any thread may ring without the lock. Before start-up nobody
/// else can ring, so a private one serves.
#[inline(always)]
pub fn doorbell() -> &'static Doorbell {
    static PRIVATE: std::sync::LazyLock<Doorbell> = std::sync::LazyLock::new(Doorbell::default);
    OWN.get().map_or_else(|| &*PRIVATE, |own| &own.1.doorbell)
}

/// Wakes a process of this node, if it sleeps, to see what was just stored in shared memory.
#[inline(always)]
pub fn wake(peer: Peer) {
    if let Some(desk) = DESKS.get(peer).or_else(|| find_desk(peer)) {
        desk.doorbell.ring();
    }
}

/// While it lives, other processes can see that this one answers at once.
pub struct Waiting(Option<&'static Desk>);

impl Waiting {
    #[inline(always)]
    pub fn begin() -> Waiting {
        let waiting = Waiting(OWN.get().map(|own| own.1));
        waiting.count(1);
        waiting
    }

    /// Only the holder of the lock writes, and readers take it as a hint.
    #[inline(always)]
    fn count(&self, change: i32) {
        if let Some(desk) = self.0 {
            let waiters = desk.waiters.load(sync::Ordering::Relaxed).wrapping_add_signed(change);
            desk.waiters.store(waiters, sync::Ordering::Relaxed);
        }
    }
}

impl Drop for Waiting {
    #[inline(always)]
    fn drop(&mut self) {
        self.count(-1);
    }
}

/// Whether `peer` is waiting inside MPI, or begins to within about a microsecond.
pub fn is_waiting(peer: Peer) -> bool {
    const LOOKS: usize = 2000;
    let desk = DESKS.get(peer).or_else(|| find_desk(peer));
    desk.is_some_and(|desk| (0..LOOKS).any(|_| desk.waiters.load(sync::Ordering::Relaxed) > 0))
}

#[cold]
fn find_desk(peer: Peer) -> Option<&'static Desk> {
    Some(DESKS.insert(peer, mailbox(peer).ok()?.desk()))
}
