//! Where a rank runs when there are more ranks than CPUs and none is bound.
//!
//! The kernel cannot tell polling from work, so it leaves such ranks unevenly spread and neighbours
//! apart. A rank that yields a lot therefore moves to its share of the CPUs. It stays unbound.

use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};
use std::sync::OnceLock;

static HOME: OnceLock<usize> = OnceLock::new();

/// For the rank at `index` among the `ranks` of an oversubscribed node.
pub fn choose(index: usize, ranks: usize) {
    let Ok(own) = sched_getaffinity(None) else { return };
    let is_unbound = sched_getaffinity(rustix::process::getppid()).is_ok_and(|cpus| cpus == own);
    let count = own.count() as usize;
    if is_unbound
        && (2..ranks).contains(&count)
        && let Some(cpu) =
            (0..CpuSet::MAX_CPU).filter(|&cpu| own.is_set(cpu)).nth(index * count / ranks)
    {
        HOME.get_or_init(|| cpu);
    }
}

/// Moves this thread to the rank's CPU, if it has one.
pub fn go_home() {
    if let Some(&home) = HOME.get().filter(|&&home| home != sched_getcpu())
        && let Some(allowed) = sched_getaffinity(None).ok().filter(|cpus| cpus.is_set(home))
    {
        let mut only = CpuSet::new();
        only.set(home);
        // Both fail only if the CPUs were just taken away, and then the kernel chooses.
        let _ = sched_setaffinity(None, &only);
        let _ = sched_setaffinity(None, &allowed);
    }
}
