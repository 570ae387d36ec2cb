//! The VCIs, requests, the executor and the one wait loop. They know no protocol: `p2p` supplies
//! those through [`Protocol`], and higher layers their work through [`Task`] and [`Operation`].

pub mod counters;
mod envelope;
mod executor;
mod future;
mod operation;
mod request;
mod sleepers;
pub mod stall;
mod standby;
mod state;
mod task;
mod wait;
mod yielding;

pub use envelope::{ANY_SOURCE, ANY_TAG, Envelope, PROC_NULL, Status, TAG_UB};
pub use executor::{count_call_in, progress_for_vci};
pub use executor::{defer, keep_callbacks_off_this_thread, note_event, progress, spawn};
pub(crate) use executor::{note_deferred_work, note_unexpected, now_and_then};
pub use future::{future_as_task, spawn_future, until};
pub use operation::{Awaited, Operation};
pub(crate) use request::Phase;
pub use request::Request;
pub use standby::passes;
pub use state::state;
pub use task::{Protocol, Service, Task};
pub(crate) use wait::undivided_spins;
pub use wait::{
    poll, poll_in_passing, sleep_until_news, spin_briefly, wait_for, wait_for_store, wait_until,
};
