//! What identifies a message, and what a finished operation reports.

use crate::object::Context;
use crate::transport::Header;
use crate::{Error, Result};
use std::hash::{Hash, Hasher};

// The engine's own values; each ABI translates to and from them.
pub const PROC_NULL: i32 = -1;
pub const ANY_SOURCE: i32 = -2;
pub const ANY_TAG: i32 = -1;
pub const TAG_UB: i32 = i32::MAX;

/// A message's envelope, or a receive's pattern, which may hold wildcards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Envelope {
    pub context: Context,
    /// The sender's rank in its own group.
    pub source: i32,
    pub tag: i32,
}

impl Envelope {
    /// How many shapes of pattern there are: with or without each wildcard.
    pub(crate) const SHAPES: usize = 4;

    #[inline(always)]
    pub(crate) fn shape(self) -> usize {
        usize::from(self.source == ANY_SOURCE) | usize::from(self.tag == ANY_TAG) << 1
    }

    /// The one pattern of this shape that matches the message.
    #[inline(always)]
    pub(crate) fn with_shape(self, shape: usize) -> Envelope {
        let source = if shape & 1 != 0 { ANY_SOURCE } else { self.source };
        Envelope { source, tag: if shape & 2 != 0 { ANY_TAG } else { self.tag }, ..self }
    }

    /// Whether this pattern matches the message.
    #[inline(always)]
    pub(crate) fn fits(self, message: Envelope) -> bool {
        self.context == message.context
            && (self.source == message.source || self.source == ANY_SOURCE)
            && (self.tag == message.tag || self.tag == ANY_TAG)
    }

    #[inline(always)]
    pub(crate) fn to_header(self) -> Header {
        [self.context.0, u64::from(self.source as u32) | u64::from(self.tag as u32) << 32]
    }

    #[inline(always)]
    pub(crate) fn from_header([context, rest]: Header) -> Envelope {
        Envelope { context: Context(context), source: rest as i32, tag: (rest >> 32) as i32 }
    }
}

impl Hash for Envelope {
    #[inline(always)]
    fn hash<H: Hasher>(&self, state: &mut H) {
        let [context, rest] = self.to_header();
        state.write_u128(u128::from(context) << 64 | u128::from(rest));
    }
}

#[derive(Clone, Debug)]
pub struct Status {
    pub source: i32,
    pub tag: i32,
    pub bytes: usize,
    pub cancelled: bool,
    /// A truncated receive has both an envelope and an error.
    pub error: Option<Error>,
}

impl Status {
    /// What a null request or a send reports (MPI 5.0, section 3.7.3).
    pub const EMPTY: Status =
        Status { source: ANY_SOURCE, tag: ANY_TAG, bytes: 0, cancelled: false, error: None };
    pub const FROM_PROC_NULL: Status =
        Status { source: PROC_NULL, tag: ANY_TAG, bytes: 0, cancelled: false, error: None };

    #[inline(always)]
    pub fn of(envelope: Envelope, bytes: usize) -> Status {
        Status { source: envelope.source, tag: envelope.tag, bytes, cancelled: false, error: None }
    }

    pub fn failed(error: Error) -> Status {
        Status { error: Some(error), ..Status::EMPTY }
    }

    #[inline(always)]
    pub fn into_result(mut self) -> Result<Status> {
        self.error.take().map_or(Ok(self), Err)
    }
}
