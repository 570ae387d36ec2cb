//! Fastboxes beside a ring.

use super::{blank_fastbox, check, leak, model, push, ring_of};
use crate::fastbox::{Fastboxes, Origin};
use crate::ring::Producer;
use crate::source::Source;
use loom::thread;

const LEN: usize = 8;

fn send(fastboxes: &Fastboxes, records_before: u32, number: u8) {
    assert!(fastboxes.any_held());
    fastboxes.send(records_before, (number, [number.into(), 7]), LEN, |out| out.fill(number));
}

#[test]
fn records_in_fastboxes_keep_their_places() {
    model(move || {
        let ring = ring_of(2);
        let buffers = &*leak([blank_fastbox(), blank_fastbox()]);
        let end = move |own: usize| {
            let fastboxes = &*leak(Fastboxes::default());
            // SAFETY: the buffers are blank and leaked, and each thread takes one end.
            unsafe {
                fastboxes.add(buffers[own], Origin::Ours);
                fastboxes.add(buffers[1 - own], Origin::Theirs);
            }
            fastboxes
        };
        let fastboxes = end(0);
        send(fastboxes, 0, 9);
        let sender = thread::spawn(move || {
            let (fastboxes, mut producer) = (end(1), Producer::default());
            let (record, origin) = fastboxes.peek(0).unwrap();
            check(record, 9, LEN);
            fastboxes.consume(origin, LEN);
            assert!(push(&ring, &mut producer, 1, LEN));
            send(fastboxes, producer.next_record(), 2);
            send(fastboxes, producer.next_record(), 3);
            assert!(push(&ring, &mut producer, 4, LEN));
        });
        let source = Source::new(ring, (), fastboxes);
        for number in 1..=4 {
            let (record, fastbox) = loop {
                match source.peek() {
                    Some(found) => break found,
                    None => thread::yield_now(),
                }
            };
            check(record, number, LEN);
            source.consume(fastbox, LEN, false);
        }
        sender.join().unwrap();
    });
}
