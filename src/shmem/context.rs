//! Contexts. All share the windows, so one is only a team by which PEs are numbered.

use super::team::Team;
use crate::object::{Handle, Identity, Object};
use crate::transport::Peer;
use crate::{Class, Result, ensure, error};
use std::rc::Rc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicPtr, AtomicU32};

pub struct Context {
    identity: Identity,
    pub team: Rc<Team>,
}

/// A context's PEs, for calls that do not enter the engine.
struct Numbering {
    /// The bits of the context's handle, or 0.
    handle: AtomicU32,
    size: AtomicU32,
    members: AtomicPtr<Peer>,
}

/// By the index of the handle. Contexts beyond these take the general path.
static NUMBERINGS: [Numbering; 1024] = [const {
    let members = AtomicPtr::new(std::ptr::null_mut());
    Numbering { handle: AtomicU32::new(0), size: AtomicU32::new(0), members }
}; 1024];

impl Context {
    pub const DEFAULT: Handle = Handle::predefined(0);

    /// `None` stands for `SHMEM_CTX_INVALID`.
    #[inline]
    pub fn get(handle: Option<Handle>) -> Result<Rc<Context>> {
        Context::lookup(handle.ok_or_else(|| error!(Arg, "the context is SHMEM_CTX_INVALID"))?)
    }

    pub fn create(team: Rc<Team>) -> Result<Handle> {
        let context = Rc::new(Context { identity: Identity::default(), team });
        let (handle, members) = (context.expose()?, context.team.comm.peers());
        if let Some(numbering) = NUMBERINGS.get(handle.index()) {
            numbering.members.store(members.as_ptr().cast_mut(), Relaxed);
            numbering.size.store(members.len() as u32, Relaxed);
            numbering.handle.store(handle.bits(), Release);
        }
        Ok(handle)
    }

    pub fn destroy(&self) -> Result<()> {
        ensure!(!self.is_predefined(), Arg, "SHMEM_CTX_DEFAULT cannot be destroyed");
        self.end();
        Ok(())
    }

    fn end(&self) {
        if let Some(numbering) = self.handle().and_then(|handle| NUMBERINGS.get(handle.index())) {
            numbering.handle.store(0, Relaxed);
        }
        self.release();
    }

    /// Destroys a team and its contexts.
    pub fn destroy_team(team: &Rc<Team>) -> Result<()> {
        ensure!(!team.is_predefined(), Comm, "a predefined team cannot be destroyed");
        let contexts = Context::table().live();
        contexts.iter().filter(|it| Rc::ptr_eq(&it.team, team)).for_each(|it| it.end());
        team.release();
        Ok(())
    }

    pub(super) fn destroy_all() {
        Context::table().live().iter().for_each(|context| context.end());
        Context::table().retire(Context::DEFAULT);
    }

    /// The number in the world of a context's `pe`, without the lock. For the default context it is
    /// not checked.
    #[inline(always)]
    pub(super) fn world_pe_directly(handle: Option<Handle>, pe: i32) -> Option<usize> {
        let handle = handle?;
        if handle == Context::DEFAULT {
            return Some(pe as usize);
        }
        let Numbering { handle: owner, size, members } = NUMBERINGS.get(handle.index())?;
        let is_valid = owner.load(Acquire) == handle.bits() && (pe as u32) < size.load(Relaxed);
        // SAFETY: the context keeps its members alive, and may not be destroyed while it is in use.
        is_valid.then(|| unsafe { *members.load(Relaxed).add(pe as usize) }.index())
    }
}

impl Object for Context {
    const NOUN: &'static str = "context";
    const CLASS: Class = Class::Arg;
    const PREDEFINED: usize = 1;
    crate::object_table!(Context);

    fn predefined(_index: usize) -> Option<Rc<Context>> {
        let team = Team::lookup(Team::WORLD).ok()?;
        Some(Rc::new(Context { identity: Identity::default(), team }))
    }
}
