//! One-sided communication (MPI 5.0, chapter 12).
//!
//! The origin reaches a target's memory in one of four ways: by plain copies where it can map it,
//! through the kernel (`single_copy`) unless it can `delegate` the work to a target that is inside
//! MPI, by `rdma` where the target has `registered` it, or by asking the target to serve it (`client`
//! and `server`). Whichever it is, locks and the guard of accumulates lie in the target's `control`
//! block.
//!
//! `setup`, `target`, `epoch`, `outstanding` and `deferred` hold a window's state, and `window`
//! joins them. The calls build on that: `create` and `lifetime`, `active` and `passive`
//! synchronisation, and `transfer` with its `fast_path`.

mod active;
mod attached;
mod checked;
mod claims;
mod client;
mod control;
mod create;
mod deferred;
mod delegate;
mod epoch;
mod fast_path;
mod hints;
mod key_table;
mod lifetime;
mod lock;
mod mailbox;
pub mod memory;
mod network_atomics;
mod outstanding;
mod pace;
mod passive;
mod progress_thread;
mod rdma;
mod region_tree;
mod registered;
mod remote_window;
mod server;
mod setup;
mod single_copy;
mod target;
#[cfg(test)]
mod tests;
mod transfer;
mod update;
mod window;
mod wire;

pub use lock::LockKind;
pub use progress_thread::stop as stop_progress_thread;
pub use setup::Flavor;
pub use target::TargetBuffer;
pub use transfer::Issued;
pub use window::Win;
