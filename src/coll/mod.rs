//! Collectives: algorithms, their selection, the schedule runner and the on-node path.

pub mod algorithm;
pub mod fallback;
pub mod layout;
pub mod outline;
pub mod schedule;
pub mod select;
#[cfg(test)]
mod simulator;
mod team;
pub mod tuning;

pub use outline::{Data, Kind, Neighbours, Root};
