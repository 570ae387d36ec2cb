//! What exists between the first `shmem_init` and the last `shmem_finalize`, and the two ways from a
//! symmetric address to a PE's memory.

use super::context::Context;
use super::map::{GLOBALS, Location, Map, Neighbour};
use super::windows::Windows;
use crate::base::lock::Global;
use crate::datatype::Datatype;
use crate::object::{Comm, Handle};
use crate::rma::{TargetBuffer, Win};
use crate::transport::Block;
use crate::{Error, Result, error};
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub struct Runtime {
    pub world: Rc<Comm>,
    pub map: Map,
    pub windows: Windows,
    /// The other PEs' memory that the map points into.
    pub _mapped: Vec<Block>,
    /// Whether calls bypass the engine where they can. A profile must see them all.
    pub is_direct: bool,
    /// Whether any PE's threads may make calls at once.
    pub is_threaded: bool,
}

// SAFETY: used only inside the engine.
static CURRENT: Global<RefCell<Option<Rc<Runtime>>>> = unsafe { Global::new(RefCell::new(None)) };
static IS_RUNNING: AtomicBool = AtomicBool::new(false);

/// `shmem_query_initialized`. It needs no lock.
#[inline(always)]
pub fn is_running() -> bool {
    IS_RUNNING.load(Relaxed)
}

impl Runtime {
    #[inline(always)]
    pub fn get() -> Result<Rc<Runtime>> {
        CURRENT.borrow().clone().ok_or_else(not_running)
    }

    pub fn set(runtime: Option<Rc<Runtime>>) {
        Map::withdraw();
        if let Some(runtime) = runtime.as_ref().filter(|runtime| runtime.is_direct) {
            // SAFETY: `CURRENT` holds it until the next call here.
            unsafe { runtime.map.publish() };
        }
        IS_RUNNING.store(runtime.is_some(), Relaxed);
        CURRENT.replace(runtime);
    }

    /// Completes what has gone through the windows.
    #[inline]
    pub fn flush(&self) -> Result<()> {
        if self.is_direct && self.map.is_one_host {
            return Ok(());
        }
        self.windows.each(|window| window.flush_all(true))
    }
}

#[cold]
pub fn not_running() -> Error {
    error!(Other, "it was called before shmem_init, or after shmem_finalize")
}

/// The bytes of `count` elements.
#[inline(always)]
pub fn bytes_of(count: usize, width: usize) -> Result<usize> {
    let bytes = count.checked_mul(width).filter(|&bytes| bytes <= isize::MAX as usize);
    bytes.ok_or_else(|| error!(Count, "{} elements are more than memory holds", count as isize))
}

/// An address on a PE, as the program names it.
#[derive(Clone, Copy)]
pub struct Symmetric {
    /// `None` stands for `SHMEM_CTX_INVALID`.
    pub context: Option<Handle>,
    pub pe: i32,
    pub address: *const u8,
}

impl Symmetric {
    /// Where this process sees `len` bytes there. It needs no lock, and declines all that is wrong.
    #[inline(always)]
    pub(super) fn directly(self, map: &Map, len: usize) -> Option<(*mut u8, &Neighbour)> {
        let neighbour = map.neighbour(Context::world_pe_directly(self.context, self.pe)?)?;
        Some((neighbour.pointer(map.find(self.address, len)?), neighbour))
    }

    /// The checked way to `len` bytes there. No bytes need no address.
    pub(super) fn route(self, len: usize) -> Result<Route> {
        let runtime = Runtime::get()?;
        let pe = Context::get(self.context)?.team.world_pe(self.pe)?;
        let nowhere = Location { region: GLOBALS, offset: 0 };
        let location = if len == 0 { nowhere } else { runtime.map.locate(self.address, len)? };
        let window = runtime.windows.holding(location, len)?;
        Ok(Route { runtime, pe, location, window })
    }
}

/// A place in a PE's window.
pub struct Route {
    pub runtime: Rc<Runtime>,
    /// In the world.
    pub pe: usize,
    pub location: Location,
    pub window: Rc<Win>,
}

impl Route {
    pub fn target<'a>(&self, count: usize, datatype: &'a Datatype) -> TargetBuffer<'a> {
        TargetBuffer { rank: Some(self.pe), disp: self.location.offset as isize, count, datatype }
    }

    /// Waits until the buffers at this end are free, or filled.
    pub fn complete_here(&self) -> Result<()> {
        self.window.flush(self.pe, false)
    }

    /// Follows a write, which the PE may be waiting for.
    pub fn wake(&self) {
        self.runtime.map.neighbour(self.pe).inspect(|neighbour| neighbour.doorbell.ring());
    }
}
