//! What UCX may finish later.

use super::frame_pool::Frame;
use crate::transport::{Header, Peer};
use std::sync::Arc;

pub enum Operation {
    /// Sending this frame.
    Frame(Frame),
    /// Moving a user's buffer; the kind and header of the record that announces its end.
    Bulk(u8, Header),
    /// An access to registered memory: its number, and the key that must outlive it.
    Access(u64, Arc<dyn Send + Sync>),
    Flush,
    Close,
}

/// The argument of an operation's callback.
pub struct Pending {
    pub peer: Peer,
    pub operation: Operation,
}
