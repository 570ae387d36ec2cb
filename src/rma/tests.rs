use super::lock::{FairLock, LockKind, Ticket};
use super::region_tree::{NONE, Node, RegionTree};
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
    const SLOTS: usize = 200;
    let (mut random, mut slots) = (fastrand::Rng::with_seed(2), vec![Node::default(); SLOTS]);
    let mut tree = RegionTree { slots: &mut slots, root: NONE };
    let (mut free, mut list) = (Vec::from_iter(NONE + 1..SLOTS), Vec::new());
    // Few addresses give many regions with one start, and many give gaps.
    for (addresses, most) in [(60, 10), (20, 400), (3000, 600), (60, 40)] {
        let mut is_filling = true;
        while is_filling || !list.is_empty() {
            let (mut start, len) = (random.usize(1..addresses), random.usize(1..9));
            if random.u8(..3) < 1 + u8::from(is_filling) {
                let fewest_left = free.len() - tree.slots_for_insertion();
                tree.insert(start..start + len, &mut free);
                assert!(free.len() >= fewest_left);
                list.push(start..start + len);
            } else {
                if random.u8(..8) > 0 && !list.is_empty() {
                    start = list[random.usize(..list.len())].start;
                }
                let last = list.iter().rposition(|region| region.start == start);
                assert_eq!(tree.remove(start, &mut free), last.map(|at| list.remove(at)).is_some());
            }
            is_filling &= list.len() < most;
            let probe = random.usize(..addresses);
            let is_attached = |byte| list.iter().any(|region| region.contains(&byte));
            assert_eq!(tree.covers(&(probe..probe + len)), (probe..probe + len).all(is_attached));
        }
        assert_eq!((tree.root, free.len()), (NONE, SLOTS - 1));
    }
}
