//! Sleeping and waking.

use super::{leak, model, sleep_until};
use crate::doorbell::Doorbell;
use crate::sync::{AtomicBool, Ordering};
use loom::thread;

#[test]
fn one_thread_that_arms_does_not_hide_a_ring_from_another() {
    model(move || {
        let (bell, news) = &*leak((Doorbell::default(), AtomicBool::new(false)));
        let sleeper = thread::spawn(|| sleep_until(bell, || news.load(Ordering::Relaxed)));
        let other = thread::spawn(|| _ = bell.arm());
        news.store(true, Ordering::Relaxed);
        bell.ring();
        sleeper.join().unwrap();
        other.join().unwrap();
    });
}
