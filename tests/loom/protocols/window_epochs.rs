//! Post, start, complete and wait on a window that the origin maps.
//!
//! Their counters are private to each process, and go up when a message is served. So it is the
//! rings alone that order the two processes' loads and stores in the window.

use super::{Payload, leak, model, pop, push, ring_of};
use crate::ring::{Position, Producer};
use loom::thread;

#[test]
fn an_access_lies_between_the_post_and_the_wait() {
    const EPOCHS: [u8; 2] = [1, 2];
    model(|| {
        let (posts, completions, window) = (ring_of(2), ring_of(2), &*leak(Payload::default()));
        let origin = thread::spawn(move || {
            let (mut at, mut producer) = (Position::default(), Producer::default());
            for epoch in EPOCHS {
                while !pop(&posts, &mut at, epoch, 0) {
                    thread::yield_now();
                }
                window.write(10 * window.read());
                assert!(push(&completions, &mut producer, epoch, 0));
            }
        });
        let (mut at, mut producer) = (Position::default(), Producer::default());
        for epoch in EPOCHS {
            window.write(epoch);
            assert!(push(&posts, &mut producer, epoch, 0));
            while !pop(&completions, &mut at, epoch, 0) {
                thread::yield_now();
            }
            assert_eq!(window.read(), 10 * epoch);
        }
        origin.join().unwrap();
    });
}
