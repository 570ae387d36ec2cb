//! The info keys that a file heeds (MPI 5.0, section 14.2.8). A value that makes no sense is ignored.

use crate::object::Info;
use serde::{Deserialize, Serialize};

const BUFFER_SIZE: &str = "cb_buffer_size";
const AGGREGATORS: &str = "cb_nodes";
const BUFFERING: &str = "collective_buffering";
const SIEVING: &str = "romio_ds_write";
pub(super) const COHERENT: &str = "stride_coherent";

/// Rank 0's hints hold for all ranks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Hints {
    /// Bytes of the file that an aggregator handles at a time.
    pub window: usize,
    pub aggregators: usize,
    pub buffering: bool,
    /// Whether writes may fill the gaps between small blocks with what the file holds.
    pub sieving: bool,
}

impl Hints {
    pub fn new(aggregators: usize, local: bool) -> Hints {
        // A local file system gains most from the L2 cache, and a remote one from long requests.
        let window = if local { super::transfer::WINDOW } else { 4 << 20 };
        Hints { window, aggregators, buffering: true, sieving: local }
    }

    pub fn updated(self, info: &Info, ranks: usize) -> Hints {
        let number = |key| info.get(key)?.trim().parse().ok().filter(|&number: &usize| number > 0);
        Hints {
            window: number(BUFFER_SIZE).unwrap_or(self.window).min(1 << 30),
            aggregators: number(AGGREGATORS).unwrap_or(self.aggregators).min(ranks),
            buffering: switch(info, BUFFERING).unwrap_or(self.buffering),
            sieving: switch(info, SIEVING).unwrap_or(self.sieving),
        }
    }

    pub fn describe(self, info: &Info) {
        info.set(BUFFER_SIZE, &self.window.to_string());
        info.set(AGGREGATORS, &self.aggregators.to_string());
        info.set(BUFFERING, &self.buffering.to_string());
        info.set(SIEVING, if self.sieving { "enable" } else { "disable" });
    }
}

pub(super) fn switch(info: &Info, key: &str) -> Option<bool> {
    match info.get(key)?.trim() {
        "true" | "enable" => Some(true),
        "false" | "disable" => Some(false),
        _ => None,
    }
}

/// The permissions of a new file, before the umask.
pub(super) fn permissions(info: &Info) -> u32 {
    info.get("file_perm").and_then(|text| u32::from_str_radix(text.trim(), 8).ok()).unwrap_or(0o666)
}
