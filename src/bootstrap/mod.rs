//! Talking to the launcher.

pub mod job;
pub mod pmi;
pub mod spawner;
