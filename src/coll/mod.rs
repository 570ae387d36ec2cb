//! Collectives. Each algorithm is written once, over a [`fabric::Fabric`]: `live` moves a call's data,
//! and `schedule` records its steps. docs/architecture.md follows one call through the files.

mod agreement;
pub mod algorithm;
mod aliasing;
mod call;
pub mod fabric;
pub mod fallback;
pub mod layout;
mod live;
pub mod order;
pub mod outline;
pub mod plain;
mod plan;
mod profiled;
mod reduction;
mod request;
pub mod schedule;
pub mod select;
#[cfg(test)]
mod simulator;
mod snapshot;
pub mod span;
mod state;
pub mod team;
pub mod tuning;

pub use outline::{Aliasing, Call, Data, Kind, Neighbours, PerPeer, Root};
pub use reduction::Reduction;
pub use request::Pending;
pub use state::Form;
