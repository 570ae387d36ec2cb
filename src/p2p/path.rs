//! Which way a long message moves within a node.
//!
//! Fragments through the ring win when the two cores share a cache, and a single copy by the kernel
//! wins when they do not. A virtual machine hides which holds and changes it over time, so the
//! receiver times both for each sender and size, and now and then gives the loser another try.

use std::time::Instant;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Path {
    SingleCopy,
    Stream,
}

/// A trial lasts until the caches have forgotten the other path: about this many bytes.
const TRIAL_BYTES: usize = 1 << 20;
/// Trials of a path that is twice as slow cost 1 to 4%.
const TRIALS_PER_ROUND: u32 = 100;
/// A single copy has costs that the receiver's clock misses: the sender waits for an answer, the
/// receiver finds half the data in the other cache, and the sender its own buffer.
const SINGLE_COPY_HANDICAP: f32 = 1.25;
/// One class per doubling from 16 KiB; the last holds everything from 8 MiB.
const CLASSES: usize = 10;

#[derive(Clone, Copy, Default)]
struct Class {
    /// Nanoseconds per byte, by path; 0 before the first transfer.
    cost: [f32; 2],
    transfers: u32,
    trial: Option<Path>,
}

#[derive(Default)]
pub struct Chooser {
    classes: [Class; CLASSES],
    last_finish: Option<Instant>,
}

impl Chooser {
    fn class(&mut self, len: usize) -> &mut Class {
        &mut self.classes[((len >> 14).max(1).ilog2() as usize).min(CLASSES - 1)]
    }

    pub fn choose(&mut self, len: usize) -> Path {
        let class = self.class(len);
        let trial_len = (TRIAL_BYTES >> len.ilog2()).clamp(4, 16) as u32;
        let step = class.transfers % (TRIALS_PER_ROUND * trial_len);
        // A stream shows its speed only after a round or two of the bounce buffers.
        let warm_up = 4 * trial_len;
        // A few transfers would not repay a trial.
        let trial_start = 2 * warm_up;
        class.transfers = class.transfers.wrapping_add(1);
        let [single_copy, stream] = class.cost;
        let (best, other) = match single_copy == 0.0 || stream < SINGLE_COPY_HANDICAP * single_copy
        {
            true => (Path::Stream, Path::SingleCopy),
            false => (Path::SingleCopy, Path::Stream),
        };
        if step == trial_start {
            class.trial = Some(other);
            class.cost[other as usize] = 0.0;
        } else if step
            >= trial_start + if class.trial == Some(Path::Stream) { warm_up } else { trial_len }
        {
            class.trial = None;
        }
        class.trial.unwrap_or(best)
    }

    /// A transfer that waited behind others is timed from the end of the one before.
    pub fn record(&mut self, path: Path, len: usize, matched: Instant, finished: Instant) {
        let started = self.last_finish.replace(finished).map_or(matched, |last| last.max(matched));
        let sample = (finished - started).as_nanos().max(1) as f32 / len as f32;
        let cost = &mut self.class(len).cost[path as usize];
        // Noise only ever adds time, so good news counts at once and bad news slowly.
        *cost = if *cost == 0.0 || sample < *cost { sample } else { (*cost * 1.1).min(sample) };
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::time::Duration;

    #[test]
    fn the_choice_follows_whichever_path_is_faster_now() {
        let (mut chooser, mut now) = (Chooser::default(), Instant::now());
        for faster in [Path::Stream, Path::SingleCopy, Path::Stream] {
            let mut wins = 0;
            for _ in 0..4000 {
                let path = chooser.choose(1 << 20);
                let matched = now;
                now += Duration::from_micros(if path == faster { 50 } else { 150 });
                chooser.record(path, 1 << 20, matched, now);
                wins += u32::from(path == faster);
            }
            assert!(wins > 3500, "{faster:?} ran {wins} times");
        }
    }
}
