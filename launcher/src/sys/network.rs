//! This host's names and interfaces, found without any name look-up.

use crate::Result;
use serde::{Deserialize, Serialize};
use std::net::IpAddr;

/// Whether `name` is this host's name, with or without a domain, or one of its addresses.
pub fn is_this_host(name: &str) -> bool {
    if let Ok(address) = name.parse::<IpAddr>() {
        return ["127.0.0.1", "::1"].contains(&name)
            || if_addrs::get_if_addrs().is_ok_and(|all| all.iter().any(|it| it.ip() == address));
    }
    let (name, ours) = (name.to_ascii_lowercase(), super::host_name().to_ascii_lowercase());
    let shortens = |long: &str, short| long.split('.').next() == Some(short);
    // Slurm's name for a node need not be its host name.
    let node = std::env::var("SLURMD_NODENAME").is_ok_and(|node| node.eq_ignore_ascii_case(&name));
    node || shortens(&name, "localhost")
        || name == ours
        || shortens(&name, &ours)
        || shortens(&ours, &name)
}

/// The IP interfaces that traffic between hosts may use.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Interfaces {
    /// Names and subnets, with commas between them.
    pub patterns: String,
    pub exclude: bool,
}

impl Interfaces {
    fn names(&self, name: &str, address: IpAddr) -> bool {
        let mut patterns = self.patterns.split(',').map(str::trim);
        patterns.any(|it| it == name || subnet_holds(it, address) == Some(true))
    }

    pub fn allows(&self, name: &str, address: IpAddr) -> bool {
        self.names(name, address) != self.exclude
    }

    /// This choice as a value of UCX_NET_DEVICES. It is about TCP, so RDMA ports stay in the list.
    pub fn ucx_devices(&self) -> Result<String> {
        let all = if_addrs::get_if_addrs().map_err(super::explain)?;
        let is_named =
            |name: &str| all.iter().any(|it| it.name == name && self.names(name, it.ip()));
        let mut names: Vec<_> = all.iter().map(|it| it.name.clone()).collect();
        names.sort();
        names.dedup();
        let present = names.join(", ");
        names.retain(|name| is_named(name) != self.exclude);
        if names.is_empty() {
            let verb = if self.exclude { "remains without" } else { "matches" };
            bail!("no network interface {verb} {:?}; the host has {present}", self.patterns);
        }
        let entries = |path| std::fs::read_dir(path).into_iter().flatten().flatten();
        for device in entries("/sys/class/infiniband".into()) {
            let ports: std::path::PathBuf = device.path().join("ports");
            names.extend(entries(ports).map(|port| {
                format!("{}:{}", device.file_name().display(), port.file_name().display())
            }));
        }
        Ok(names.join(","))
    }
}

fn subnet_holds(subnet: &str, address: IpAddr) -> Option<bool> {
    let (base, length) = subnet.split_once('/')?;
    let common = match (base.parse().ok()?, address) {
        (IpAddr::V4(a), IpAddr::V4(b)) => (a.to_bits() ^ b.to_bits()).leading_zeros(),
        (IpAddr::V6(a), IpAddr::V6(b)) => (a.to_bits() ^ b.to_bits()).leading_zeros(),
        _ => return None,
    };
    Some(common >= length.parse().ok()?)
}
