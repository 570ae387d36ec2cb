//! What a rank hands to mpirun. The names of the fields are those of the JSON in docs/profiling.md.

use serde::{Deserialize, Serialize};

/// mpirun sets this for the ranks that it wants a record from.
pub const VARIABLE: &str = "STRIDE_JOB_PROFILE";

#[derive(Debug, Serialize, Deserialize)]
pub struct Record {
    pub elapsed_ns: u64,
    pub calls: Vec<Call>,
    pub sizes: Vec<Size>,
    pub traffic: Vec<Traffic>,
    pub algorithms: Vec<Algorithm>,
}

impl Record {
    pub fn encode(&self) -> String {
        hex::encode(postcard::to_allocvec(self).expect("a record is plain data"))
    }

    pub fn decode(text: &str) -> Option<Record> {
        postcard::from_bytes(&hex::decode(text).ok()?).ok()
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
pub struct Call {
    pub name: String,
    pub count: u64,
    pub total_ns: u64,
    pub waiting_ns: u64,
    pub longest_ns: u64,
    pub bytes: u64,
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
