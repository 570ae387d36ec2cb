//! Comparing the type signatures of a message and its receive under `mpirun --check`. The sender's
//! goes ahead of the RTS.

use crate::datatype::{Buffer, Contents, Datatype};
use crate::progress::{Envelope, Request};
use crate::tools::check::{self, Site};
use crate::transport::Peer;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;

type Sent = (Contents, Site);
type Expected = (Option<Rc<Datatype>>, Site);

pub struct Signatures {
    /// Of unmatched messages, by sender and send.
    sent: RefCell<BTreeMap<(Peer, u64), Sent>>,
    /// Of unmatched receives, by the index of their request.
    expected: RefCell<BTreeMap<u32, Expected>>,
}

pub fn encode(buffer: &Buffer) -> Vec<u8> {
    let sent: Sent =
        (Contents::of(buffer.take_note().as_deref(), buffer.len()), check::call_site());
    postcard::to_allocvec(&sent).expect("every part has a known length")
}

impl Signatures {
    pub const fn new() -> Signatures {
        Signatures { sent: RefCell::new(BTreeMap::new()), expected: RefCell::new(BTreeMap::new()) }
    }

    pub fn expect(&self, receive: Request) {
        let datatype = receive.slot().buffer.take_note();
        self.expected.borrow_mut().insert(receive.index(), (datatype, check::call_site()));
    }

    pub fn on_arrival(&self, peer: Peer, send: u64, signature: &[u8]) {
        if let Ok(signature) = postcard::from_bytes(signature) {
            self.sent.borrow_mut().insert((peer, send), signature);
        }
    }

    /// Compares a message with its receive. A message that is too long is that receive's own error.
    #[cold]
    pub fn on_match(&self, receive: Request, peer: Peer, envelope: Envelope, send: u64) {
        let signature = self.sent.borrow_mut().remove(&(peer, send));
        let expected = self.expected.borrow_mut().remove(&receive.index());
        let (Some((sent, sender)), Some((datatype, receiver))) = (signature, expected) else {
            return;
        };
        let (datatype, room) = (datatype.as_deref(), receive.slot().buffer.len());
        let is_users = envelope.context.is_on(crate::object::Channel::User);
        if is_users && sent.bytes <= room && !sent.matches(&Contents::of(datatype, sent.bytes)) {
            check::found(
                check::Mistake::Signature,
                &[&receiver, &sender],
                format_args!(
                    "the type signatures of a message (tag {}) and its receive do not match\n  \
             rank {} sends {} in {sender}\n  rank {} receives {} in {receiver}",
                    envelope.tag,
                    peer.id().rank,
                    sent.text,
                    Peer::me().id().rank,
                    Contents::of(datatype, room).text,
                ),
            );
        }
    }
}
