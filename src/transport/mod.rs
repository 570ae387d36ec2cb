//! Transports move records between processes and know nothing of MPI.
//!
//! Records from one process to another arrive in the order in which they were sent.

mod census;
mod link;
mod messages;
mod oversubscription;
mod peer;
mod record;
mod remote_memory;
mod shm;
mod start;
mod ucx;

pub use link::{Link, poll, take_next_from};
pub use messages::Messages;
pub use oversubscription::is_oversubscribed;
pub use peer::{Peer, PeerTable, Place, ProcessId};
pub use record::{Flow, Header, Record};
pub use remote_memory::{Atomic, RemoteMemory};
pub use shm::single_copy::{MOST_RANGES, Remote, begin_split_copy, help_split_copy};
pub use shm::{
    Block, BlockAddress, FileServer, Shared, Split, SplitId, Ticket, Waiting,
    attach as attach_segment, copy_past_cache, descriptor as segment_file, doorbell, doorbell_of,
    has_records, is_attached as is_segment_attached, is_waiting, leave as leave_segment, wake,
};
pub use shm::{NewChannel, NodeChannel, Post, RingReader, RingWriter, Stores, peek_first};
pub use start::start;
pub use ucx::{Accesses, Registration, RemoteRegion, connect, has_rdma, is_connected};
pub use ucx::{
    close, introduce, is_drained, is_up as is_network_up, own_address, release_peer,
    ring_on_arrival,
};
