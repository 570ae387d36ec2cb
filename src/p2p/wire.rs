//! The records that the protocols exchange. Transfers are named by their request's handle.

use crate::datatype::Buffer;
use crate::transport::SplitId;
use bytemuck::{Pod, Zeroable};

/// Header: the envelope. Payload: the message.
pub const EAGER: u8 = 0;
/// Header: the envelope. Payload: an [`Rts`].
pub const RTS: u8 = 1;
/// The receiver asks for the data. Header: the send and the receive, then the bytes wanted.
pub const CTS: u8 = 2;
/// Header: the receive, then the offset. Payload: the next part of the message.
pub const DATA: u8 = 3;
/// The receiver is reading the sender's memory and would welcome help. Header: the send.
/// Payload: a [`Help`].
pub const HELP: u8 = 4;
/// The receiver has all that it wants. Header: the send.
pub const FINISHED: u8 = 5;
/// The sender takes an RTS back, if it is still unmatched. Header: the send.
pub const WITHDRAW: u8 = 6;
/// It was unmatched. Header: the send.
pub const WITHDRAWN: u8 = 7;
/// Header: the length below which messages may go eagerly.
pub const THROTTLE: u8 = 8;
/// Header: the envelope. Payload: the last part of a message to a service.
pub const SERVICE: u8 = 9;
/// Payload: an earlier part of one.
pub const SERVICE_PART: u8 = 10;
/// Like [`CTS`], from another node and for the data in one piece.
pub const BULK_CTS: u8 = 11;
/// Under `--check`, ahead of an RTS. Header: the send. Payload: its type signature and its call.
pub const SIGNATURE: u8 = 12;
/// Header: the envelope. Payload: the start of an eager message in pieces.
pub const FIRST_PIECE: u8 = 13;
/// Header: the length of that message. Payload: its next piece.
pub const PIECE: u8 = 14;
/// An [`RTS`] of a message that would have gone eagerly but for a [`THROTTLE`].
pub const HELD_BACK: u8 = 15;
/// Header: a VCI, and the sender's count of its records so far. Payload: the address of a ring.
pub const VCI_RING: u8 = 16;
/// Never sent: it stands for a piece that was stored as it arrived, and was not the last.
pub const STORED: u8 = 17;

#[derive(Clone, Copy, Debug, Pod, Zeroable)]
#[repr(C)]
pub struct Rts {
    pub len: usize,
    /// Where the message lies in the sender, or 0 if it is not one block. A message that fits is
    /// here itself, which saves the receiver a round trip.
    pub address: usize,
    pub send: u64,
}

impl Rts {
    pub fn new(message: &Buffer, send: u64) -> Rts {
        let (len, mut carried) = (message.len(), [0; size_of::<usize>()]);
        let address = match carried.get_mut(..len) {
            Some(room) => {
                message.pack(0, room);
                usize::from_ne_bytes(carried)
            }
            None => message.contiguous().map_or(0, |start| start as usize),
        };
        Rts { len, address, send }
    }

    pub fn carried_message(&self) -> Option<&[u8]> {
        bytemuck::bytes_of(&self.address).get(..self.len)
    }
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Help {
    pub split: SplitId,
    pub address: usize,
    pub len: usize,
}
