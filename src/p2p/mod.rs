//! Point-to-point: matching, protocols, requests, progress and the wait loop.
//!
//! A message up to the eager limit travels with its envelope. A longer one, a synchronous one, or
//! one that `flow` holds back is offered first and moves after the
//! match, by whichever of the two paths in `path` has been faster.

pub mod buffered;
mod calls;
mod checked;
pub mod counters;
mod envelope;
mod far;
mod flow;
mod future;
mod lists;
mod matching;
mod operation;
pub mod partitioned;
mod partner;
mod path;
mod persistent;
mod pieces;
mod probe;
mod progress;
mod pull;
mod receive;
mod request;
mod send;
pub mod service;
pub mod shortcut;
pub mod stall;
mod wait;
mod wire;
mod yielding;

pub use calls::*;
pub use envelope::{ANY_SOURCE, ANY_TAG, Envelope, PROC_NULL, Status, TAG_UB};
pub use future::{spawn_future, until};
pub use operation::Operation;
pub use persistent::{recv_init, send_init};
pub use probe::{Matched, Message, improbe, iprobe, mprobe, probe};
pub use progress::{Task, keep_callbacks_off_this_thread, note_event, progress, spawn};
pub use receive::{give_way, receive_directly, shrink_queues, start_receive, start_receive_into};
pub use request::{Request, Sink};
pub use send::{Mode, flush_sends, flush_sends_in, start_send, try_send_eagerly};
pub use stall::Awaited;
pub use wait::{poll, poll_in_passing, sleep_until_news, spin_briefly, wait_for, wait_until};
