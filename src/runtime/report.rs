//! Messages to the user on standard error.

use std::fmt::Display;
use std::io::Write;
use std::sync::OnceLock;

static WORLD_RANK: OnceLock<usize> = OnceLock::new();

/// From now on messages name this rank.
pub fn set_rank(rank: usize) {
    WORLD_RANK.get_or_init(|| rank);
}

/// Prints `text` and a newline in one write, so that lines of different ranks do not mix.
pub fn line(text: impl Display) {
    // With standard error closed there is nobody to tell.
    let _ = std::io::stderr().write_all(format!("{text}\n").as_bytes());
}

/// Prints `stride: rank N: text`.
pub fn say(text: impl Display) {
    match WORLD_RANK.get() {
        Some(rank) => line(format_args!("stride: rank {rank}: {text}")),
        None => line(format_args!("stride: {text}")),
    }
}
