//! Making groups and communicators: constructors, topologies, sessions and dynamic processes.
//!
//! Every process in a group that this process holds can be reached from here. Only [`bridge`]
//! brings in new processes, and it introduces them first.

mod assemble;
mod bridge;
mod checks;
mod construct;
pub mod dynamic;
mod gathering;
pub mod group;
pub mod hardware;
pub mod hints;
mod inter;
mod outcome;
mod parent;
mod session;
pub mod teams;
pub mod topology;

pub use construct::{
    compare, create, create_from_group, create_group, duplicate, duplicate_locally, empty, free,
    split,
};
pub use inter::{create_inter, create_inter_from_groups, merge, remote_group};
pub use session::Session;
