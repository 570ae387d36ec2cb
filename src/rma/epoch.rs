//! The epochs that a process has open on a window (MPI 5.0, section 12.5).

use super::target::Target;
use crate::base::Map;
use crate::transport::Peer;
use crate::{Result, error};
use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;

/// The access epoch that this process has open.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Epoch {
    #[default]
    None,
    /// A fence has passed, which opens an epoch only if an operation follows.
    AfterFence,
    Fence,
    Start,
    /// So many targets are locked.
    Locks(usize),
    LockAll,
}

impl Epoch {
    pub fn is_passive(self) -> bool {
        matches!(self, Epoch::Locks(_) | Epoch::LockAll)
    }
}

/// The state of the calls that name groups.
#[derive(Default)]
pub struct Exposure {
    /// The size of the group of the open `MPI_Win_post`.
    pub origins: Cell<Option<usize>>,
    /// Calls of `MPI_Win_complete` that no wait here has matched.
    pub completed: Cell<usize>,
    /// The group of the open `MPI_Win_start`.
    pub started: RefCell<Vec<Rc<Target>>>,
    pub ranks: OnceCell<Map<Peer, usize>>,
}

impl Exposure {
    pub fn on_completed(&self) {
        self.completed.set(self.completed.get() + 1);
    }

    pub fn check_closed(&self) -> Result<()> {
        match self.origins.get() {
            None => Ok(()),
            Some(_) => {
                Err(error!(RmaSync, "an epoch of MPI_Win_post is still open on this window")
                    .with_hint("end it with MPI_Win_wait first"))
            }
        }
    }

    pub fn origins(&self) -> Result<usize> {
        self.origins.get().ok_or_else(|| error!(RmaSync, "no MPI_Win_post is open on this window"))
    }

    pub fn close(&self, origins: usize) {
        self.completed.set(self.completed.get() - origins);
        self.origins.set(None);
    }
}
