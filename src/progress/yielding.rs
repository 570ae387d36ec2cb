//! Giving the core away, and telling from how long that took whether anyone wanted it.

use super::state;
use crate::base::home_cpu;
use crate::base::lock;
use crate::transport;
use std::sync::LazyLock;
use std::time::{Duration, Instant};

/// The least that the kernel takes to switch to another process and back.
const TWO_SWITCHES: Duration = Duration::from_micros(1);
/// So many empty yields in a row mean that the core is ours for now, though the node is oversubscribed.
const EMPTY_YIELDS_TO_SPIN: u32 = 8;
/// A move to the home CPU costs about as much as a few yields.
const BUSY_YIELDS_PER_MOVE: u32 = 128;

/// It differs tenfold between machines, with their defences against speculation.
static SYSTEM_CALL: LazyLock<Duration> = LazyLock::new(|| {
    let time_one = |_| {
        let start = Instant::now();
        std::hint::black_box(rustix::process::getppid());
        start.elapsed()
    };
    (0..8).map(time_one).fold(Duration::MAX, Duration::min)
});

#[inline(always)]
pub fn owns_core() -> bool {
    !transport::is_oversubscribed() || state().empty_yields.get() >= EMPTY_YIELDS_TO_SPIN
}

/// Returns the time after the yield.
pub fn yield_core() -> Instant {
    let before = Instant::now();
    lock::unlocked(std::thread::yield_now);
    let after = Instant::now();
    if was_empty(after - before, *SYSTEM_CALL) {
        state().empty_yields.set(state().empty_yields.get().saturating_add(1));
    } else {
        state().empty_yields.set(0);
        state().busy_yields.set((state().busy_yields.get() + 1) % BUSY_YIELDS_PER_MOVE);
        if state().busy_yields.get() == 0 {
            home_cpu::go_home();
        }
    }
    after
}

/// Had another process run, there would have been its system call beside ours.
fn was_empty(took: Duration, system_call: Duration) -> bool {
    took < 2 * system_call + TWO_SWITCHES
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_yield_is_judged_by_what_a_system_call_costs() {
        let was_empty =
            |took, call| was_empty(Duration::from_nanos(took), Duration::from_nanos(call));
        assert!(was_empty(400, 100));
        assert!(!was_empty(1550, 100));
        assert!(was_empty(1550, 1100));
        assert!(!was_empty(5800, 1100));
    }
}
