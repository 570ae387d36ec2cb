//! Shared memory between the processes of one node.

mod block;
mod bounce;
mod control_block;
mod fastbox;
mod handover;
mod identity;
mod inbox;
mod interleave;
mod line;
mod outbox;
mod queue_lock;
mod ref_count;
mod reuse;
mod ring;
mod segment;
mod segments;
pub mod single_copy;
mod source;
mod split_copy;
mod start;
mod state;
mod stores;
mod wake;

pub use block::{Block, BlockAddress};
pub use handover::{FileServer, Handover, Ticket};
pub use inbox::{has_records, poll, take_next_from};
pub use interleave::{SHORTEST_IN_TWO_STREAMS, copy_in_two_streams};
pub use outbox::Outbox;
pub use segment::{Shared, create};
pub use segments::{attach, descriptor, is_attached, leave};
pub use split_copy::{Split, SplitId};
pub use start::open;
pub use stores::{Stores, copy_past_cache};
pub use wake::{Waiting, doorbell, is_waiting, wake};
