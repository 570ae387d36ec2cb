//! Making and freeing communicators (MPI 5.0, section 7.4).
//!
//! Contexts are derived from the parent's, so a constructor needs no agreement. The blocking ones
//! synchronise all the same: other MPIs' do, and programs rely on it to keep their phases apart.

use super::assemble::{assemble, of_subgroup};
use super::checks::{require_intra, require_subgroup};
use super::group::{self, Likeness};
use super::{gathering, parent, topology};
use crate::base::random_u64;
use crate::coll::plain;
use crate::object::{Comm, Context, Errhandler, Group, Object};
use crate::p2p::buffered::Pool;
use crate::{Result, ensure};
use bytemuck::{Pod, Zeroable};
use std::rc::Rc;
use std::sync::Arc;

/// `MPI_Comm_dup`.
pub fn duplicate(comm: &Comm) -> Result<Rc<Comm>> {
    plain::barrier(comm)?;
    duplicate_locally(comm)
}

/// `MPI_Comm_idup`, which is complete at once.
pub fn duplicate_locally(comm: &Comm) -> Result<Rc<Comm>> {
    let (context, errhandler) = (comm.next_context(), comm.errhandler.borrow().clone());
    let copy = assemble(context, comm.group().clone(), comm.remote_group().cloned(), errhandler);
    topology::copy(comm, &copy);
    let handle = comm.handle().expect("the caller holds a handle");
    if let Err(error) = comm.attributes.copy_to(handle, &copy.attributes) {
        // The copies made so far get their delete callbacks; the first error is the one to report.
        let _ = copy.attributes.delete_all(copy.expose()?);
        copy.release();
        return Err(error);
    }
    Ok(copy)
}

/// What one process asks of a split.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Wish {
    color: u64,
    key: i32,
    has_color: u32,
}

/// `MPI_Comm_split`. On an inter-communicator a colour needs members on both sides.
pub fn split(comm: &Rc<Comm>, color: Option<u64>, key: i32) -> Result<Option<Rc<Comm>>> {
    let context = comm.next_context();
    let everyone = gathering::of_everyone(comm);
    let own = Wish { color: color.unwrap_or(0), key, has_color: color.is_some().into() };
    let wishes = plain::allgather(&everyone, own)?;
    let Some(color) = color else { return Ok(None) };
    let mut chosen: Vec<_> = wishes
        .iter()
        .zip(everyone.peers())
        .filter(|(wish, _)| wish.has_color != 0 && wish.color == color)
        .collect();
    chosen.sort_by_key(|(wish, _)| wish.key);
    let is_local = |peer: &_| !comm.is_inter() || comm.group().contains(*peer);
    let (local, remote): (Vec<_>, Vec<_>) = chosen.iter().map(|entry| *entry.1).partition(is_local);
    if comm.is_inter() && remote.is_empty() {
        return Ok(None);
    }
    let remote = comm.is_inter().then(|| comm.group().derive(remote));
    let errhandler = comm.errhandler.borrow().clone();
    Ok(Some(assemble(context.derive(color), comm.group().derive(local), remote, errhandler)))
}

/// `MPI_Comm_create`. Ranks of an intra-communicator may give different, disjoint groups.
pub fn create(comm: &Rc<Comm>, group: &Rc<Group>) -> Result<Option<Rc<Comm>>> {
    let valid = require_subgroup(comm, group);
    if comm.is_inter() {
        // The remote group takes part even if ours is wrong.
        let rank = group.rank().filter(|_| valid.is_ok());
        let created = split(comm, rank.map(|_| 0), rank.unwrap_or(0) as i32)?;
        return valid.map(|()| created);
    }
    let context = comm.next_context();
    plain::barrier(comm)?;
    valid.map(|()| of_subgroup(comm, context, group.clone()))
}

/// `MPI_Comm_create_group`, which only the members of `group` call.
pub fn create_group(comm: &Comm, group: &Rc<Group>, tag: i32) -> Result<Option<Rc<Comm>>> {
    require_intra(comm)?;
    require_subgroup(comm, group)?;
    let errhandler = comm.errhandler.borrow().clone();
    among_members(comm.context(), tag as u64, group, errhandler)
}

/// `MPI_Comm_create_from_group`.
pub fn create_from_group(
    group: &Rc<Group>,
    tag: &str,
    errhandler: Arc<Errhandler>,
) -> Result<Option<Rc<Comm>>> {
    among_members(gathering::context_of_tag(tag), 0, group, errhandler)
}

/// No counter is common to just these processes, so the first of them draws the context.
fn among_members(
    parent: Context,
    tag: u64,
    group: &Rc<Group>,
    errhandler: Arc<Errhandler>,
) -> Result<Option<Rc<Comm>>> {
    if group.rank().is_none() {
        return Ok(None);
    }
    let members = gathering::of(parent, tag, group.clone());
    let drawn = plain::allreduce(&members, random_u64(), |first, _| first)?;
    Ok(Some(assemble(parent.derive(drawn), group.clone(), None, errhandler)))
}

pub fn compare(first: &Rc<Comm>, second: &Rc<Comm>) -> Likeness {
    if Rc::ptr_eq(first, second) {
        return Likeness::Identical;
    }
    let remote = match (first.remote_group(), second.remote_group()) {
        (Some(first), Some(second)) => group::compare(first, second),
        (None, None) => Likeness::Identical,
        _ => Likeness::Unequal,
    };
    group::compare(first.group(), second.group()).max(remote).max(Likeness::Congruent)
}

/// Runs the delete callbacks, and waits for the messages in the communicator's own buffer.
pub fn empty(comm: &Comm) -> Result<()> {
    comm.attributes.delete_all(comm.handle().expect("the caller holds a handle"))?;
    if let Some(pool) = comm.extensions.get::<Pool>() {
        pool.detach();
    }
    Ok(())
}

/// `MPI_Comm_free`. Operations in flight keep the object alive.
pub fn free(comm: &Comm) -> Result<()> {
    ensure!(!comm.is_predefined(), Comm, "MPI_COMM_WORLD and MPI_COMM_SELF cannot be freed");
    empty(comm)?;
    comm.release();
    parent::forget(comm);
    Ok(())
}
