//! Sending records to one peer, as every transport does it.

use super::Header;
use crate::base::copy;

pub trait Messages {
    /// The longest payload of one record.
    fn max_payload(&self) -> usize;

    /// The size of the pieces in which a message of `len` bytes moves best.
    fn fragment_len(&self, len: usize) -> usize;

    /// Sends a record whose payload `fill` writes in place. If there is no room now, it returns
    /// false and has not called `fill`.
    fn try_send(&self, kind: u8, header: Header, len: usize, fill: impl FnOnce(&mut [u8])) -> bool;

    /// Like [`Messages::try_send`], for a payload that already lies in one piece.
    #[inline(always)]
    fn try_send_bytes(&self, kind: u8, header: Header, payload: &[u8]) -> bool {
        self.try_send(kind, header, payload.len(), |out| copy::slice(out, payload))
    }

    /// Asks for the doorbell to be rung when there is room again, and says whether it will be.
    fn wake_me_on_room(&self) -> bool;
}
