//! Runs the real protocols of shared memory under every interleaving and reordering that loom models.
//! A lost wake-up shows as a deadlock, and a missing acquire or release as a data race.

#![allow(dead_code, reason = "the sources hold more than their protocols")]

#[path = "../../src/transport/shm/bounce.rs"]
mod bounce;
#[path = "../../src/base/doorbell.rs"]
mod doorbell;
#[path = "../../src/transport/shm/fastbox.rs"]
mod fastbox;
#[path = "../../src/transport/shm/identity.rs"]
mod identity;
#[path = "../../src/transport/shm/line.rs"]
mod line;
#[path = "../../src/transport/shm/offers.rs"]
mod offers;
#[path = "../../src/transport/shm/queue_lock.rs"]
mod queue_lock;
#[path = "../../src/transport/record.rs"]
mod record;
#[path = "../../src/transport/shm/ref_count.rs"]
mod ref_count;
#[path = "../../src/transport/shm/reuse.rs"]
mod reuse;
#[path = "../../src/transport/shm/ring.rs"]
mod ring;
#[path = "../../src/transport/shm/slots.rs"]
mod slots;
#[path = "../../src/transport/shm/source.rs"]
mod source;
#[path = "../../src/transport/shm/split_copy.rs"]
mod split_copy;

mod protocols;
mod sync;

mod base {
    pub(crate) use crate::sync;
}
mod transport {
    pub use crate::record::{Header, Record};
    pub type Peer = ();
}
