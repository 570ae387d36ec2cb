//! When a window serves origins: from its creation until `MPI_Win_free`, with a progress thread if
//! it needs one.

use super::server::Server;
use super::setup::Setup;
use super::{Win, hints, progress_thread};
use crate::Result;
use crate::coll::plain;
use crate::object::{Info, Object};
use crate::p2p::service;
use std::rc::Rc;

impl Win {
    pub(super) fn start_serving(self: &Rc<Self>) -> Result<()> {
        service::register(self.context(), Rc::new(Server(self.clone())));
        self.target(self.rank())?;
        self.ensure_progress_thread()
    }

    pub fn set_info(self: &Rc<Self>, info: Option<&Info>) -> Result<()> {
        self.setup.hints.update(info);
        self.ensure_progress_thread()
    }

    /// Starts the progress thread if some origin can reach this rank's memory only by asking.
    fn ensure_progress_thread(self: &Rc<Self>) -> Result<()> {
        let Setup { spans_nodes, single_copy, descriptors, hints, .. } = &self.setup;
        let needed = *spans_nodes || !single_copy && descriptors[self.rank()].is_private();
        if needed && !hints.is_on(hints::NO_LOCKS) { progress_thread::add(self) } else { Ok(()) }
    }

    /// `MPI_Win_free`, short of releasing the handle.
    pub fn free(self: &Rc<Self>) -> Result<()> {
        self.check_no_access_but_locks()?;
        self.exposure.check_closed()?;
        if self.epoch.get().is_passive() {
            self.release_locks()?;
        }
        if let Some(handle) = self.handle() {
            self.attributes.delete_all(handle)?;
        }
        plain::barrier(&self.setup.comm)?;
        self.stop_serving();
        Ok(())
    }

    pub(super) fn stop_serving(self: &Rc<Self>) {
        service::unregister(self.context());
        self.setup.registered.take();
        progress_thread::remove(self);
    }
}
