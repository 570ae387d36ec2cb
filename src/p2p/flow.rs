//! Flow control: one bound on the memory that all senders' unexpected messages take here.
//!
//! Past the bound, a sender who has messages here is told to use rendezvous, the long ones
//! first, and so waits for their receives. Other MPIs buffer short messages without any bound, and
//! programs rely on that. So a bound that blocks the job is raised: at once if mpirun shows that every
//! rank is waiting, and slowly while this rank alone waits in vain, which proves nothing.

use super::connection::Connection;
use super::wire;
use crate::base::settings::UNEXPECTED_LIMIT;
use std::cell::Cell;
use std::time::{Duration, Instant};

/// Up to about here every other MPI sends eagerly on every transport.
const LONGEST_SHORT: usize = 8 << 10;
/// What a queue entry costs beside its payload, so that empty messages count too.
const ENTRY_BYTES: usize = 96;
/// The least by which the bound is raised, so that even a limit of 0 gives way.
const SMALLEST_STEP: usize = 1 << 20;
/// How often a waiting rank reconsiders the bound.
pub const TICK: Duration = Duration::from_millis(100);

/// Bytes of unexpected messages.
#[derive(Clone, Copy)]
struct Buffered {
    all: usize,
    short: usize,
}

impl Buffered {
    fn of_message(len: usize) -> Buffered {
        let all = len + ENTRY_BYTES;
        Buffered { all, short: if len <= LONGEST_SHORT { all } else { 0 } }
    }

    /// Messages shorter than this may still be buffered. Short ones keep a reserve of their own.
    fn admits_below(self, bound: usize) -> usize {
        if self.all <= bound {
            usize::MAX
        } else if self.short <= bound / 4 {
            LONGEST_SHORT + 1
        } else {
            0
        }
    }
}

pub struct FlowControl {
    buffered: Cell<Buffered>,
    /// The same measure of the RTSs that would have been eager messages but for the bound.
    held_back: Cell<Buffered>,
    /// What has been added to the setting. It stays, since a program that needed it will again.
    raised_by: Cell<usize>,
    /// How long this rank has waited in vain since a throttled sender last had a message received.
    stalled: Cell<Duration>,
    last_tick: Cell<Option<Instant>>,
}

fn add(sum: &Cell<Buffered>, len: usize) -> usize {
    let (before, one) = (sum.get(), Buffered::of_message(len));
    sum.set(Buffered { all: before.all + one.all, short: before.short + one.short });
    one.all
}

fn subtract(sum: &Cell<Buffered>, len: usize) -> usize {
    let (before, one) = (sum.get(), Buffered::of_message(len));
    sum.set(Buffered { all: before.all - one.all, short: before.short - one.short });
    one.all
}

fn tell(sender: &'static Connection, eager_below: usize) {
    if sender.eager_to_us_below.replace(eager_below) != eager_below {
        sender.post(wire::THROTTLE, [eager_below as u64, 0], &[]);
    }
}

impl FlowControl {
    pub const fn new() -> FlowControl {
        FlowControl {
            buffered: Cell::new(Buffered { all: 0, short: 0 }),
            held_back: Cell::new(Buffered { all: 0, short: 0 }),
            raised_by: Cell::new(0),
            stalled: Cell::new(Duration::ZERO),
            last_tick: Cell::new(None),
        }
    }

    fn bound(&self) -> usize {
        UNEXPECTED_LIMIT.get() + self.raised_by.get()
    }

    fn admits_below(&self, bound: usize) -> usize {
        self.buffered.get().admits_below(bound)
    }

    /// A sender with nothing else here is left alone, so that a flood slows no other exchange.
    pub fn note_buffered(&self, sender: &'static Connection, len: usize) {
        let before = sender.unexpected_bytes.get();
        sender.unexpected_bytes.set(before + add(&self.buffered, len));
        if before > 0 {
            tell(sender, self.admits_below(self.bound()).min(sender.eager_to_us_below.get()));
        }
    }

    pub fn note_received(&self, sender: &'static Connection, len: usize) {
        let left = sender.unexpected_bytes.get() - subtract(&self.buffered, len);
        sender.unexpected_bytes.set(left);
        if sender.eager_to_us_below.get() != usize::MAX {
            self.stalled.set(Duration::ZERO);
            let allowed = if left == 0 { usize::MAX } else { self.admits_below(self.bound() / 2) };
            tell(sender, allowed.max(sender.eager_to_us_below.get()));
        }
    }

    pub fn note_held_back(&self, len: usize) {
        add(&self.held_back, len);
    }

    /// The RTS was matched, withdrawn or admitted.
    pub fn forget_held_back(&self, len: usize) {
        subtract(&self.held_back, len);
    }

    #[inline(always)]
    pub fn holds_back_any(&self) -> bool {
        self.held_back.get().all > 0
    }

    pub fn has_room_for(&self, len: usize) -> bool {
        len < self.admits_below(self.bound())
    }

    /// An RTS that was held back is being buffered after all.
    pub fn admit(&self, sender: &'static Connection, len: usize) {
        self.forget_held_back(len);
        self.note_buffered(sender, len);
        tell(sender, self.admits_below(self.bound()));
    }

    /// For when every rank of the job is waiting.
    pub fn double_bound(&self) {
        let wanted = 2 * self.buffered.get().all.max(self.bound()).max(SMALLEST_STEP);
        self.raised_by.set(wanted - UNEXPECTED_LIMIT.get());
    }

    /// For a wait or a poll that found nothing while RTSs are held back. Says whether a tick has passed.
    pub fn note_stall(&self) -> bool {
        let now = Instant::now();
        let since_tick = self.last_tick.get().map_or(TICK, |last| now - last);
        if since_tick < TICK {
            return false;
        }
        self.last_tick.set(Some(now));
        // A longer gap was spent computing.
        self.stalled.set(self.stalled.get() + since_tick.min(2 * TICK));
        let steps = steps_after(self.stalled.get(), self.held_back.get().short > 0);
        let step = (UNEXPECTED_LIMIT.get() / 2).max(SMALLEST_STEP);
        self.raised_by.set(self.raised_by.get().max(steps.saturating_mul(step)));
        true
    }
}

/// Most stalls are a late rank, and then other MPIs buffer no long message at all.
fn steps_after(stalled: Duration, holds_back_short: bool) -> usize {
    let seconds = stalled.as_secs() as usize;
    if holds_back_short { seconds } else { (seconds / 4).isqrt() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_messages_are_held_back_before_short_ones() {
        let admits = |all, short| Buffered { all, short }.admits_below(1000);
        assert_eq!(admits(1000, 1000), usize::MAX);
        assert_eq!(admits(5000, 250), LONGEST_SHORT + 1);
        assert_eq!(admits(1001, 251), 0);
    }

    #[test]
    fn a_late_rank_raises_the_bound_for_long_messages_ever_more_slowly() {
        let steps = |seconds| steps_after(Duration::from_secs(seconds), false);
        assert_eq!([3, 4, 60, 3600].map(steps), [0, 1, 3, 30]);
    }
}
