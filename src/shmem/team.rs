//! Teams and active sets, each of which is a communicator.

use super::map::Location;
use crate::base::lock::Global;
use crate::comm::teams;
use crate::object::{Comm, Context, Errhandler, Group, Handle, Identity, Object};
use crate::tools::profile;
use crate::transport::Peer;
use crate::{Class, Result, ensure, error};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

pub struct Team {
    identity: Identity,
    pub comm: Rc<Comm>,
    /// What its maker asked for. Contexts cost nothing, so there is no limit.
    pub num_contexts: i32,
}

/// The PEs `start`, `start + 2^log_stride` and so on.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct ActiveSet {
    pub start: i32,
    pub log_stride: i32,
    pub size: i32,
}

/// An active set, and the work array that tells apart the calls that threads make on it at once.
type SetKey = (ActiveSet, Option<Location>);

// SAFETY: used only inside the engine.
static ACTIVE_SETS: Global<RefCell<BTreeMap<SetKey, Rc<Comm>>>> =
    unsafe { Global::new(RefCell::new(BTreeMap::new())) };

/// A communicator that its members make without talking, from numbers that they all know.
pub(super) fn named_comm(context: Context, members: Vec<Peer>, name: String) -> Rc<Comm> {
    let comm = Comm::new(context, Group::new(members), None, Errhandler::fatal());
    comm.name.replace(name);
    comm
}

impl Team {
    pub const WORLD: Handle = Handle::predefined(0);
    pub const SHARED: Handle = Handle::predefined(1);

    fn new(comm: Rc<Comm>, num_contexts: i32) -> Rc<Team> {
        Rc::new(Team { identity: Identity::default(), comm, num_contexts })
    }

    pub(super) fn install_predefined(world: &Rc<Comm>) {
        let near = Vec::from_iter(world.peers().iter().copied().filter(|it| it.is_on_this_node()));
        let context = world.next_context().derive(near[0].0.into());
        let shared = named_comm(context, near, "SHMEM_TEAM_SHARED".into());
        Team::table().install(Team::WORLD, &Team::new(world.clone(), 0));
        Team::table().install(Team::SHARED, &Team::new(shared, 0));
    }

    pub(super) fn destroy_all() {
        Team::table().live().iter().for_each(|team| _ = team.release());
        [Team::WORLD, Team::SHARED].into_iter().for_each(|team| Team::table().retire(team));
        ACTIVE_SETS.take();
    }

    /// `None` stands for `SHMEM_TEAM_INVALID`.
    #[inline]
    pub fn get(handle: Option<Handle>) -> Result<Rc<Team>> {
        Team::lookup(handle.ok_or_else(|| {
            error!(Comm, "the team is SHMEM_TEAM_INVALID")
                .with_hint("a split gives that to the PEs that are not in the new team")
        })?)
    }

    pub fn split_strided(
        &self,
        [start, stride, size]: [i32; 3],
        contexts: i32,
    ) -> Result<Option<Handle>> {
        let comm = teams::strided(&self.comm, start, stride, size)?;
        comm.map(|comm| Team::new(comm, contexts).expose()).transpose()
    }

    /// The caller's row and column, where a row has `xrange` PEs and the last may be short.
    pub fn split_2d(&self, xrange: i32, contexts: [i32; 2]) -> Result<[Handle; 2]> {
        let [row, column] = teams::rows_of(&self.comm, xrange)?;
        Ok([Team::new(row, contexts[0]).expose()?, Team::new(column, contexts[1]).expose()?])
    }

    /// The number in `other` of this team's `pe`.
    pub fn translate(&self, pe: i32, other: &Team) -> Option<usize> {
        other.comm.group().rank_of(*self.comm.peers().get(pe as usize)?)
    }

    /// The number in the world of this team's `pe`.
    #[inline]
    pub fn world_pe(&self, pe: i32) -> Result<usize> {
        let last = self.comm.size() - 1;
        let peer = self.comm.peers().get(pe as usize);
        peer.map(|peer| peer.index()).ok_or_else(|| {
            let whose = if self.handle() == Some(Team::WORLD) { "the" } else { "the team's" };
            error!(Rank, "there is no PE {pe}: {whose} PEs are 0 to {last}")
        })
    }
}

impl Object for Team {
    const NOUN: &'static str = "team";
    const CLASS: Class = Class::Comm;
    const PREDEFINED: usize = 2;
    crate::object_table!(Team);
}

impl ActiveSet {
    #[inline]
    pub(super) fn comm(self, world: &Comm, work_array: Option<Location>) -> Result<Rc<Comm>> {
        if let Some(comm) = ACTIVE_SETS.borrow().get(&(self, work_array)) {
            return Ok(comm.clone());
        }
        self.make_comm(world, work_array)
    }

    #[cold]
    fn make_comm(self, world: &Comm, work_array: Option<Location>) -> Result<Rc<Comm>> {
        let (ActiveSet { start, log_stride, size }, pes) = (self, world.size() as i64);
        let name = format!("PE_start {start}, logPE_stride {log_stride}, PE_size {size}");
        let pe = |index: i32| i64::from(start) + (i64::from(index) << log_stride);
        let fits = start >= 0 && size > 0 && (0..32).contains(&log_stride) && pe(size - 1) < pes;
        ensure!(fits, Arg, "the active set of {name} does not lie among the {pes} PEs");
        let members = Vec::from_iter((0..size).map(|index| Peer(pe(index) as u32)));
        ensure!(members.contains(&Peer::me()), Arg, "this PE is not in the active set of {name}");
        let work = work_array.map_or(0, |it| 1 + 2 * it.offset as u64 + it.region as u64);
        let salts = [u64::MAX, start as u64, log_stride as u64, size as u64, work];
        let comm =
            named_comm(salts.into_iter().fold(world.context(), Context::derive), members, name);
        ACTIVE_SETS.borrow_mut().insert((self, work_array), comm.clone());
        Ok(comm)
    }
}

/// Every communicator with its noun, for a report of deadlock.
pub fn communicators() -> Vec<(Rc<Comm>, &'static str)> {
    let predefined = [Team::WORLD, Team::SHARED].map(|handle| Team::lookup(handle).ok());
    let teams = predefined.into_iter().flatten().chain(Team::table().live());
    let mut all = Vec::from_iter(teams.map(|team| (team.comm.clone(), Team::NOUN)));
    all.extend(ACTIVE_SETS.borrow().values().map(|comm| (comm.clone(), "active set")));
    all
}

/// Gives the running call's time to this communicator, in a profile.
#[inline(always)]
pub(super) fn note_use(comm: &Comm) {
    if profile::is_on() {
        profile::note_communicator(comm.context().0, &comm.name.borrow(), comm.size());
    }
}
