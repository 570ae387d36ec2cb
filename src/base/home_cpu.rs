//! Where a rank runs when there are more ranks than CPUs and none is bound.
//!
//! The kernel cannot tell polling from work, so it leaves such ranks unevenly spread and neighbours
//! apart. A rank that yields a lot therefore moves to its share of the CPUs. It stays unbound.

use super::lock::Global;
use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};
use std::cell::Cell;

/// A move costs about as much as a few yields.
const YIELDS_PER_LOOK: u32 = 128;

// SAFETY: used only inside the engine.
static SEAT: Global<Cell<Option<usize>>> = unsafe { Global::new(Cell::new(None)) };
// SAFETY: used only inside the engine.
static YIELDS: Global<Cell<u32>> = unsafe { Global::new(Cell::new(0)) };

/// For the rank at `index` among the `ranks` of a crowded node.
pub fn choose(index: usize, ranks: usize) {
    let Ok(own) = sched_getaffinity(None) else { return };
    let is_unbound = sched_getaffinity(rustix::process::getppid()).is_ok_and(|cpus| cpus == own);
    let count = own.count() as usize;
    if is_unbound && (2..ranks).contains(&count) {
        SEAT.set((0..CpuSet::MAX_CPU).filter(|&cpu| own.is_set(cpu)).nth(index * count / ranks));
    }
}

/// Call it after each yield that let somebody else run.
pub fn note_yield() {
    YIELDS.set((YIELDS.get() + 1) % YIELDS_PER_LOOK);
    if YIELDS.get() == 0
        && let Some(seat) = SEAT.get().filter(|&seat| seat != sched_getcpu())
        && let Some(allowed) = sched_getaffinity(None).ok().filter(|cpus| cpus.is_set(seat))
    {
        let mut only = CpuSet::new();
        only.set(seat);
        // Both fail only if the CPUs were just taken away, and then the kernel chooses.
        let _ = sched_setaffinity(None, &only);
        let _ = sched_setaffinity(None, &allowed);
    }
}
