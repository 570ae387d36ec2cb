//! A sender that comes round to its bounce buffers again.

use super::{Payload, leak, model, pop_extent, push_extent, ring_of};
use crate::bounce::{BUFFER_BYTES, BounceBuffers, Room};
use crate::ref_count::RefCount;
use crate::ring::{Position, Producer};
use loom::thread;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[test]
fn a_buffer_is_not_overwritten_before_it_is_read() {
    static CAME_ROUND_TO: [AtomicBool; 2] = [const { AtomicBool::new(false) }; 2];
    model(|| {
        let (payloads, counts): &([Payload; 2], [RefCount; 2]) = leak(Default::default());
        // The rings never fill, so only the buffers hold the sender back.
        let (rings, mut producers) = ([ring_of(4), ring_of(4)], [Producer::default(); 2]);
        let mut buffers = Box::new(BounceBuffers::new());
        let mut send = |to: usize, value: u8| loop {
            let record = (&rings[to], producers[to].next_record());
            if let Room::At(extent) = buffers.reserve((0, counts), BUFFER_BYTES, record) {
                payloads[extent.buffer()].write(value);
                push_extent(&rings[to], &mut producers[to], extent);
                return extent.buffer();
            }
            thread::yield_now();
        };
        let receive = move |to: usize, mut at: Position, value: u8| {
            pop_extent(&rings[to], &mut at, |extent| {
                assert_eq!(payloads[extent.buffer()].read(), value)
            });
            at
        };
        assert_eq!([send(0, 1), send(1, 2)], [0, 1]);
        let receivers = [(0, 1), (1, 2)]
            .map(|(to, value)| thread::spawn(move || receive(to, Position::default(), value)));
        CAME_ROUND_TO[send(1, 3)].store(true, Relaxed);
        let [_, at] = receivers.map(|receiver| receiver.join().unwrap());
        receive(1, at, 3);
    });
    assert!(
        CAME_ROUND_TO.iter().all(|buffer| buffer.load(Relaxed)),
        "a slow receiver is passed over"
    );
}
