//! The lock of `MPI_Win_lock`, and the guard of accumulates.

use crate::lock::LockKind::{self, Exclusive, Shared};
use crate::lock::{FairLock, Guard};
use crate::{leak, model};
use loom::cell::Cell;
use loom::thread;

/// Loom orders a `SeqCst` load only after `SeqCst` stores, which a word's first value is not.
fn used_lock() -> &'static FairLock {
    let lock = leak(FairLock::default());
    lock.request(Exclusive);
    lock.release(Exclusive);
    lock
}

fn epoch(lock: &FairLock, kind: LockKind, window: &Cell<u32>) {
    let ticket = lock.request(kind);
    while !lock.admits(ticket) {
        thread::yield_now();
    }
    let seen = window.get();
    if kind == Exclusive {
        window.set(seen + 1);
    }
    lock.release(kind);
}

#[test]
fn an_exclusive_epoch_is_ordered_with_every_other() {
    for (kind, writers) in [(Exclusive, 2), (Shared, 1)] {
        model(move || {
            let (lock, window) = (used_lock(), leak(Cell::new(0)));
            let other = thread::spawn(move || epoch(lock, kind, window));
            epoch(lock, Exclusive, window);
            other.join().unwrap();
            assert_eq!(window.get(), writers);
        });
    }
}

#[test]
fn a_writer_follows_both_of_two_readers() {
    model(|| {
        let (lock, window) = (used_lock(), leak(Cell::new(0)));
        let readers = [lock.request(Shared), lock.request(Shared)].map(|ticket| {
            thread::spawn(move || {
                assert!(lock.admits(ticket));
                assert_eq!(window.get(), 0);
                lock.release(Shared);
            })
        });
        epoch(lock, Exclusive, window);
        readers.into_iter().for_each(|reader| reader.join().unwrap());
    });
}

/// Otherwise the waiter would fall asleep, and nobody would wake it.
#[test]
fn a_release_reports_the_waiter_that_missed_it() {
    for (held, wanted) in [(Exclusive, Exclusive), (Exclusive, Shared), (Shared, Exclusive)] {
        model(move || {
            let lock = used_lock();
            lock.request(held);
            let waiter = thread::spawn(move || lock.admits(lock.request(wanted)));
            let wakes = lock.release(held);
            assert!(waiter.join().unwrap() || wakes);
        });
    }
}

#[test]
fn accumulates_under_the_guard_lose_nothing() {
    model(|| {
        let (guard, sum) = (leak(Guard::default()), leak(Cell::new(0)));
        let add = move || guard.hold(|| sum.set(sum.get() + 1));
        let other = thread::spawn(add);
        add();
        other.join().unwrap();
        assert_eq!(sum.get(), 2);
    });
}
