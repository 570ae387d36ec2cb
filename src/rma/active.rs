//! Active-target synchronisation: fences, and post, start, complete and wait (MPI 5.0, 12.5.1-2).

use super::epoch::Epoch;
use super::target::Target;
use super::{Win, pace, wire};
use crate::base::empty_map;
use crate::coll::plain;
use crate::object::Group;
use crate::p2p::service;
use crate::progress;
use crate::{Result, ensure, error};
use std::rc::Rc;
use std::sync::atomic::{Ordering, fence};

impl Win {
    /// `MPI_Win_fence`. `is_last` says that no operation will follow it.
    ///
    /// Each rank completes its own operations, serving the others meanwhile, and then joins a
    /// barrier. So an operation of the next epoch cannot meet one of this epoch anywhere.
    /// Under a lock it does the same, and the lock stays.
    pub fn fence(self: &Rc<Self>, is_last: bool) -> Result<()> {
        if self.epoch.get() != Epoch::Fence {
            self.check_no_access_but_locks()?;
        }
        self.exposure.check_closed()?;
        self.finish_all(true)?;
        plain::barrier(&self.setup.comm)?;
        if !self.epoch.get().is_passive() {
            self.epoch.set(if is_last { Epoch::None } else { Epoch::AfterFence });
        }
        self.report_refusal()
    }

    fn members(&self, group: &Group) -> Result<Vec<Rc<Target>>> {
        let ranks = self.exposure.ranks.get_or_init(|| {
            let mut ranks = empty_map();
            ranks.extend(self.setup.comm.peers().iter().copied().zip(0..));
            ranks
        });
        let member = |(place, peer)| match ranks.get(peer) {
            Some(&rank) => self.target(rank).cloned(),
            None => Err(error!(Group, "rank {place} of the group is not in the window")),
        };
        group.members().iter().enumerate().map(member).collect()
    }

    /// `MPI_Win_post`. If `is_known`, the origins know of it by other means.
    pub fn post(&self, group: &Group, is_known: bool) -> Result<()> {
        self.exposure.check_closed()?;
        if self.epoch.get() == Epoch::Fence {
            self.check_no_access()?;
        }
        let origins = self.members(group)?;
        self.exposure.origins.set(Some(origins.len()));
        if !is_known {
            origins.iter().try_for_each(|origin| self.tell(origin, wire::POSTED, &[]))?;
        }
        Ok(())
    }

    /// `MPI_Win_start`. It waits for the targets' posts, unless they are known to have happened.
    pub fn start(&self, group: &Group, is_known: bool) -> Result<()> {
        self.check_no_access()?;
        let targets = self.members(group)?;
        self.epoch.set(Epoch::Start);
        for target in &targets {
            if !is_known {
                let awaited = || progress::Awaited::Process(self.context(), target.peer);
                progress::wait_for(awaited, || target.posts.get() > 0);
                target.posts.set(target.posts.get() - 1);
            }
            target.is_started.set(true);
        }
        self.exposure.started.replace(targets);
        Ok(())
    }

    /// `MPI_Win_complete`.
    pub fn complete(self: &Rc<Self>) -> Result<()> {
        let is_started = self.epoch.get() == Epoch::Start;
        ensure!(is_started, RmaSync, "no MPI_Win_start is open on this window");
        let targets = self.exposure.started.take();
        targets.iter().for_each(|target| target.begin_rdma_flush());
        for target in targets.iter().filter(|target| target.may_refuse()) {
            self.begin_flush(target)?;
        }
        for target in &targets {
            target.client.finish();
            target.is_started.set(false);
            self.send_completed(target)?;
        }
        // The targets must not depend on this process calling MPI again.
        progress::wait_until(|| targets.iter().all(|target| service::has_all_left(target.peer)));
        self.epoch.set(Epoch::None);
        self.report_refusal()
    }

    /// `MPI_Win_wait`.
    pub fn wait(&self) -> Result<()> {
        let origins = self.exposure.origins()?;
        let awaited = || progress::Awaited::Group(self.context());
        progress::wait_for(awaited, || self.exposure.completed.get() >= origins);
        self.exposure.close(origins);
        Ok(())
    }

    /// `MPI_Win_test`.
    pub fn test(&self) -> Result<bool> {
        let origins = self.exposure.origins()?;
        let is_done = progress::poll(|| self.exposure.completed.get() >= origins);
        if is_done {
            self.exposure.close(origins);
        }
        Ok(is_done)
    }

    /// `MPI_Win_sync`.
    pub fn sync(&self) {
        fence(Ordering::SeqCst);
        pace::progress_occasionally();
    }
}
