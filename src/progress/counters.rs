//! Counts of what this process has done, which MPI_T shows as performance variables.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

#[derive(Debug)]
pub struct Counter {
    pub name: &'static str,
    pub help: &'static str,
    value: AtomicU64,
}

impl Counter {
    /// Writers hold the engine's lock, so this needs no atomic addition.
    #[inline(always)]
    pub fn add(&self, amount: usize) {
        self.value.store(self.get().wrapping_add(amount as u64), Relaxed);
    }

    #[inline(always)]
    pub fn get(&self) -> u64 {
        self.value.load(Relaxed)
    }
}

macro_rules! counters {
    ($($id:ident: $name:literal, $help:literal;)*) => {
        $(
            #[doc = $help]
            pub static $id: Counter = Counter { name: $name, help: $help, value: AtomicU64::new(0) };
        )*
        pub static ALL: &[&Counter] = &[$(&$id),*];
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
