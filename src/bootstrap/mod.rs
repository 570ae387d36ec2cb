//! Talking to the launcher.

pub mod agent;
pub mod job;
pub mod pmi;
pub mod spawner;
