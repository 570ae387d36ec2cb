//! The messages between origin and target. The envelope's source is the sender's rank in the
//! window, and its tag is one of the kinds below.
//!
//! A target serves one origin's messages in order, and answers in the same order.

use super::lock::LockKind;
use super::update::Update;
use crate::datatype::{Basic, BuiltinOp};
use bytemuck::{Pod, Zeroable};

/// An [`Access`], then the data.
pub const PUT: i32 = 0;
/// An [`Access`]. The data is the answer.
pub const GET: i32 = 1;
/// An [`Access`]. The data goes as an ordinary message with this tag, and [`STORED`] follows it.
pub const LONG_PUT: i32 = 2;
/// An [`Access`]. The data comes back as an ordinary message with this tag.
pub const LONG_GET: i32 = 3;
/// An [`Access`], then the operand of one piece.
pub const UPDATE: i32 = 4;
/// Like [`UPDATE`], and the old data is the answer.
pub const FETCH_AND_UPDATE: i32 = 5;
/// An [`Access`], then the number of the piece in the origin's mailbox. It has no answer.
pub const DELEGATE: i32 = 6;
/// Like [`DELEGATE`], and the old data goes in the mailbox.
pub const DELEGATE_FETCH: i32 = 7;
/// A slot's number, then the encoded layout that it holds from now on.
pub const LAYOUT: i32 = 8;
/// Its empty answer says that all earlier messages have been served.
pub const FLUSH: i32 = 9;
/// A lock's kind. [`GRANTED`] follows, whenever that may be.
pub const LOCK: i32 = 10;
/// A lock's kind. It is answered like [`FLUSH`].
pub const UNLOCK: i32 = 11;
pub const COMPLETED: i32 = 12;

pub const ANSWER: i32 = 13;
/// The oldest unconfirmed [`LONG_PUT`] is in the window.
pub const STORED: i32 = 14;
pub const GRANTED: i32 = 15;
pub const POSTED: i32 = 16;
/// The target has found a delegated piece withdrawn, so it is inside MPI again.
pub const RETURNED: i32 = 17;
/// The text of a range error. The access's answer, if it has one, is empty.
pub const REFUSED: i32 = 18;

/// The origin has withdrawn a claim on the lock, and someone may be waiting for that.
pub const WITHDRAWN: i32 = 19;

/// How many of an origin's layouts a target remembers.
pub const LAYOUT_SLOTS: usize = 8;
/// In place of a slot.
pub const CONTIGUOUS: u8 = u8::MAX;
/// In place of an operation.
const SWAP_IF_EQUAL: u8 = u8::MAX;

/// With eight bytes of data it fits a record's one cache line.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Access {
    /// The base of the data, in the target's address space.
    pub address: usize,
    pub len: usize,
    /// The part of the stream that an update is for.
    pub piece_offset: usize,
    pub piece_len: u32,
    pub slot: u8,
    pub update: [u8; 2],
    /// Whether a [`PUT`] or an [`UPDATE`] is to be answered as if a [`FLUSH`] followed it.
    pub is_flushed: u8,
}

impl Access {
    pub fn for_piece(self, update: Update, piece_offset: usize, len: usize) -> Access {
        Access { piece_offset, piece_len: len as u32, update: encode_update(update), ..self }
    }
}

fn encode_update(update: Update) -> [u8; 2] {
    match update {
        Update::Combine(op, basic) => [op as u8, basic as u8],
        Update::SwapIfEqual => [SWAP_IF_EQUAL, 0],
    }
}

pub fn decode_update([op, basic]: [u8; 2]) -> Update {
    match op {
        SWAP_IF_EQUAL => Update::SwapIfEqual,
        _ => Update::Combine(BuiltinOp::ALL[op as usize], Basic::ALL[basic as usize]),
    }
}

pub fn encode_lock(kind: LockKind) -> [u8; 1] {
    [u8::from(kind == LockKind::Exclusive)]
}

pub fn decode_lock(payload: &[u8]) -> LockKind {
    if payload == [1] { LockKind::Exclusive } else { LockKind::Shared }
}
