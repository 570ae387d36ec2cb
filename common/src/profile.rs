//! What a rank hands to mpirun. The names of the fields are those of the JSON in docs/profiling.md.

use crate::site::{CodeAddress, Stack};
use rustix::net::SendFlags;
use serde::{Deserialize, Serialize};
use std::os::fd::AsFd;
use std::time::Duration;

/// mpirun sets this for the ranks that it wants a record from.
pub const VARIABLE: &str = "STRIDE_JOB_PROFILE";

/// What precedes each piece of an encoded [`Handover`] in a PMI line, and what ends the last piece.
pub const PREFIX: &str = "cmd=stride_profile data=";
pub const END: &str = ".";
/// A PMI request that comes with a socket, on which a byte asks the rank for a handover.
pub const OFFER: &str = "cmd=stride_profile_offer";

/// Sends the byte that asks for a handover, or answers, and says whether it left. It may run in a signal handler.
pub fn send_byte(socket: impl AsFd) -> bool {
    rustix::net::send(socket, &[0], SendFlags::NOSIGNAL | SendFlags::DONTWAIT).is_ok()
}

/// All that a rank has recorded so far.
#[derive(Debug, Serialize, Deserialize)]
pub struct Handover {
    pub record: Record,
    pub sites: CallSites,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    /// Whether the rank had yet to finish.
    pub partial: bool,
    pub elapsed_ns: u64,
    pub calls: Vec<Call>,
    pub sizes: Vec<Size>,
    pub traffic: Vec<Traffic>,
    pub algorithms: Vec<Algorithm>,
    pub communicators: Vec<Communicator>,
}

impl Handover {
    pub fn encode(&self) -> String {
        hex::encode(postcard::to_allocvec(self).expect("a record is plain data"))
    }

    pub fn decode(text: &str) -> Option<Handover> {
        postcard::from_bytes(&hex::decode(text).ok()?).ok()
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Call {
    pub name: String,
    pub count: u64,
    pub total_ns: u64,
    pub waiting_ns: u64,
    pub longest_ns: u64,
    pub bytes: u64,
    pub received_bytes: u64,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Cost {
    pub count: u64,
    pub total_ns: u64,
    pub waiting_ns: u64,
}

impl Cost {
    /// Adds `count` calls that each took this long.
    pub fn add(&mut self, count: u64, total: Duration, waiting: Duration) {
        self.count += count;
        self.total_ns += count * total.as_nanos() as u64;
        self.waiting_ns += count * waiting.as_nanos() as u64;
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Communicator {
    /// Equal on all its ranks.
    pub id: String,
    pub name: String,
    pub ranks: usize,
    pub cost: Cost,
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct CallSites {
    /// Each with its build id.
    pub files: Vec<(String, Vec<u8>)>,
    pub costs: Vec<SiteCost>,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct SiteCost {
    pub call: String,
    /// The index of a file, and an offset in it.
    pub callers: Vec<(usize, usize)>,
    pub cost: Cost,
}

impl CallSites {
    pub fn expand(&self, callers: &[(usize, usize)]) -> Stack {
        let expand = |&(file, offset): &(usize, usize)| {
            let (file, build_id) = self.files.get(file)?.clone();
            Some(CodeAddress { file, build_id, offset })
        };
        callers.iter().filter_map(expand).collect()
    }
}

#[derive(Clone, Copy, Debug, Hash, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    PointToPoint,
    Collective,
    OneSided,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Size {
    pub kind: Kind,
    /// Zero or a power of two. The messages are longer than half of it.
    pub up_to: u64,
    pub count: u64,
    pub bytes: u64,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Traffic {
    pub kind: Kind,
    pub from: u32,
    pub to: u32,
    pub count: u64,
    pub bytes: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Choice {
    pub collective: String,
    pub algorithm: String,
    pub reason: String,
    pub communicator: String,
    pub ranks: usize,
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Algorithm {
    pub choice: Choice,
    pub count: u64,
    pub bytes: u64,
}
