//! The info keys of windows (MPI 5.0, section 12.2.1).

use crate::object::Info;

struct Hint {
    key: &'static str,
    default: &'static str,
    admits: fn(&str) -> bool,
}

pub const NO_LOCKS: &str = "no_locks";
pub const NONCONTIGUOUS: &str = "alloc_shared_noncontig";
/// Open MPI's name for the promise that accumulates are of single elements.
pub const NETWORK_ATOMICS: &str = "acc_single_intrinsic";

const fn switch(key: &'static str) -> Hint {
    Hint { key, default: "false", admits: |value| matches!(value, "true" | "false") }
}

const HINTS: [Hint; 9] = [
    switch(NO_LOCKS),
    switch(NONCONTIGUOUS),
    switch(NETWORK_ATOMICS),
    switch("same_size"),
    switch("same_disp_unit"),
    Hint {
        key: "accumulate_ordering",
        default: "rar,raw,war,waw",
        admits: |value| {
            value == "none"
                || value.split(',').all(|order| matches!(order, "rar" | "raw" | "war" | "waw"))
        },
    },
    Hint {
        key: "accumulate_ops",
        default: "same_op_no_op",
        admits: |value| matches!(value, "same_op" | "same_op_no_op"),
    },
    Hint {
        key: "mpi_accumulate_granularity",
        default: "0",
        admits: |value| value.parse::<usize>().is_ok(),
    },
    Hint { key: "mpi_memory_alloc_kinds", default: "mpi,system", admits: |_| false },
];

pub struct Hints(Info);

impl Hints {
    pub fn new(given: Option<&Info>) -> Hints {
        let hints = Hints(Info::default());
        HINTS.iter().for_each(|hint| hints.0.set(hint.key, hint.default));
        hints.take(given, |_| true);
        hints
    }

    /// Like [`Hints::new`], but the layout of the memory and the kind of atomics are settled.
    pub fn update(&self, given: Option<&Info>) {
        self.take(given, |key| key != NONCONTIGUOUS && key != NETWORK_ATOMICS);
    }

    /// Unknown keys and values are ignored, as the standard asks.
    fn take(&self, given: Option<&Info>, may_change: fn(&str) -> bool) {
        for hint in HINTS.iter().filter(|hint| may_change(hint.key)) {
            let value = given.and_then(|info| info.get(hint.key));
            if let Some(value) = value.filter(|value| (hint.admits)(value.trim())) {
                self.0.set(hint.key, value.trim());
            }
        }
    }

    pub fn switch_off(&self, key: &str) {
        self.0.set(key, "false");
    }

    pub fn is_on(&self, key: &str) -> bool {
        self.0.get(key).is_some_and(|value| value == "true")
    }

    pub fn to_info(&self) -> Info {
        self.0.duplicate()
    }
}
