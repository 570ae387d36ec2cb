//! Point-to-point: matching and protocols.
//!
//! A message up to the eager limit travels with its envelope. A longer one, a synchronous one, or
//! one that `flow` holds back goes by rendezvous: an RTS first, and the data after the match.

mod address;
mod arrival;
mod backlog;
pub mod buffered;
mod bulk;
mod calls;
mod checked;
mod connection;
mod dispatch;
pub mod fast_path;
mod flow;
mod lists;
mod matching;
pub mod partitioned;
mod path;
mod persistent;
mod pieces;
mod probe;
mod receive;
mod rendezvous;
mod send;
pub mod service;
mod signatures;
mod state;
mod vci_rings;
mod wire;

pub use address::Address;
pub use calls::{SendMode, irecv, isend, receive_from_proc_null, recv, send};
pub use calls::{isendrecv, isendrecv_replace, sendrecv, sendrecv_replace};
pub use dispatch::start;
pub use persistent::{recv_init, send_init};
pub use probe::{Matched, Message, improbe, iprobe, mprobe, probe};
pub use receive::{give_way, receive_directly, shrink_queues, start_receive, unreceived};
pub use send::{Mode, flush_sends, flush_sends_in, has_unsent_records, start_send};
