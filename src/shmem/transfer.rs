//! Put and get, their ordering, and pointers to other PEs' memory.
//!
//! A function whose name ends in `_directly` needs no lock. It declines whatever is wrong or not on
//! this host, and the general one then does the work or reports the error.
//!
//! # Safety
//! For every function here, the local memory must be valid until the transfer is complete.

use super::context::Context;
use super::map::{Map, Neighbour};
use super::runtime::{Route, Runtime, Symmetric, bytes_of};
use super::team::Team;
use crate::Result;
use crate::datatype::{self, Basic, Buffer, Datatype};
use crate::object::Handle;
use std::sync::atomic::{Ordering, fence};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Put,
    Get,
}

impl Direction {
    /// The target and the source.
    #[inline(always)]
    pub(super) fn order<T>(self, local: T, remote: T) -> (T, T) {
        if self == Direction::Put { (remote, local) } else { (local, remote) }
    }

    /// What follows a copy within the host.
    #[inline(always)]
    pub(super) fn conclude(self, neighbour: &Neighbour) {
        match self {
            Direction::Put => neighbour.doorbell.ring(),
            // A program may poll a flag with gets, and then read what it announces.
            Direction::Get => fence(Ordering::Acquire),
        }
    }
}

/// # Safety
/// See the module.
#[inline(always)]
pub unsafe fn transfer_directly(
    direction: Direction,
    local: *mut u8,
    remote: Symmetric,
    (count, width): (usize, usize),
) -> Option<()> {
    let len = count.checked_mul(width).filter(|_| !local.is_null())?;
    let (there, neighbour) = remote.directly(Map::published()?, len)?;
    let (to, from) = direction.order(local, there);
    // SAFETY: the map vouches for one end, and the caller for the other.
    unsafe { datatype::copy_block(to, from, len) };
    direction.conclude(neighbour);
    Some(())
}

/// # Safety
/// See the module.
pub unsafe fn transfer(
    direction: Direction,
    local: *mut u8,
    remote: Symmetric,
    (count, width): (usize, usize),
    is_blocking: bool,
) -> Result<()> {
    let len = bytes_of(count, width)?;
    let route = remote.route(len)?;
    route.runtime.map.check_local(local, len)?;
    // SAFETY: the caller's promise.
    let local = unsafe { Buffer::bytes(local, len) };
    through_window(direction, local, &route, (len, &Datatype::of(Basic::Byte)), is_blocking)
}

pub(super) fn through_window(
    direction: Direction,
    local: Buffer,
    route: &Route,
    (count, datatype): (usize, &Datatype),
    is_blocking: bool,
) -> Result<()> {
    let target = route.target(count, datatype);
    match direction {
        Direction::Put => route.window.put(local, target).map(|_| route.wake())?,
        Direction::Get => route.window.get(local, target).map(drop)?,
    }
    if is_blocking { route.complete_here() } else { Ok(()) }
}

/// On one host every transfer is complete when it returns, so the CPU's `order` is all that is left.
#[inline(always)]
pub fn order_directly(context: Option<Handle>, order: Ordering) -> Option<()> {
    Context::world_pe_directly(context, 0)?;
    Map::published()?.is_one_host.then(|| fence(order))
}

/// `shmem_quiet`, and also `shmem_fence`: a window orders puts only by completing them.
pub fn quiet() -> Result<()> {
    fence(Ordering::SeqCst);
    Runtime::get()?.flush()
}

/// `shmem_pe_quiet` for one PE of `team`.
pub fn quiet_at(team: &Team, pe: i32) -> Result<()> {
    let pe = team.world_pe(pe)?;
    Runtime::get()?.windows.each(|window| window.flush(pe, true))
}

/// Keeps what was put to a PE ahead of the signal that follows.
pub fn complete_before_signal(data: Symmetric, len: usize) -> Result<()> {
    let route = data.route(len)?;
    route.window.flush(route.pe, true)
}

#[inline]
pub fn pointer_directly(remote: Symmetric) -> Option<*mut u8> {
    remote.directly(Map::published()?, 1).map(|found| found.0)
}

/// `shmem_team_ptr`.
pub fn pointer(team: &Team, address: *const u8, pe: i32) -> Result<Option<*mut u8>> {
    let map = &Runtime::get()?.map;
    let neighbour = team.world_pe(pe).ok().and_then(|pe| map.neighbour(pe));
    Ok(neighbour.zip(map.find(address, 1)).map(|(it, location)| it.pointer(location)))
}

pub fn is_symmetric(address: *const u8) -> Result<bool> {
    Ok(Runtime::get()?.map.find(address, 1).is_some())
}
