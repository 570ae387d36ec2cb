//! Passive-target synchronisation: locks and flushes (MPI 5.0, sections 12.5.3 and 12.5.4).

use super::claims::RemoteLock;
use super::epoch::Epoch;
use super::target::{Hold, Target};
use super::{LockKind, Win, pace, wire};
use crate::p2p::service;
use crate::progress;
use crate::transport::{self, Peer};
use crate::{Error, Result, ensure, error};
use std::rc::Rc;
use std::sync::atomic::{Ordering, fence};

#[cold]
pub fn not_locked(rank: usize) -> Error {
    error!(RmaSync, "this process holds no lock on rank {rank} of the window")
}

/// What a flush does for the accesses that this CPU made itself.
#[inline(always)]
fn order_accesses(at_targets: bool) {
    fence(if at_targets { Ordering::SeqCst } else { Ordering::Acquire });
}

impl Win {
    /// `MPI_Win_lock`.
    pub fn lock(&self, kind: LockKind, rank: usize, is_promised: bool) -> Result<()> {
        let target = self.target(rank)?;
        let held = match self.epoch.get() {
            Epoch::Locks(held) => held,
            _ => self.check_no_access().map(|()| 0)?,
        };
        let is_new = target.hold.get() == Hold::None;
        ensure!(is_new, RmaSync, "this process has locked rank {rank} of the window already");
        self.epoch.set(Epoch::Locks(held + 1));
        if is_promised {
            target.hold.set(Hold::Promised);
            return Ok(());
        }
        self.acquire(target, kind)
    }

    /// The processes whose locks this one holds.
    pub fn locked_peers(&self) -> Vec<Peer> {
        let held = self.known_targets().filter(|target| matches!(target.hold.get(), Hold::Held(_)));
        held.map(|target| target.peer).collect()
    }

    /// Takes the lock, or joins another thread's wait for it.
    pub(super) fn acquire(&self, target: &Target, kind: LockKind) -> Result<()> {
        let awaited = || progress::Awaited::Lock(self.context(), target.peer);
        if target.hold.replace(Hold::Requested) == Hold::None {
            if target.is_on_this_node() {
                let ticket = target.control().lock.request(kind);
                progress::wait_for(awaited, || target.admits(ticket));
                target.hold.set(Hold::Held(kind));
            } else if self.claim(target, kind)? {
                target.hold.set(Hold::Held(kind));
                progress::note_event();
            } else {
                self.tell(target, wire::LOCK, &wire::encode_lock(kind))?;
            }
        }
        progress::wait_for(awaited, || target.hold.get() != Hold::Requested);
        Ok(())
    }

    /// Takes the lock of a rank on another node by RDMA, if it can and nobody is in the way.
    fn claim(&self, target: &Target, kind: LockKind) -> Result<bool> {
        let remote = self.remote_window(target)?.filter(|remote| remote.has_claims());
        let Some(remote) = remote else { return Ok(false) };
        target.is_claimed.set(remote.claim(self.rank(), kind)?);
        if !target.is_claimed.get() {
            self.withdraw_claim(target, kind)?;
        }
        Ok(target.is_claimed.get())
    }

    fn withdraw_claim(&self, target: &Target, kind: LockKind) -> Result<()> {
        let remote = target.remote_window.get().expect("the claim went there");
        if remote.withdraw(self.rank(), kind)? {
            self.tell(target, wire::WITHDRAWN, &[])?;
            progress::wait_until(|| service::has_all_left(target.peer));
        }
        Ok(())
    }

    /// Releases the lock of a rank on this node, for this process or for an origin that it serves.
    pub(super) fn release_lock(&self, target: &Target, kind: LockKind) {
        if target.control().lock.release(kind) {
            self.wake_lockers();
        }
    }

    pub(super) fn wake_lockers(&self) {
        let peers = self.setup.comm.peers().iter();
        peers.filter(|peer| peer.is_on_this_node()).for_each(|&peer| transport::wake(peer));
        progress::note_event();
    }

    /// Sends what an unlock needs, so that many targets can answer at once.
    fn begin_unlock(self: &Rc<Self>, target: &Rc<Target>) -> Result<()> {
        match target.hold.get() {
            Hold::Held(kind) if !target.is_on_this_node() && !target.is_claimed.get() => {
                target.begin_rdma_flush();
                target.client.finish_long_accesses();
                self.ask(target, wire::UNLOCK, &wire::encode_lock(kind))
            }
            _ => self.begin_flush(target),
        }
    }

