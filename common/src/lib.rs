//! What mpirun and the engine share: errors, settings, and the messages that ranks send to mpirun.

pub mod deadlock;
pub mod diagnosis;
pub mod error;
pub mod hyper;
pub mod profile;
pub mod settings;
pub mod site;
pub mod sockets;
pub mod variables;

pub use error::{Class, Error, Result};
