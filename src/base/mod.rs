//! What every layer may use: settings, hwloc, the lock and other synchronisation.

pub mod call;
pub mod copy;
pub mod doorbell;
pub mod hardware;
pub mod home_cpu;
pub mod library;
pub mod lock;
pub mod memory;
pub mod node;
pub mod report;
pub mod simd;
pub mod sync;
pub mod vci_lock;

pub use stride_common::{settings, variables};

/// The hash map of the engine. Its keys are never chosen by an adversary. It points into the middle
/// of its memory, which valgrind calls a leak: one that outlives `MPI_Finalize` must be a `BTreeMap`.
pub type Map<K, V> = std::collections::HashMap<K, V, foldhash::fast::FixedState>;

pub const fn empty_map<K, V>() -> Map<K, V> {
    Map::with_hasher(foldhash::fast::FixedState::with_seed(0))
}

/// Eight bytes from the kernel's generator, for names and tokens that others must not guess.
pub fn random_u64() -> u64 {
    let mut bytes = [0; 8];
    let flags = rustix::rand::GetRandomFlags::empty();
    rustix::io::retry_on_intr(|| rustix::rand::getrandom(&mut bytes, flags))
        .expect("the kernel gives random bytes");
    u64::from_ne_bytes(bytes)
}

pub fn host_name() -> String {
    rustix::system::uname().nodename().to_string_lossy().into_owned()
}

/// Threads that `work` starts never take the program's signals.
pub fn without_signals<R>(work: impl FnOnce() -> R) -> R {
    let (mut all, mut before) = (std::mem::MaybeUninit::uninit(), std::mem::MaybeUninit::uninit());
    // SAFETY: each set is filled before it is read.
    unsafe {
        libc::sigfillset(all.as_mut_ptr());
        libc::pthread_sigmask(libc::SIG_BLOCK, all.as_ptr(), before.as_mut_ptr());
    }
    let result = work();
    // SAFETY: the call above filled `before`.
    unsafe { libc::pthread_sigmask(libc::SIG_SETMASK, before.as_ptr(), std::ptr::null_mut()) };
    result
}

#[cfg(test)]
mod tests {
    use super::doorbell::Doorbell;
    use std::time::{Duration, Instant};

    #[test]
    fn a_sleeper_whose_ring_was_missed_looks_again_but_seldom() {
        let (bell, start, mut looks) = (Doorbell::default(), Instant::now(), 0);
        let armed = bell.arm();
        while start.elapsed() < Duration::from_millis(10) {
            assert!(!bell.sleep(&armed, Some(Duration::from_secs(60))));
            looks += 1;
        }
        assert!(looks <= 2 && start.elapsed() < Duration::from_secs(60), "{looks} looks");
    }
}
