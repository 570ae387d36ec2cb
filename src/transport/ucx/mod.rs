//! UCX between nodes. It is loaded only when a process first needs another node.
//!
//! Each record is a numbered active message. The data of long messages goes from buffer to buffer
//! under a UCX tag that the receiver chose after the match, by whatever protocol UCX finds best.
//! Registered memory is accessed with UCX's put, get and atomics.

mod accesses;
mod address;
mod api;
mod config;
mod disconnect;
mod endpoint;
mod events;
mod frame;
mod frame_pool;
mod inbox;
mod join;
mod keepalive;
mod log;
mod network;
mod operation;
mod peers;
mod progress_thread;
mod reconnect;
mod region;
mod setup;
mod state;
mod worker;

pub use accesses::Accesses;
pub use disconnect::close;
pub use endpoint::Endpoint;
pub use inbox::{TakeEarly, poll, ring_on_arrival, take_next_from};
pub use join::{Joining, own_address};
pub use peers::{endpoint, introduce, release_peer};
pub use region::{Registration, RemoteRegion, connect, has_rdma, is_connected};
pub use state::{is_drained, is_up};
