//! The objects that users hold handles to, and the tables that handles index.

mod attribute;
mod comm;
mod concurrent;
mod context;
mod errhandler;
mod extensions;
mod group;
mod handle;
mod handle_map;
mod info;
mod ordered_map;

pub use attribute::{AttributeValue, Attributes, Callbacks, Holder, Keyval};
pub use comm::Comm;
pub use concurrent::{ConcurrentObject, ConcurrentTable};
pub use context::{Channel, Context};
pub use errhandler::{Errhandler, Reaction};
pub use extensions::Extensions;
pub use group::Group;
pub use handle::{Handle, Identity, Object, Table};
pub use info::Info;
