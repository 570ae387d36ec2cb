//! What stands before a rank's lines, and the names of the files that they go to.

use crate::options::{Output, Tag};
use crate::wire::{RankId, Stream};
use std::ffi::CStr;
use std::time::Duration;

/// Whose output something is, and when it came.
pub struct Label<'a> {
    pub id: RankId,
    pub host: usize,
    pub host_name: &'a str,
    /// Since mpirun started.
    pub elapsed: Duration,
}

impl Label<'_> {
    pub fn tag(&self, settings: &Output, stream: Stream) -> String {
        let time = if settings.has_timestamps { local_time() } else { String::new() };
        let (job, rank, stream) = (self.id.job + 1, self.id.rank, stream.name());
        match &settings.tag {
            Some(Tag::OpenMpi) => format!("{time}[{job},{rank}]<{stream}>:"),
            Some(Tag::Hydra) => format!("{time}[{rank}] "),
            Some(Tag::Pattern(pattern)) => time + &self.expand(pattern),
            None if settings.has_timestamps => format!("{time}<{stream}>:"),
            None => time,
        }
    }

    /// Fills in one of Hydra's patterns.
    pub fn expand(&self, pattern: &str) -> String {
        let (mut text, mut rest) = (String::new(), pattern.chars());
        while let Some(next) = rest.next() {
            text += &match (next == '%').then(|| rest.next()).flatten() {
                Some('r') => self.id.rank.to_string(),
                Some('g') => self.id.job.to_string(),
                Some('p') => self.host.to_string(),
                Some('h') => self.host_name.into(),
                Some('t') => format!("{:.6}", self.elapsed.as_secs_f64()),
                _ => next.into(),
            };
        }
        text
    }
}

fn local_time() -> String {
    let mut text = [0u8; 26];
    // SAFETY: ctime_r writes at most 26 bytes.
    unsafe { libc::ctime_r(&libc::time(std::ptr::null_mut()), text.as_mut_ptr().cast()) };
    CStr::from_bytes_until_nul(&text).unwrap_or_default().to_string_lossy().trim_end().into()
}
