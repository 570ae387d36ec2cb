//! Transports move bytes between processes and know nothing of MPI.

mod peer;

pub use peer::{Peer, Place, ProcessId};
