//! The profile's clock: the processor's counter, whose rate is learnt from the system's clock as the
//! job runs. That clock costs several times as much, above all after a switch of process.

use std::time::{Duration, Instant};

#[inline(always)]
pub fn now() -> u64 {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has the instruction.
    let ticks = unsafe { std::arch::x86_64::_rdtsc() };
    #[cfg(not(target_arch = "x86_64"))]
    let ticks = {
        static ORIGIN: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);
        ORIGIN.elapsed().as_nanos() as u64
    };
    ticks
}

/// A thread may have moved to a core whose counter lags.
#[inline(always)]
pub fn since(start: u64) -> u64 {
    now().saturating_sub(start)
}

pub struct Rate {
    origin: (Instant, u64),
    nanoseconds_per_tick: f64,
}

impl Rate {
    pub fn new() -> Rate {
        Rate { origin: (Instant::now(), now()), nanoseconds_per_tick: 0.0 }
    }

    /// Measures it over all the time so far, which it returns.
    pub fn update(&mut self) -> Duration {
        let (ticks, elapsed) = (since(self.origin.1), self.origin.0.elapsed());
        self.nanoseconds_per_tick = elapsed.as_nanos() as f64 / ticks.max(1) as f64;
        elapsed
    }

    pub fn duration(&self, ticks: u64) -> Duration {
        Duration::from_nanos((ticks as f64 * self.nanoseconds_per_tick) as u64)
    }
}
