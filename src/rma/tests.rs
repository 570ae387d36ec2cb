use super::lock::{FairLock, LockKind, Ticket};
use super::region_tree::{NONE, Region, RegionTree};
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

#[test]
fn the_tree_of_regions_agrees_with_a_list() {
    const SLOTS: usize = 40;
    let (mut random, mut slots) = (fastrand::Rng::with_seed(2), [Region::default(); SLOTS]);
    let mut tree = RegionTree { slots: &mut slots, root: NONE };
    let (mut free, mut list): (Vec<_>, Vec<(usize, std::ops::Range<usize>)>) =
        ((NONE + 1..SLOTS).collect(), Vec::new());
    for _ in 0..20_000 {
        let (start, len) = (random.usize(1..60), random.usize(1..6));
        if random.u8(..3) == 0
            && let Some(slot) = free.pop()
        {
            tree.insert(slot, start..start + len);
            list.push((slot, start..start + len));
        } else {
            let last = list.iter().rposition(|(_, region)| region.start == start);
            let slot = last.map(|at| list.remove(at).0);
            assert_eq!(tree.remove(start), slot);
            free.extend(slot);
        }
        let probe = random.usize(..60);
        let is_attached = |byte| list.iter().any(|(_, region)| region.contains(&byte));
        assert_eq!(tree.covers(&(probe..probe + len)), (probe..probe + len).all(is_attached));
    }
}
