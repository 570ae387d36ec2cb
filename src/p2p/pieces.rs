//! An eager message in several records, so that the receiver copies one while the sender copies the
//! next. No other envelope of that sender comes between them.

use super::connection::{Connection, Incoming};
use super::state::Queues;
use super::{receive, wire};
use crate::progress::{Envelope, Phase, Request, note_event};
use crate::transport::{Flow, Messages, Peer};

/// Sends what fits of a request, and says whether that was all of it.
pub(super) fn try_send(connection: &Connection, request: Request) -> bool {
    let slot = &mut *request.slot();
    let len = slot.buffer.len();
    // A rank that expects data too will have its own to copy meanwhile, and each piece has a price.
    let is_exchange = Queues::of(slot.envelope.context).expect_data();
    let step =
        if is_exchange { connection.max_payload() } else { connection.link.fragment_len(len) };
    if slot.message_len == 0 && len <= step {
        return connection.try_send(wire::EAGER, slot.envelope.to_header(), &slot.buffer, 0..len);
    }
    while slot.message_len < len {
        let end = len.min(slot.message_len + step);
        let (kind, header) = match slot.message_len {
            0 => (wire::FIRST_PIECE, slot.envelope.to_header()),
            _ => (wire::PIECE, [len as u64, 0]),
        };
        if !connection.try_send(kind, header, &slot.buffer, slot.message_len..end) {
            return false;
        }
        (slot.phase, slot.message_len) = (Phase::Moving, end);
        note_event();
    }
    true
}

/// There is always a second piece.
pub(super) fn on_first(peer: Peer, envelope: Envelope, piece: &[u8]) {
    let mut incoming = Incoming { envelope, arrived: 0, receive: None, early: Vec::new() };
    incoming.add(peer, piece, piece.len());
    Connection::answering(peer).incoming.replace(Some(incoming));
}

pub(super) fn on_next(peer: Peer, len: usize, piece: &[u8], after_buffering: Flow) -> Flow {
    let mut current = Connection::answering(peer).incoming.borrow_mut();
    current.as_mut().expect("the first piece came before").add(peer, piece, len);
    let Some(whole) = current.take_if(|incoming| incoming.arrived == len) else {
        return Flow::More;
    };
    drop(current);
    let Some(receive) = whole.receive else {
        receive::hold_eager(peer, whole.envelope, whole.early.into());
        return after_buffering;
    };
    receive.slot().message_len = len;
    receive.complete(Phase::Done);
    receive::wants_more(whole.envelope.context)
}

impl Incoming {
    /// Until its last piece a message is in neither queue, so each piece looks for a receive again.
    fn add(&mut self, peer: Peer, piece: &[u8], known_len: usize) {
        if self.receive.is_none()
            && let Some(receive) = receive::take_posted(self.envelope)
        {
            let mut slot = receive.slot();
            slot.note_match(self.envelope, known_len);
            slot.peer = peer;
            slot.store_what_fits(0, &std::mem::take(&mut self.early));
            self.receive = Some(receive);
        }
        match self.receive {
            Some(receive) => receive.slot().store_what_fits(self.arrived, piece),
            None => {
                self.early.reserve_exact(known_len - self.arrived);
                self.early.extend_from_slice(piece);
            }
        }
        self.arrived += piece.len();
    }
}
