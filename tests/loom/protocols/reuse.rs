//! A receiver that sends on from the bounce buffer that it has read, while the owner wants it back.

use super::{Payload, leak, model, pop_extent, push_extent, ring_of};
use crate::bounce::{BUFFER_BYTES, BounceBuffers, Extent, Room};
use crate::ref_count::RefCount;
use crate::reuse::Reusable;
use crate::ring::{Position, Producer, Ring};
use loom::thread;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

#[test]
fn a_buffer_is_either_reused_or_taken_back() {
    static WAS_REUSED: [AtomicBool; 2] = [const { AtomicBool::new(false) }; 2];
    model(|| {
        let (payload, counts): &(Payload, [RefCount; 1]) = leak(Default::default());
        let count_of = |extent: &Extent| &counts[extent.buffer()];
        let receive = move |ring: Ring, value: u8| {
            let mut reusable = Reusable::new();
            pop_extent(&ring, &mut Position::default(), |extent| {
                assert_eq!(payload.read(), value);
                reusable.add(extent, count_of);
            });
            reusable
        };
        let (ring, mut producer) = (ring_of(4), Producer::default());
        let mut buffers = Box::new(BounceBuffers::new());
        let mut send = |value: u8| loop {
            let record = (&ring, producer.next_record());
            if let Room::At(extent) = buffers.reserve((0, counts), BUFFER_BYTES, record) {
                payload.write(value);
                return push_extent(&ring, &mut producer, extent);
            }
            thread::yield_now();
        };
        send(1);
        let relay = thread::spawn(move || {
            let extent = receive(ring, 1).take(BUFFER_BYTES, count_of);
            WAS_REUSED[usize::from(extent.is_some())].store(true, Relaxed);
            let Some(extent) = extent else { return };
            let onward = ring_of(4);
            payload.write(2);
            push_extent(&onward, &mut Producer::default(), extent);
            thread::spawn(move || drop(receive(onward, 2))).join().unwrap();
        });
        send(3);
        relay.join().unwrap();
        assert_eq!(payload.read(), 3);
    });
    assert!(WAS_REUSED.iter().all(|outcome| outcome.load(Relaxed)), "either side can win");
}
