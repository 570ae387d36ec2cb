//! UCX between nodes. It is loaded only when a process first needs another node.
//!
//! Each record is a numbered active message. The data of long messages goes from buffer to buffer
//! under a UCX tag that the receiver chose after the match, by whatever protocol UCX finds best.

mod api;
mod card;
mod complaints;
mod config;
mod endpoint;
mod events;
mod farewell;
mod frame;
mod inbox;
mod network;
mod reconnect;
mod setup;
mod silence;
mod watcher;
mod worker;

pub use endpoint::{Endpoint, is_drained};
pub use frame::{FRAGMENT_LEN, MAX_PAYLOAD};
pub use inbox::poll;
pub use network::{Joining, close, excuse, introduce, is_up, own_address, ring_on_arrival};
