//! One-sided communication (MPI 5.0, chapter 12).
//!
//! The origin reaches a target's memory in one of three ways: by plain copies where it can map it,
//! through the kernel (`unaided`) unless the target takes up an `offer`, or by asking the target to
//! serve it (`client` and `server`). Whichever it is, locks and the guard of accumulates lie in
//! the target's `control` block.

mod active;
mod attached;
mod checked;
mod client;
mod control;
mod create;
mod helper;
mod hints;
pub mod memory;
mod offer;
mod passive;
mod server;
mod target;
mod transfer;
mod unaided;
mod update;
mod window;
mod wire;

pub use control::LockKind;
pub use helper::stop as stop_helper;
pub use transfer::{Issued, Site};
pub use window::{Flavor, Win};