    fn end_unlock(&self, target: &Target) -> Result<()> {
        target.client.finish();
        match target.hold.take() {
            Hold::Held(kind) if target.is_on_this_node() => self.release_lock(target, kind),
            Hold::Held(kind) if target.is_claimed.take() => self.withdraw_claim(target, kind)?,
            _ => fence(Ordering::SeqCst),
        }
        Ok(())
    }

    /// `MPI_Win_unlock`.
    pub fn unlock(self: &Rc<Self>, rank: usize) -> Result<()> {
        let target = self.target(rank)?;
        if self.epoch.get() == Epoch::LockAll {
            self.check_no_access()?;
        }
        if matches!(target.hold.get(), Hold::None | Hold::Requested) {
            return Err(not_locked(rank));
        }
        self.begin_unlock(target)?;
        self.end_unlock(target)?;
        self.epoch.set(match self.epoch.get() {
            Epoch::Locks(held @ 2..) => Epoch::Locks(held - 1),
            _ => Epoch::None,
        });
        pace::progress_occasionally();
        self.report_refusal()
    }

    /// `MPI_Win_lock_all`. A rank on another node is locked when it is first accessed, which spares
    /// a large job a connection between every pair.
    pub fn lock_all(&self, is_promised: bool) -> Result<()> {
        self.check_no_access()?;
        self.epoch.set(Epoch::LockAll);
        self.locks_all_by_promise.set(is_promised);
        if !is_promised {
            let peers = self.setup.comm.peers().iter().enumerate();
            for (rank, _) in peers.filter(|(_, peer)| peer.is_on_this_node()) {
                self.acquire(self.target(rank)?, LockKind::Shared)?;
            }
        }
        Ok(())
    }

    /// `MPI_Win_unlock_all`.
    pub fn unlock_all(self: &Rc<Self>) -> Result<()> {
        let is_locked = self.epoch.get() == Epoch::LockAll;
        ensure!(is_locked, RmaSync, "no MPI_Win_lock_all is open on this window");
        self.release_locks()
    }

    /// Ends a passive epoch of either kind.
    pub(super) fn release_locks(self: &Rc<Self>) -> Result<()> {
        self.known_targets().try_for_each(|target| self.begin_unlock(target))?;
        self.known_targets().try_for_each(|target| self.end_unlock(target))?;
        self.epoch.set(Epoch::None);
        pace::progress_occasionally();
        self.report_refusal()
    }

    /// `MPI_Win_flush`, or `MPI_Win_flush_local` unless `at_target`.
    #[inline]
    pub fn flush(self: &Rc<Self>, rank: usize, at_target: bool) -> Result<()> {
        let target = self.target(rank)?;
        if !self.may_flush(target) {
            return Err(not_locked(rank));
        }
        if at_target {
            target.client.note_flush();
        }
        if !target.client.is_settled() {
            if at_target {
                self.begin_flush(target)?;
            }
            target.client.finish();
        }
        self.end_flush(at_target)
    }

    #[inline(always)]
    fn may_flush(&self, target: &Target) -> bool {
        self.epoch.get() == Epoch::LockAll || target.hold.get() != Hold::None
    }

    /// [`Win::flush`], if it has nothing to wait for or to report, and no progress is due.
    #[inline(always)]
    pub fn flush_if_settled(&self, rank: usize, at_target: bool) -> Option<()> {
        let target = self.known_target(rank).filter(|target| self.may_flush(target))?;
        let is_settled = !target.client.is_in_use.get() && self.refusal.borrow().is_none();
        (is_settled && pace::may_skip_progress()).then(|| order_accesses(at_target))
    }

    /// `MPI_Win_flush_all`, or `MPI_Win_flush_local_all` unless `at_targets`.
    pub fn flush_all(self: &Rc<Self>, at_targets: bool) -> Result<()> {
        ensure!(self.epoch.get().is_passive(), RmaSync, "this process holds no lock on the window");
        self.finish_all(at_targets)?;
        self.end_flush(at_targets)
    }

    #[inline(always)]
    fn end_flush(&self, at_targets: bool) -> Result<()> {
        order_accesses(at_targets);
        pace::progress_occasionally();
        self.report_refusal()
    }
}
