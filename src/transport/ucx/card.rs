//! What one process must know to reach another.

use crate::{Result, error};
use bytemuck::{Pod, Zeroable};
use std::hash::{DefaultHasher, Hash, Hasher};

/// Changes whenever cards or frames do.
const VERSION: u32 = u32::from_be_bytes(*b"ucx2");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Card {
    /// As the user named it, if our launcher started the process.
    pub host: String,
    /// Equal for nodes that share a kernel, such as containers.
    pub machine: u64,
    pub added_tcp: bool,
    pub address: Vec<u8>,
}

/// The host's name and the address follow it.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Fixed {
    version: u32,
    added_tcp: u32,
    machine: u64,
    host_len: u32,
    address_len: u32,
}

impl Card {
    pub fn own(address: Vec<u8>, added_tcp: bool) -> Card {
        let host = crate::base::node::name();
        let mut machine = DefaultHasher::new();
        let boot_id = std::fs::read_to_string("/proc/sys/kernel/random/boot_id");
        boot_id.as_ref().unwrap_or(&host).hash(&mut machine);
        Card { host, machine: machine.finish(), added_tcp, address }
    }

    pub fn encode(&self) -> Vec<u8> {
        let fixed = Fixed {
            version: VERSION,
            added_tcp: self.added_tcp.into(),
            machine: self.machine,
            host_len: self.host.len() as u32,
            address_len: self.address.len() as u32,
        };
        [bytemuck::bytes_of(&fixed), self.host.as_bytes(), &self.address].concat()
    }

    pub fn decode(bytes: &[u8]) -> Result<Card> {
        let decode = || {
            let (fixed, rest) = bytes.split_at_checked(size_of::<Fixed>())?;
            let fixed: Fixed = bytemuck::pod_read_unaligned(fixed);
            let (host, address) = rest.split_at_checked(fixed.host_len as usize)?;
            (fixed.version == VERSION && address.len() == fixed.address_len as usize).then(|| {
                Card {
                    host: String::from_utf8_lossy(host).into(),
                    machine: fixed.machine,
                    added_tcp: fixed.added_tcp != 0,
                    address: address.into(),
                }
            })
        };
        decode().ok_or_else(|| error!(Other, "a peer runs another version of Stride MPI"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_whole_card_is_accepted() {
        let card = Card { host: "nœud".into(), machine: 7, added_tcp: true, address: vec![9; 40] };
        let bytes = card.encode();
        assert_eq!(Card::decode(&bytes).unwrap(), card);
        assert!((0..bytes.len()).all(|len| Card::decode(&bytes[..len]).is_err()));
    }
}
