//! What origins on other nodes do with puts and gets, while the CPUs of the node use the same words.

use crate::claims::{self, RemoteLock, Sighting};
use crate::key_table::{self, Entry, Reading};
use crate::lock::{FairLock, LockKind};
use crate::{Result, leak, model};
use loom::cell::UnsafeCell;
use loom::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use loom::sync::atomic::{AtomicU64, fence};
use loom::thread;

/// Origins 0 and 8 have a word each, since loom has no stores of a part of one.
#[derive(Default)]
struct Target {
    lock: FairLock,
    claims: [AtomicU64; 2],
    data: UnsafeCell<u32>,
}

// SAFETY: loom reports any access to the data that the lock does not order.
unsafe impl Sync for Target {}

impl RemoteLock for Target {
    fn write_claim(&self, origin: usize, claim: u8) -> Result<()> {
        self.claims[origin / 8].store(u64::from_ne_bytes([claim, 0, 0, 0, 0, 0, 0, 0]), Release);
        // The flush.
        fence(SeqCst);
        Ok(())
    }

    fn read(&self) -> Result<Sighting> {
        let (requested, released) = (&self.lock.requested, &self.lock.released);
        Ok(Sighting {
            requested: requested.load(Acquire),
            released: released.load(Acquire),
            claims: self.claims.iter().map(|word| word.load(Acquire)).collect(),
        })
    }
}

impl Target {
    fn access(&self, kind: LockKind) {
        match kind {
            LockKind::Exclusive => self.data.with_mut(|_| ()),
            LockKind::Shared => self.data.with(|_| ()),
        }
    }

    /// Says whether it would wake the node's ranks.
    fn visit(&self, origin: usize, kind: LockKind) -> bool {
        if self.claim(origin, kind).unwrap() {
            self.access(kind);
        }
        self.withdraw(origin, kind).unwrap()
    }
}

const CONFLICTS: [(LockKind, LockKind); 3] = [
    (LockKind::Exclusive, LockKind::Exclusive),
    (LockKind::Exclusive, LockKind::Shared),
    (LockKind::Shared, LockKind::Exclusive),
];

#[test]
fn a_claim_and_a_ticket_exclude_each_other_and_the_waiter_is_woken() {
    for (claimed, drawn) in CONFLICTS {
        model(move || {
            let target = leak(Target::default());
            let origin = thread::spawn(move || target.visit(0, claimed));
            let ticket = target.lock.request(drawn);
            let is_admitted = target.lock.admits(ticket) && claims::admit(&target.claims, drawn);
            if is_admitted {
                target.access(drawn);
                target.lock.release(drawn);
            }
            assert!(origin.join().unwrap() || is_admitted, "the waiter would sleep for ever");
        });
    }
}

#[test]
fn two_claims_exclude_each_other() {
    for (first, second) in CONFLICTS {
        model(move || {
            let target = leak(Target::default());
            let other = thread::spawn(move || target.visit(0, first));
            target.visit(8, second);
            other.join().unwrap();
        });
    }
}

#[test]
fn an_entry_of_the_key_table_is_read_whole_or_not_at_all() {
    model(|| {
        let table: &[AtomicU64] =
            (0..1 + key_table::ENTRY_WORDS).map(|_| AtomicU64::new(0)).collect::<Vec<_>>().leak();
        let entry = |number: u8| Entry::new(number.into(), 1, &[number]).unwrap();
        key_table::write(table, 0, entry(1));
        let owner = thread::spawn(move || key_table::write(table, 0, entry(5)));
        // The version, the addresses and the key's first word are enough, and keep the model small.
        let get = |first: usize, into: &mut [u64]| {
            into.iter_mut().zip(&table[first..4]).for_each(|(to, from)| *to = from.load(Relaxed));
            fence(Acquire);
            Ok(())
        };
        if let Reading::Changed(version, entries) = key_table::read(0, get).unwrap() {
            let wanted = if version == 2 { 1 } else { 5 };
            let [entry] = entries[..] else { panic!("the entry is missing") };
            assert_eq!(
                (entry.start, entry.end, entry.key()[0].into()),
                (wanted, wanted + 1, wanted)
            );
        }
        owner.join().unwrap();
    });
}
