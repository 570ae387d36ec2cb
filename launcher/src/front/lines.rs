//! Merges many streams into one, so that their lines never mix, whatever their length.
//!
//! Whole lines pass at once. An unfinished one is shown after a moment, in case it is a prompt, and
//! the others then wait for its end. If that does not come, it is ended for them.

use crate::wire::{CHUNK, RankId, Stream};
use std::time::{Duration, Instant};

/// How long an unfinished line waits before it is shown.
const PROMPT_DELAY: Duration = Duration::from_millis(100);
/// How long others wait for an unfinished line that grows by less than [`BRISK_BYTES`].
const PATIENCE: Duration = Duration::from_secs(2);
const BRISK_BYTES: usize = 4096;

/// A rank's stream, or with `None` mpirun's own messages.
pub type Origin = Option<(RankId, Stream)>;

pub struct Piece {
    pub origin: Origin,
    pub text: Vec<u8>,
    /// How much of the origin's own output the text holds.
    pub consumed: usize,
}

#[derive(Default)]
pub struct Merger {
    waiting: Vec<Pending>,
    open: Option<OpenLine>,
}

struct Pending {
    origin: Origin,
    tag: String,
    data: Vec<u8>,
    since: Instant,
    ended: bool,
}

struct OpenLine {
    origin: Origin,
    ended: bool,
    /// Since when others have waited for it, and how much it has grown since.
    awaited: Option<Instant>,
    growth: usize,
}

impl Pending {
    fn whole_lines(&self) -> usize {
        self.data.iter().rposition(|&byte| byte == b'\n').map_or(0, |last| last + 1)
    }

    fn is_ripe(&self, now: Instant) -> bool {
        self.ended || self.data.len() >= CHUNK || now >= self.since + PROMPT_DELAY
    }

    fn take(&mut self, length: usize, continues: bool, now: Instant) -> Piece {
        let mut text = Vec::with_capacity(length);
        if self.tag.is_empty() {
            text.extend_from_slice(&self.data[..length]);
        } else {
            let lines = self.data[..length].split_inclusive(|&byte| byte == b'\n');
            for (index, line) in lines.enumerate() {
                let tag = if continues && index == 0 { "" } else { &self.tag };
                text.extend_from_slice(tag.as_bytes());
                text.extend_from_slice(line);
            }
        }
        self.data.drain(..length);
        self.since = now;
        Piece { origin: self.origin, text, consumed: length }
    }
}

impl Merger {
    /// Takes more of a stream; no data means its end.
    pub fn push(&mut self, origin: Origin, tag: String, data: Vec<u8>, now: Instant) {
        let ended = data.is_empty();
        match self.waiting.iter_mut().find(|pending| pending.origin == origin) {
            Some(pending) => {
                pending.data.extend(data);
                pending.ended = ended;
            }
            None => self.waiting.push(Pending { origin, tag, data, since: now, ended }),
        }
    }

    pub fn is_idle(&self) -> bool {
        self.waiting.is_empty() && self.open.is_none()
    }

    /// Says that no stream will bring more.
    pub fn end_all(&mut self) {
        self.waiting.iter_mut().for_each(|pending| pending.ended = true);
        self.open.iter_mut().for_each(|open| open.ended = true);
    }

    /// Says that the open line may be held up by our own reader, which is not its fault.
    pub fn excuse_delay(&mut self) {
        self.open.iter_mut().for_each(|open| open.awaited = None);
    }

    /// When [`Merger::pump`] may have more, with no further input.
    pub fn deadline(&self) -> Option<Instant> {
        let awaited = self.open.as_ref().and_then(|open| open.awaited);
        let first_ripe = || self.waiting.iter().map(|it| it.since + PROMPT_DELAY).min();
        awaited.map(|since| since + PATIENCE).or_else(first_ripe)
    }

    /// What can be written now.
    pub fn pump(&mut self, now: Instant) -> Vec<Piece> {
        let mut pieces = Vec::new();
        while self.close_line(now, &mut pieces) {
            for pending in &mut self.waiting {
                let length = pending.whole_lines();
                pieces.extend((length > 0).then(|| pending.take(length, false, now)));
            }
            self.waiting.retain(|pending| !pending.data.is_empty());
            let Some(index) = self.waiting.iter().position(|it| it.is_ripe(now)) else { break };
            let mut pending = self.waiting.remove(index);
            pieces.push(pending.take(pending.data.len(), false, now));
            let Pending { origin, ended, .. } = pending;
            self.open = Some(OpenLine { origin, ended, awaited: None, growth: 0 });
        }
        pieces
    }

    /// Carries the open line on, and says whether the output now stands at the start of a line.
    fn close_line(&mut self, now: Instant, pieces: &mut Vec<Piece>) -> bool {
        let Some(open) = &mut self.open else { return true };
        if let Some(pending) = self.waiting.iter_mut().find(|it| it.origin == open.origin) {
            let whole = pending.whole_lines();
            if whole > 0 {
                pieces.push(pending.take(whole, true, now));
                self.open = None;
                return true;
            }
            open.ended |= pending.ended;
            open.growth += pending.data.len();
            pieces.push(pending.take(pending.data.len(), true, now));
        }
        self.waiting.retain(|pending| !pending.data.is_empty());
        if !self.waiting.iter().any(|it| it.is_ripe(now) || it.whole_lines() > 0) {
            return false;
        }
        if open.awaited.is_none() || open.growth >= BRISK_BYTES {
            (open.awaited, open.growth) = (Some(now), 0);
        }
        if !open.ended && open.awaited.is_some_and(|since| now < since + PATIENCE) {
            return false;
        }
        pieces.push(Piece { origin: None, text: b"\n".into(), consumed: 0 });
        self.open = None;
        true
    }
}
