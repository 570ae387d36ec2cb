//! Requests: the transfers in flight, and the operations of higher layers.

mod completion;
mod fast_path;
mod slot;
mod slots;
mod table;

pub use super::operation::Request;
pub(crate) use slot::Phase;
pub(super) use slots::{FreeList, Slots};
