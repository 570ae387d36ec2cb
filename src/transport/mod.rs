//! Transports move records between processes and know nothing of MPI.
//!
//! Records from one process to another arrive in the order in which they were sent.

mod link;
mod peer;
mod record;
pub mod shm;
mod start;
mod ucx;

pub use link::{Link, poll};
pub use peer::{Peer, PeerTable, Place, ProcessId};
pub use record::{Flow, Header, Record};
pub use shm::wake;
pub use start::{is_crowded, start};
pub use ucx::{
    close, excuse, introduce, is_drained, is_up as is_network_up, own_address, ring_on_arrival,
};
