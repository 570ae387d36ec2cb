//! Several senders in one receiver's shared queue.

use super::{leak, model, ring_of};
use crate::queue_lock::QueueLock;
use crate::ring::Position;
use loom::thread;

#[test]
fn senders_lose_no_record_and_claim_different_rings() {
    model(|| {
        let (queue, lock) = (ring_of(2), &*leak(QueueLock::default()));
        let claim_ring = move |sender: u8| {
            lock.try_with(|senders| {
                let label = (sender, [senders.rings_claimed.into(), 0]);
                assert!(queue.try_push(&mut senders.producer, label, 0, |_| ()));
                senders.rings_claimed += 1;
            })
        };
        let senders = [1, 2].map(|sender| (sender, thread::spawn(move || claim_ring(sender))));
        let (mut at, mut claims) = (Position::default(), Vec::new());
        let mut receive = || {
            while let Some(record) = queue.peek(at) {
                claims.push((record.kind, record.header[0]));
                queue.consume(&mut at, 0, false);
            }
        };
        receive();
        for (sender, claimed) in senders.map(|(sender, thread)| (sender, thread.join().unwrap())) {
            claimed.or_else(|| claim_ring(sender)).expect("the lock is free");
        }
        receive();
        assert!(claims == [(1, 0), (2, 1)] || claims == [(2, 0), (1, 1)], "{claims:?}");
    });
}
