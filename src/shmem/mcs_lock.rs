//! The lock of Mellor-Crummey and Scott in two words of each PE. It is granted in order of arrival,
//! and a PE that waits looks only at its own memory.

/// In a PE's node: it holds the lock or waits for it.
const IN_QUEUE: u32 = 1 << 31;
/// Its predecessor has handed the lock over.
const GRANTED: u32 = 1 << 30;
/// Its successor's number plus one, or 0.
const SUCCESSOR: u32 = GRANTED - 1;

#[derive(Clone, Copy)]
pub enum Word {
    /// The number plus one of the last PE in the queue, or 0. One PE keeps it for all.
    Tail,
    Node(u32),
}

/// The words of one lock, all 0 while it is free. Each operation is atomic, is complete when it
/// returns, and gives the old value.
pub trait Words {
    fn me(&self) -> u32;
    fn swap(&self, word: Word, new: u32) -> u32;
    fn compare_swap(&self, word: Word, expected: u32, new: u32) -> u32;
    fn or(&self, word: Word, bits: u32) -> u32;
    /// Waits until this PE's node has one of `bits`, which the PE `from` will set if that is known.
    fn wait(&self, bits: u32, from: Option<u32>);
}

fn enter_queue(words: &impl Words) -> bool {
    words.compare_swap(Word::Node(words.me()), 0, IN_QUEUE) == 0
}

/// Says false if this PE has the lock already.
pub fn acquire(words: &impl Words) -> bool {
    if !enter_queue(words) {
        return false;
    }
    if let Some(predecessor) = words.swap(Word::Tail, words.me() + 1).checked_sub(1) {
        words.or(Word::Node(predecessor), words.me() + 1);
        words.wait(GRANTED, Some(predecessor));
    }
    true
}

pub fn try_acquire(words: &impl Words) -> bool {
    if !enter_queue(words) {
        return false;
    }
    let was_free = words.compare_swap(Word::Tail, 0, words.me() + 1) == 0;
    if !was_free {
        words.swap(Word::Node(words.me()), 0);
    }
    was_free
}

/// Says false if this PE does not have the lock.
pub fn release(words: &impl Words) -> bool {
    let (own, ticket) = (Word::Node(words.me()), words.me() + 1);
    let node = words.or(own, 0);
    if node & IN_QUEUE == 0 {
        return false;
    }
    if node & SUCCESSOR == 0 && words.compare_swap(Word::Tail, ticket, 0) != ticket {
        words.wait(SUCCESSOR, None);
    }
    if let Some(successor) = (words.swap(own, 0) & SUCCESSOR).checked_sub(1) {
        words.or(Word::Node(successor), GRANTED);
    }
    true
}
