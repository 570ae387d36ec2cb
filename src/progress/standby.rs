//! Keeping threads that wait long out of the way of those that work.
//!
//! Of the threads that have waited long for transfers or messages, the latest keeps watch: it goes on
//! making progress for all. The others sleep on bells of their own, which only what they wait for rings.
//! The watch itself pauses while other threads make progress often enough.

use super::sleepers::Interest;
use super::stall::Stall;
use super::{Awaited, counters, executor, state};
use crate::base::doorbell::Doorbell;
use crate::base::lock;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// Handing the watch over wakes a thread, which must cost little beside the wait. It is below the
/// time for which a thread polls by default.
const LONG_WAIT: Duration = Duration::from_micros(400);
const PASSES_PER_LOOK: u32 = 16;
const FIRST_PAUSE: Duration = Duration::from_micros(50);
/// The most that a message waits after the last busy thread has left MPI.
const LONGEST_PAUSE: Duration = Duration::from_millis(1);
/// Other threads are busy if they make a pass this often.
const BUSY_INTERVAL: Duration = Duration::from_micros(20);

/// One wait's part in this, while the lock is on.
#[derive(Default)]
pub(super) struct Standby {
    passes: u32,
    stage: Stage,
}

#[derive(Default)]
enum Stage {
    #[default]
    New,
    Short(Instant),
    Long(Box<Sleeper>),
    /// Any event may end the wait, so it stays on the process's doorbell.
    General,
}

struct Sleeper {
    bell: Rc<Doorbell>,
    interest: Interest,
    /// The count of all threads' passes at the last look.
    passes_seen: u32,
}

/// A count that changes while any thread waits or polls.
pub fn passes() -> u32 {
    state().passes.get()
}

#[inline(always)]
pub(super) fn count_pass() {
    state().passes.set(state().passes.get().wrapping_add(1));
}

impl Standby {
    /// After a pass that has not ended the wait. Says whether the thread has slept.
    #[inline(never)]
    pub fn step_back(
        &mut self,
        done: &mut dyn FnMut() -> bool,
        awaited: &dyn Fn() -> Awaited,
    ) -> bool {
        self.passes = self.passes.wrapping_add(1);
        let looks = self.passes.is_multiple_of(PASSES_PER_LOOK);
        match &mut self.stage {
            Stage::Long(sleeper) if !sleeper.keeps_watch() => {
                sleeper.sleep(done, awaited);
                return true;
            }
            Stage::Long(sleeper) if looks => return sleeper.pause_while_others_work(done),
            Stage::New if looks => self.stage = Stage::Short(Instant::now()),
            Stage::Short(since) if looks && since.elapsed() >= LONG_WAIT => {
                self.stage = Sleeper::new(awaited()).map_or(Stage::General, Stage::Long);
            }
            _ => {}
        }
        false
    }
}

/// `None` unless transfers and messages alone can end the wait.
fn collect(awaited: Awaited, interest: &mut Interest) -> Option<()> {
    match awaited {
        Awaited::Request(request) => match request.acting().operation() {
            None => interest.transfers.push(request.acting().index()),
            Some(it) if it.ends_with_its_requests() => collect(it.awaited(), interest)?,
            Some(_) => return None,
        },
        Awaited::AnyOf(requests) => {
            requests.into_iter().try_for_each(|one| collect(Awaited::Request(one), interest))?;
        }
        Awaited::Message(pattern) => interest.pattern = Some(pattern),
        _ => return None,
    }
    Some(())
}

impl Sleeper {
    fn new(awaited: Awaited) -> Option<Box<Sleeper>> {
        let (bell, mut interest) = (Rc::default(), Interest::default());
        collect(awaited, &mut interest).filter(|()| !executor::is_library_thread())?;
        state().sleepers.borrow_mut().add(&bell, &interest);
        Some(Box::new(Sleeper { bell, interest, passes_seen: state().passes.get() }))
    }

    fn keeps_watch(&self) -> bool {
        state().sleepers.borrow().keeps_watch(&self.bell)
    }

    fn new_passes(&mut self) -> u32 {
        let passes = state().passes.get();
        passes.wrapping_sub(std::mem::replace(&mut self.passes_seen, passes))
    }

    fn sleep(&self, done: &mut dyn FnMut() -> bool, awaited: &dyn Fn() -> Awaited) {
        counters::SLEEPS.add(1);
        Stall { bell: &self.bell, armed: self.bell.arm_under_lock(), done, awaited }.sleep(None);
    }

    /// Says whether it paused.
    fn pause_while_others_work(&mut self, done: &mut dyn FnMut() -> bool) -> bool {
        if self.new_passes() < PASSES_PER_LOOK + PASSES_PER_LOOK / 4 {
            return false;
        }
        let mut pause = FIRST_PAUSE;
        loop {
            let armed = self.bell.arm_under_lock();
            lock::unlocked(|| self.bell.sleep(&armed, Some(pause)));
            let are_busy = BUSY_INTERVAL * self.new_passes() >= pause;
            if !are_busy || !self.keeps_watch() || done() {
                return true;
            }
            pause = LONGEST_PAUSE.min(2 * pause);
        }
    }
}

impl Drop for Sleeper {
    fn drop(&mut self) {
        state().sleepers.borrow_mut().remove(&self.bell, &self.interest);
    }
}
