//! What a process publishes so that others can prove that they reach its memory.

use crate::base::sync::{AtomicU32, AtomicU64, Ordering};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Identity {
    pub pid: u32,
    /// A random number, and its address in that process.
    pub nonce: u64,
    pub nonce_address: usize,
}

#[derive(Default)]
#[repr(C)]
pub struct SharedIdentity {
    /// 0 until it is published.
    pid: AtomicU32,
    nonce: AtomicU64,
    nonce_address: AtomicU64,
}

impl SharedIdentity {
    /// For the owner, once.
    pub fn publish(&self, identity: Identity) {
        self.nonce.store(identity.nonce, Ordering::Relaxed);
        self.nonce_address.store(identity.nonce_address as u64, Ordering::Relaxed);
        self.pid.store(identity.pid, Ordering::Release);
    }

    pub fn read(&self) -> Option<Identity> {
        // Acquire: pairs with the Release in `publish`.
        let pid = self.pid.load(Ordering::Acquire);
        (pid != 0).then(|| Identity {
            pid,
            nonce: self.nonce.load(Ordering::Relaxed),
            nonce_address: self.nonce_address.load(Ordering::Relaxed) as usize,
        })
    }
}
