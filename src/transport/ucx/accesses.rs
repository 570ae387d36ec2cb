//! How far the accesses to one peer's memory have come. UCX may end them in any order.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;

/// It counts only those that did not end at once.
#[derive(Default)]
pub struct Accesses {
    begun: Cell<u64>,
    ended: Cell<u64>,
    early: RefCell<BTreeSet<u64>>,
}

impl Accesses {
    pub fn begun(&self) -> u64 {
        self.begun.get()
    }

    /// The first so many have all ended.
    pub fn ended(&self) -> u64 {
        self.ended.get()
    }

    /// The access has the number that [`Accesses::begun`] gave before.
    pub(super) fn note_begun(&self) {
        self.begun.update(|count| count + 1);
    }

    pub(super) fn note_ended(&self, number: u64) {
        let mut early = self.early.borrow_mut();
        if number != self.ended.get() {
            early.insert(number);
            return;
        }
        self.ended.set(number + 1);
        while early.remove(&self.ended.get()) {
            self.ended.update(|count| count + 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_access_counts_as_ended_only_when_all_before_it_have() {
        let accesses = Accesses::default();
        let ended = [2, 0, 4, 1, 3].map(|number| {
            accesses.note_ended(number);
            accesses.ended()
        });
        assert_eq!(ended, [0, 1, 1, 3, 5]);
    }
}
