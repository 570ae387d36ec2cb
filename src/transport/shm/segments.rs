//! The segments that this process has mapped: its own job's, and those of connected jobs.

use super::control_block::ControlBlock;
use super::segment::{Mailbox, Segment};
use crate::base::lock::Global;
use crate::base::sync::Ordering;
use crate::transport::Peer;
use crate::{Result, ensure, error};
use std::cell::{OnceCell, RefCell};
use std::collections::BTreeSet;
use std::os::fd::{BorrowedFd, OwnedFd};

struct Segments {
    own: OnceCell<(Mailbox, &'static ControlBlock)>,
    by_job: RefCell<Vec<(u64, &'static Segment)>>,
    retired_jobs: RefCell<BTreeSet<u64>>,
}

// SAFETY: used only inside the engine.
static SEGMENTS: Global<Segments> = unsafe {
    Global::new(Segments {
        own: OnceCell::new(),
        by_job: RefCell::new(Vec::new()),
        retired_jobs: RefCell::new(BTreeSet::new()),
    })
};

/// Maps this job's segment.
pub fn attach_own(file: OwnedFd) -> Result<()> {
    attach(Peer::me().id().job, file)?;
    let own = mailbox(Peer::me())?;
    SEGMENTS.own.get_or_init(|| (own, own.control()));
    Ok(())
}

pub fn attach(job: u64, file: OwnedFd) -> Result<()> {
    if !is_attached(job) {
        let is_retired = SEGMENTS.retired_jobs.borrow().contains(&job);
        ensure!(!is_retired, Other, "job {job:x} has called MPI_Finalize");
        let segment = Box::leak(Box::new(Segment::map(file)?));
        SEGMENTS.by_job.borrow_mut().push((job, segment));
    }
    Ok(())
}

/// Takes the other jobs that have ended out of the list, which is the only way to their descriptors.
pub fn take_deserted() -> Vec<(u64, &'static Segment)> {
    let is_over = |(job, segment): &mut (u64, &'static Segment)| {
        *job != Peer::me().id().job && segment.is_deserted()
    };
    let deserted: Vec<_> = SEGMENTS.by_job.borrow_mut().extract_if(.., is_over).collect();
    SEGMENTS.retired_jobs.borrow_mut().extend(deserted.iter().map(|entry| entry.0));
    deserted
}

/// Tells other jobs that this process will use the node's memory for them no more.
pub fn leave() {
    own_control().has_left.store(true, Ordering::Relaxed);
}

pub fn is_attached(job: u64) -> bool {
    segment_of(job).is_some()
}

fn segment_of(job: u64) -> Option<&'static Segment> {
    SEGMENTS.by_job.borrow().iter().find(|entry| entry.0 == job).map(|entry| entry.1)
}

pub fn mailbox(peer: Peer) -> Result<Mailbox> {
    let id = peer.id();
    segment_of(id.job).and_then(|segment| segment.mailbox(id.rank)).ok_or_else(|| {
        error!(Intern, "rank {} of job {:x} shares no memory with us", id.rank, id.job)
    })
}

#[inline(always)]
pub fn own_mailbox() -> Mailbox {
    SEGMENTS.own.get().expect("the transport has started").0
}

#[inline(always)]
pub fn own_control() -> &'static ControlBlock {
    try_own_control().expect("the transport has started")
}

/// `None` before start-up.
#[inline(always)]
pub fn try_own_control() -> Option<&'static ControlBlock> {
    SEGMENTS.own.get().map(|own| own.1)
}

/// This job's memory file on this node.
pub fn descriptor() -> BorrowedFd<'static> {
    own_mailbox().segment.descriptor()
}
