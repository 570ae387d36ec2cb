//! Runs the real lock of OpenSHMEM under every interleaving and reordering that loom models.

#[path = "../../src/shmem/mcs_lock.rs"]
mod mcs_lock;

use loom::cell::Cell;
use loom::sync::atomic::AtomicU32;
use loom::sync::atomic::Ordering::{Acquire, SeqCst};
use loom::thread;
use mcs_lock::{Word, Words, acquire, release, try_acquire};

#[derive(Default)]
struct Memory {
    tail: AtomicU32,
    nodes: [AtomicU32; 2],
    guarded: Cell<u32>,
}

struct Pe(&'static Memory, u32);

impl Pe {
    fn word(&self, word: Word) -> &AtomicU32 {
        if let Word::Node(pe) = word { &self.0.nodes[pe as usize] } else { &self.0.tail }
    }

    fn count_and_release(&self) {
        self.0.guarded.set(self.0.guarded.get() + 1);
        assert!(release(self));
    }
}

impl Words for Pe {
    fn me(&self) -> u32 {
        self.1
    }

    fn swap(&self, word: Word, new: u32) -> u32 {
        self.word(word).swap(new, SeqCst)
    }

    fn compare_swap(&self, word: Word, expected: u32, new: u32) -> u32 {
        self.word(word).compare_exchange(expected, new, SeqCst, SeqCst).unwrap_or_else(|old| old)
    }

    fn or(&self, word: Word, bits: u32) -> u32 {
        self.word(word).fetch_or(bits, SeqCst)
    }

    fn wait(&self, bits: u32, _: Option<u32>) {
        while self.word(Word::Node(self.1)).load(Acquire) & bits == 0 {
            thread::yield_now();
        }
    }
}

#[test]
fn holders_follow_each_other_and_leave_the_words_at_zero() {
    for only_tries in [false, true] {
        let mut builder = loom::model::Builder::new();
        builder.preemption_bound = Some(3);
        builder.check(move || {
            let memory: &Memory = Box::leak(Box::default());
            let other = thread::spawn(move || {
                let pe = Pe(memory, 1);
                let holds = if only_tries { try_acquire(&pe) } else { acquire(&pe) };
                holds.then(|| pe.count_and_release()).is_some()
            });
            for _ in 0..2 {
                assert!(acquire(&Pe(memory, 0)));
                Pe(memory, 0).count_and_release();
            }
            let held = other.join().unwrap();
            assert!(held || only_tries);
            assert_eq!(memory.guarded.get(), 2 + u32::from(held));
            assert!(memory.nodes.iter().chain([&memory.tail]).all(|word| word.load(SeqCst) == 0));
        });
    }
}
