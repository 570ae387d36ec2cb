//! Counts of what this process has done, which MPI_T shows as performance variables.

use super::state::{COUNTERS, state};

#[derive(Debug)]
pub struct Counter {
    pub name: &'static str,
    pub help: &'static str,
    index: usize,
}

impl Counter {
    #[inline(always)]
    pub fn add(&self, amount: usize) {
        self.add_in(0, amount);
    }

    /// For a thread that may hold only the lock of this VCI.
    #[inline(always)]
    pub fn add_in(&self, vci: usize, amount: usize) {
        state().vcis[vci].counts[self.index].update(|count| count.wrapping_add(amount as u64));
    }

    pub fn get(&self) -> u64 {
        state().vcis.iter().map(|vci| vci.counts[self.index].get()).fold(0, u64::wrapping_add)
    }
}

/// Changes whenever a record comes or goes.
pub fn traffic() -> u64 {
    RECORDS_RECEIVED.get() + RECORDS_SENT.get()
}

macro_rules! counters {
    ($($id:ident: $name:literal, $help:literal;)*) => {
        #[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        enum Index {
            $($id),*
        }
        $(
            #[doc = $help]
            pub const $id: Counter = Counter { name: $name, help: $help, index: Index::$id as usize };
        )*
        pub const ALL: &[&Counter] = &[$(&$id),*];
        const _: () = assert!(ALL.len() == COUNTERS);
    };
}

counters! {
    RECORDS_SENT: "records_sent", "Records sent, control records included";
    RECORDS_RECEIVED: "records_received", "Records received, control records included";
    RENDEZVOUS_SENDS: "rendezvous_sends", "Messages that waited for their receive before they moved";
    UNEXPECTED: "unexpected_messages", "Messages that arrived before their receive was posted";
    SINGLE_COPY_BYTES: "single_copy_bytes", "Bytes received straight from the sender's memory";
    STREAMED_BYTES: "streamed_bytes", "Bytes of long messages received in fragments";
    POLLS: "polls", "Times that a call looked for progress without waiting";
    SLEEPS: "sleeps", "Times that a waiting thread went to sleep";
}
