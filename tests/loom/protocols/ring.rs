//! A ring, and waiting at either end of it.

use super::{check, leak, model, pop, push, ring_of, sleep_until};
use crate::doorbell::Doorbell;
use crate::ring::{Position, Producer};
use crate::source::Source;
use loom::thread;

#[test]
fn records_arrive_whole_and_in_order_across_the_wrap() {
    // The third long payload skips the end of the area.
    const LENS: [usize; 4] = [64, 8, 128, 100];
    model(|| {
        let ring = ring_of(2);
        let producer = thread::spawn(move || {
            let mut producer = Producer::default();
            for (number, len) in (1..).zip(LENS) {
                while !push(&ring, &mut producer, number, len) {
                    thread::yield_now();
                }
            }
        });
        let mut at = Position::default();
        for (number, len) in (1..).zip(LENS) {
            while !pop(&ring, &mut at, number, len) {
                thread::yield_now();
            }
        }
        producer.join().unwrap();
    });
}

#[test]
fn neither_end_of_a_full_ring_sleeps_for_ever() {
    model(|| {
        let ring = ring_of(1);
        let [sender, receiver] = &*leak([Doorbell::default(), Doorbell::default()]);
        let producer = thread::spawn(move || {
            let mut producer = Producer::default();
            for number in 1..=2 {
                ring.set_producer_waits(true);
                sleep_until(sender, || push(&ring, &mut producer, number, 8));
                ring.set_producer_waits(false);
                receiver.ring();
            }
        });
        let source = Source::new(ring, (), leak(Default::default()));
        for number in 1..=2 {
            sleep_until(receiver, || {
                source.peek().map(|(record, _)| check(record, number, 8)).is_some()
            });
            if source.consume(None, 8, false) {
                sender.ring();
            }
        }
        producer.join().unwrap();
    });
}
