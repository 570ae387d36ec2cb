//! Collectives: algorithms, their selection, the schedule runner and the on-node path.
//!
//! `algorithm`, `select` and what they use are pure. A [`Call`] runs their schedules by messages,
//! except that a default blocking call first tries `node`.

mod agreement;
pub mod algorithm;
mod call;
pub mod fallback;
pub mod layout;
pub mod node;
pub mod outline;
pub mod plain;
mod profiled;
mod reduction;
mod request;
mod runner;
pub mod schedule;
pub mod select;
#[cfg(test)]
mod simulator;
mod snapshot;
mod state;
mod team;
mod temporary;
pub mod tuning;

pub use call::Call;
pub use node::Short;
pub use outline::{Data, Kind, Neighbours, Root};
pub use reduction::Reduction;
