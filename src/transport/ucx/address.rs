//! What one process must know to reach another.

use crate::{Result, error};
use serde::{Deserialize, Serialize};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Starts every encoded address. It changes whenever addresses or frames do.
const VERSION: &[u8] = b"ucx3";

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct WorkerAddress {
    /// As the user named it, if our launcher started the process.
    pub host: String,
    /// Equal for nodes that share a kernel, such as containers.
    pub machine: u64,
    pub added_tcp: bool,
    /// UCX's own address of the worker.
    pub ucx: Vec<u8>,
}

impl WorkerAddress {
    pub fn own(ucx: Vec<u8>, added_tcp: bool) -> WorkerAddress {
        let host = crate::base::node::name();
        let mut machine = DefaultHasher::new();
        let boot_id = std::fs::read_to_string("/proc/sys/kernel/random/boot_id");
        boot_id.as_ref().unwrap_or(&host).hash(&mut machine);
        WorkerAddress { host, machine: machine.finish(), added_tcp, ucx }
    }

    pub fn encode(&self) -> Vec<u8> {
        postcard::to_extend(self, VERSION.to_vec()).expect("a vector has room")
    }

    pub fn decode(bytes: &[u8]) -> Result<WorkerAddress> {
        match bytes.strip_prefix(VERSION).map(postcard::take_from_bytes) {
            Some(Ok((address, []))) => Ok(address),
            _ => Err(error!(Other, "a peer runs another version of Stride MPI")),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_address_of_this_version_is_accepted() {
        let address =
            WorkerAddress { host: "nœud".into(), machine: 7, added_tcp: true, ucx: vec![9; 400] };
        let bytes = address.encode();
        assert_eq!(WorkerAddress::decode(&bytes).unwrap(), address);
        assert!((0..bytes.len()).all(|len| WorkerAddress::decode(&bytes[..len]).is_err()));
        assert!(WorkerAddress::decode(&[&bytes[..], &[0]].concat()).is_err());
        assert!(WorkerAddress::decode(&[b"ucx2", &bytes[VERSION.len()..]].concat()).is_err());
    }
}
