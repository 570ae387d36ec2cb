//! A message that waits in the unexpected queue.

use super::wire;
use crate::datatype::Packed;
use crate::progress::{Envelope, Request, Task};
use crate::transport::Peer;
use smallvec::SmallVec;

/// A message that has arrived and has no receive yet.
pub struct Arrival {
    pub peer: Peer,
    pub body: Body,
}

pub enum Body {
    Eager(SmallVec<[u8; 16]>),
    Rendezvous(wire::Rts),
    /// A rendezvous only because of flow control.
    HeldBack(wire::Rts),
    /// It was held back, and the bound gave way.
    Admitted(Box<Admitted>),
}

/// A transfer into memory of our own, ahead of the program's receive.
pub struct Admitted {
    pub transfer: Request,
    pub copy: Packed,
}

/// A receive that has matched an admitted message, which may still be on its way.
pub struct Forwarding(pub Box<Admitted>, pub Request, pub Envelope);

impl Task for Forwarding {
    fn advance(&self) -> bool {
        let Forwarding(admitted, receive, envelope) = self;
        let has_arrived = admitted.transfer.is_done();
        if has_arrived {
            admitted.transfer.finish();
            // SAFETY: the transfer has filled the copy, and is over.
            Request::fill(receive.index(), *envelope, unsafe { admitted.copy.bytes() });
        }
        has_arrived
    }

    fn suits_any_thread(&self) -> bool {
        true
    }
}

impl Arrival {
    pub fn len(&self) -> usize {
        match &self.body {
            Body::Eager(payload) => payload.len(),
            Body::Rendezvous(rts) | Body::HeldBack(rts) => rts.len,
            Body::Admitted(admitted) => admitted.copy.buffer().len(),
        }
    }
}
