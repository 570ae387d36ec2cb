//! The environment variables of the specification.

use crate::base::report;
use crate::{Result, error};
use std::fmt::Display;

const DEFAULT_HEAP_BYTES: usize = 1 << 30;
const VERSION: &str = concat!("OpenSHMEM 1.6, Stride MPI ", env!("CARGO_PKG_VERSION"));

/// The name and value of the variable that is set. The deprecated prefix gives way.
fn variable(suffix: &str) -> Option<(String, String)> {
    ["SHMEM_", "SMA_"].into_iter().find_map(|prefix| {
        let name = format!("{prefix}{suffix}");
        std::env::var_os(&name).map(|value| (name, value.to_string_lossy().into()))
    })
}

/// A number that may have a fraction and a multiplier, after which anything may follow.
fn parse_size(text: &str) -> Option<usize> {
    let text = text.trim();
    let (number, power) = match text.find(|letter| "kmgtKMGT".contains(letter)) {
        Some(at) => (&text[..at], 1 + "kmgt".find(&text[at..=at].to_lowercase())?),
        None => (text, 0),
    };
    let bytes = (number.trim_end().parse::<f64>().ok()? * 1024_f64.powi(power as i32)).ceil();
    (0.0..2_f64.powi(62)).contains(&bytes).then_some(bytes as usize)
}

pub fn heap_bytes() -> Result<usize> {
    // The second is Open MPI's name.
    let Some((name, text)) = variable("SYMMETRIC_SIZE").or(variable("SYMMETRIC_HEAP_SIZE")) else {
        return Ok(DEFAULT_HEAP_BYTES);
    };
    parse_size(&text).ok_or_else(|| {
        error!(Arg, "{name}={text:?} is not a size")
            .with_hint("it takes a number of bytes with an optional k, m, g or t, such as 1.5g")
    })
}

/// Prints what the variables ask for at start-up.
pub fn announce(heap_bytes: usize) {
    let wants_info = variable("INFO").is_some();
    if wants_info || variable("VERSION").is_some() {
        report::line(VERSION);
    }
    if wants_info {
        report::line(format_args!(
            "  SHMEM_SYMMETRIC_SIZE  Bytes of each PE's heap, with an optional k, m, g or t: {heap_bytes}\n  \
               SHMEM_VERSION         If set, prints the version at start-up\n  \
               SHMEM_INFO            If set, prints this text\n  \
               SHMEM_DEBUG           If set, says where symmetric memory lies and why a routine returned a failure"
        ));
    }
}

pub fn debug(text: impl Display) {
    if variable("DEBUG").is_some() {
        report::say(text);
    }
}

#[cfg(test)]
mod tests {
    use super::parse_size;

    #[test]
    fn sizes_are_read_as_the_specification_says() {
        for (text, bytes) in
            [("20m", 20 << 20), ("3.1M", 3_250_586), ("20kk", 20 << 10), (".5m", 1 << 19), ("0", 0)]
        {
            assert_eq!(parse_size(text), Some(bytes), "{text}");
        }
        for text in ["", "m", "-1", "nan", "inf", "12x", "1e30t", "é"] {
            assert_eq!(parse_size(text), None, "{text}");
        }
    }
}
