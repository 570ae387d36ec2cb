//! Shared memory between the processes of one node.

mod baton;
mod block;
mod handover;
mod inbox;
mod interleave;
mod line;
mod loan;
mod outbox;
mod ring;
mod segment;
mod segments;
pub mod single_copy;
mod spool;
mod stores;

pub use block::{Block, BlockAddress};
pub use handover::{FileServer, Handover, Ticket};
pub use inbox::{has_records, poll, take_next_from};
pub use interleave::{SHORTEST_IN_TWO_STREAMS, copy_in_two_streams};
pub use outbox::{MAX_PAYLOAD, Outbox};
pub use segment::{Shared, create};
pub use segments::{
    Waiting, attach, descriptor, doorbell, is_attached, is_waiting, leave, open, wake,
};
pub use stores::{Stores, copy_past_cache};
