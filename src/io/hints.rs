//! The info keys that a file heeds (MPI 5.0, section 14.2.8). A value that makes no sense is ignored.

use super::lustre::Striping;
use crate::object::Info;
use serde::{Deserialize, Serialize};

const BUFFER_SIZE: &str = "cb_buffer_size";
const AGGREGATORS: &str = "cb_nodes";
const BUFFERING: &str = "collective_buffering";
/// For reads, and for writes.
const BUFFERING_OF: [&str; 2] = ["romio_cb_read", "romio_cb_write"];
const STRIPING_UNIT: &str = "striping_unit";
const STRIPING_FACTOR: &str = "striping_factor";
const SIEVING: &str = "romio_ds_write";
pub(super) const COHERENT: &str = "stride_coherent";
/// A local file system is as fast as its callers can copy, so several ranks of the node should.
const LOCAL_AGGREGATORS: usize = 4;

/// Rank 0's hints hold for all ranks.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Hints {
    /// Bytes of the file that an aggregator handles at a time.
    pub window: usize,
    pub aggregators: usize,
    may_buffer: bool,
    /// Whether the file system is local for all ranks.
    pub is_local: bool,
    /// For reads and for writes: always, never, or with `None` where it pays.
    buffering_of: [Option<bool>; 2],
    striping: Option<Striping>,
    /// Whether writes may fill the gaps between small blocks with what the file holds.
    pub sieving: bool,
}

impl Hints {
    pub fn new(nodes: usize, local: bool, striping: Option<Striping>) -> Hints {
        // A local file system gains most from the L2 cache, and a remote one from long requests.
        let window = if local { super::transfer::WINDOW } else { 4 << 20 };
        let aggregators = if local { nodes.max(LOCAL_AGGREGATORS) } else { nodes };
        Hints {
            window: striping.map_or(window, |striping| striping.unit),
            aggregators: striping.map_or(aggregators, |striping| striping.aggregators(nodes)),
            may_buffer: true,
            is_local: local,
            buffering_of: [None; 2],
            striping,
            sieving: local,
        }
    }

    pub fn updated(self, info: &Info, ranks: usize) -> Hints {
        let window = number(info, BUFFER_SIZE).unwrap_or(self.window).min(1 << 30);
        let unit = self.striping.map(|it| it.unit).filter(|&unit| unit <= 1 << 30).unwrap_or(1);
        let buffering_of = |direction: usize| match info.get(BUFFERING_OF[direction]) {
            Some(value) if value.trim() == "automatic" => None,
            _ => switch(info, BUFFERING_OF[direction]).or(self.buffering_of[direction]),
        };
        Hints {
            // No two aggregators may share a stripe.
            window: (window / unit).max(1) * unit,
            aggregators: number(info, AGGREGATORS).unwrap_or(self.aggregators).min(ranks),
            may_buffer: switch(info, BUFFERING).unwrap_or(self.may_buffer),
            buffering_of: [0, 1].map(buffering_of),
            striping: self.striping,
            is_local: self.is_local,
            sieving: switch(info, SIEVING).unwrap_or(self.sieving),
        }
    }

    /// Whether a collective access goes through aggregators; `None` if its regions decide.
    pub fn buffering(&self, writes: bool) -> Option<bool> {
        self.buffering_of[usize::from(writes)].or((!self.may_buffer).then_some(false))
    }

    pub fn describe(self, info: &Info) {
        let word = |on| if on { "enable" } else { "disable" };
        info.set(BUFFER_SIZE, &self.window.to_string());
        info.set(AGGREGATORS, &self.aggregators.to_string());
        info.set(BUFFERING, &self.may_buffer.to_string());
        for (key, writes) in BUFFERING_OF.into_iter().zip([false, true]) {
            info.set(key, self.buffering(writes).map_or("automatic", word));
        }
        info.set(SIEVING, word(self.sieving));
        if let Some(Striping { unit, factor }) = self.striping {
            info.set(STRIPING_UNIT, &unit.to_string());
            info.set(STRIPING_FACTOR, &factor.to_string());
        }
    }
}

fn number(info: &Info, key: &str) -> Option<usize> {
    info.get(key)?.trim().parse().ok().filter(|&number| number > 0)
}

/// What is asked for a new file. A factor of -1 means all servers, as it does to Lustre's own tools.
pub(super) fn striping(info: &Info) -> Option<Striping> {
    let all = info.get(STRIPING_FACTOR).filter(|text| text.trim() == "-1").map(|_| usize::MAX);
    let (unit, factor) = (number(info, STRIPING_UNIT), number(info, STRIPING_FACTOR).or(all));
    unit.or(factor).map(|_| Striping { unit: unit.unwrap_or(0), factor: factor.unwrap_or(0) })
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
