use super::lock::{FairLock, LockKind, Ticket};
use std::collections::VecDeque;

#[test]
fn the_lock_admits_in_order_and_reports_waiters_even_as_its_counts_wrap() {
    let start = || (u64::MAX - (100 << 32) - 100).into();
    let lock = FairLock { requested: start(), released: start() };
    let (mut random, mut queue) = (fastrand::Rng::with_seed(1), VecDeque::<Ticket>::new());
    for _ in 0..20_000 {
        let readers = queue.iter().take_while(|ticket| ticket.kind == LockKind::Shared).count();
        let holders = readers.max(1).min(queue.len());
        for (place, &ticket) in queue.iter().enumerate() {
            assert_eq!(lock.admits(ticket), place < holders);
        }
        if queue.is_empty() || queue.len() < 8 && random.bool() {
            let kind = if random.u8(..3) == 0 { LockKind::Exclusive } else { LockKind::Shared };
            queue.push_back(lock.request(kind));
        } else {
            let waiting = queue.len() > holders;
            let leaver = queue.remove(random.usize(..holders)).unwrap();
            assert_eq!(lock.release(leaver.kind), waiting);
        }
    }
}
