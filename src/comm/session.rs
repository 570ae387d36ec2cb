//! Sessions and their process sets (MPI 5.0, section 11.3). `crate::world` starts and ends them.

use super::hints::SUPPORTED_MEMORY;
use crate::bootstrap::job;
use crate::object::{Comm, Errhandler, Group, Identity, Info, Object};
use crate::p2p::buffered::{Pool, SessionPool};
use crate::transport::Peer;
use crate::{Class, Result, error};
use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

pub struct Session {
    identity: Identity,
    pub errhandler: RefCell<Arc<Errhandler>>,
    /// For buffered sends on the communicators that come from this session.
    pub pool: Rc<Pool>,
}

impl Object for Session {
    const NOUN: &'static str = "session";
    const CLASS: Class = Class::Session;
    crate::object_table!(Session);
}

const WORLD: &str = "mpi://WORLD";
const SELF: &str = "mpi://SELF";

impl Session {
    pub const PROCESS_SETS: [&str; 2] = [WORLD, SELF];

    pub(crate) fn new(errhandler: Arc<Errhandler>) -> Rc<Session> {
        let (identity, pool) = (Identity::default(), Rc::default());
        Rc::new(Session { identity, errhandler: RefCell::new(errhandler), pool })
    }

    /// Every session has the highest thread level, since another may run beside it on any thread.
    pub fn info(&self) -> Arc<Info> {
        let info = Info::default();
        info.set("thread_level", "MPI_THREAD_MULTIPLE");
        info.set(SUPPORTED_MEMORY.0, SUPPORTED_MEMORY.1);
        Arc::new(info)
    }

    pub fn set_info(&self, name: &str) -> Result<Arc<Info>> {
        let info = Info::default();
        info.set("mpi_size", &world_ranks(name)?.len().to_string());
        Ok(Arc::new(info))
    }

    pub fn group(&self, name: &str) -> Result<Rc<Group>> {
        let members = world_ranks(name)?.map(Peer).collect();
        Ok(Group::with_origin(members, Some(Rc::new(SessionPool(self.pool.clone())))))
    }
}

fn world_ranks(set: &str) -> Result<Range<u32>> {
    let job = job::current().expect("a session has joined the job");
    if set.eq_ignore_ascii_case(WORLD) {
        Ok(0..job.size as u32)
    } else if set.eq_ignore_ascii_case(SELF) {
        Ok(job.rank as u32..job.rank as u32 + 1)
    } else {
        Err(error!(Arg, "there is no process set {set:?}")
            .with_hint(format!("the sets are {WORLD} and {SELF}")))
    }
}

/// Equal in the processes for which `set` names the same processes. Only a communicator that comes
/// from a session has process sets.
pub(super) fn color_of_set(comm: &Comm, set: &str) -> Option<u64> {
    comm.group().origin()?;
    let first = Peer(world_ranks(set).ok()?.start).id();
    Some(first.job.wrapping_add(first.rank))
}
