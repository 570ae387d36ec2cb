//! Talking to the launcher.

pub mod agent;
mod alone;
pub mod interface;
pub mod job;
pub mod pmi;
mod pmix;
pub mod records;
pub mod spawner;
