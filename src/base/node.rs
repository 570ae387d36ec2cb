//! Which node this process is on, in terms that all jobs share.

use std::hash::{DefaultHasher, Hash, Hasher};

/// This host's name as the user gave it to our launcher, else as the system has it.
pub fn name() -> String {
    std::env::var("STRIDE_JOB_HOST").unwrap_or_else(|_| super::host_name())
}

/// A node is a running kernel, a network namespace and a host name. A launcher's name that is not
/// the host's own makes a node of its own, as the stand-ins for a cluster on one machine need.
pub fn key() -> u64 {
    let first_label = |name: &str| name.split('.').next().unwrap_or(name).to_ascii_lowercase();
    let (host, name) = (super::host_name(), name());
    let is_own = ["localhost", "127.0.0.1", "::1"].contains(&name.as_str())
        || first_label(&name) == first_label(&host);
    let mut key = DefaultHasher::new();
    std::fs::read("/proc/sys/kernel/random/boot_id").ok().hash(&mut key);
    std::fs::read_link("/proc/self/ns/net").ok().hash(&mut key);
    (host, (!is_own).then_some(name)).hash(&mut key);
    key.finish()
}
