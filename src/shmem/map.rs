//! From a symmetric address to the same place on another PE. It never changes, so any thread may use
//! it without the lock.

use crate::base::doorbell::Doorbell;
use crate::{Error, Result, error};
use std::sync::atomic::{AtomicPtr, Ordering};

pub const HEAP: usize = 0;
pub const GLOBALS: usize = 1;

/// One of the two parts of this PE's symmetric memory.
#[derive(Clone, Copy)]
pub struct Region {
    pub start: *mut u8,
    pub len: usize,
}

/// A symmetric address in the form that is equal on all PEs.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Location {
    pub region: usize,
    pub offset: usize,
}

/// A PE of this host.
#[derive(Clone, Copy)]
pub struct Neighbour {
    /// Where this process sees its regions.
    pub starts: [*mut u8; 2],
    /// To be rung after a store, which the PE may be waiting for.
    pub doorbell: &'static Doorbell,
}

impl Neighbour {
    #[inline(always)]
    pub fn pointer(&self, location: Location) -> *mut u8 {
        self.starts[location.region].wrapping_add(location.offset)
    }
}

pub struct Map {
    pub regions: [Region; 2],
    /// By PE.
    pub neighbours: Box<[Option<Neighbour>]>,
    /// Whether every PE is a neighbour. Otherwise the windows do all atomics, since their way of
    /// being atomic need not exclude the CPU's.
    pub is_one_host: bool,
}

static PUBLISHED: AtomicPtr<Map> = AtomicPtr::new(std::ptr::null_mut());

impl Map {
    /// # Safety
    /// The map must live until it is withdrawn.
    pub unsafe fn publish(&self) {
        PUBLISHED.store(std::ptr::from_ref(self).cast_mut(), Ordering::Release);
    }

    pub fn withdraw() {
        PUBLISHED.store(std::ptr::null_mut(), Ordering::Relaxed);
    }

    /// The map, if calls may bypass the engine. It is good for the length of one call.
    #[inline(always)]
    pub fn published<'a>() -> Option<&'a Map> {
        // SAFETY: only the last `shmem_finalize` ends it, beside which no other call may run.
        unsafe { PUBLISHED.load(Ordering::Acquire).as_ref() }
    }

    #[inline(always)]
    pub fn find(&self, address: *const u8, len: usize) -> Option<Location> {
        let within = |region: usize| {
            let offset = address.addr().wrapping_sub(self.regions[region].start.addr());
            let room = self.regions[region].len.checked_sub(offset)?;
            (len <= room).then_some(Location { region, offset })
        };
        within(HEAP).or_else(|| within(GLOBALS))
    }

    #[inline(always)]
    pub fn neighbour(&self, pe: usize) -> Option<&Neighbour> {
        self.neighbours.get(pe)?.as_ref()
    }

    #[inline]
    pub fn locate(&self, address: *const u8, len: usize) -> Result<Location> {
        self.find(address, len).ok_or_else(|| self.not_symmetric(address, len))
    }

    /// Checks memory that only this PE touches, and that so need not be symmetric.
    #[inline]
    pub fn check_local(&self, address: *const u8, len: usize) -> Result<()> {
        let overruns = || self.find(address, len).is_none() && self.find(address, 1).is_some();
        match len > 0 && (address.is_null() || overruns()) {
            true => Err(self.not_symmetric(address, len)),
            false => Ok(()),
        }
    }

    #[cold]
    fn not_symmetric(&self, address: *const u8, len: usize) -> Error {
        if address.is_null() {
            return error!(Buffer, "the address of {len} bytes is NULL");
        }
        if let Some(Location { region, offset }) = self.find(address, 1) {
            let name = ["the symmetric heap", "the program's variables"][region];
            let room = self.regions[region].len - offset;
            return error!(RmaRange, "{len} bytes at {address:p} run past the end of {name}")
                .with_hint(format!("only {room} bytes follow that address"));
        }
        error!(RmaRange, "the address {address:p} is not symmetric").with_hint(match self.regions[GLOBALS].len {
            0 => "the PEs run different programs, so only memory from shmem_malloc and its kin is",
            _ => "that is memory from shmem_malloc and its kin, and the executable's own writable global and static variables",
        })
    }
}
