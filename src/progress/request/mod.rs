//! Requests: the transfers in flight, and the operations of higher layers.

mod completion;
mod slot;
mod table;

pub use super::operation::Request;
pub use slot::Sink;
pub(crate) use slot::{Phase, Slots};
