//! An eager message in several records, so that the receiver copies one while the sender copies the
//! next. No other envelope of that sender comes between them.

use super::connection::{Connection, Incoming};
use super::state::Queues;
use super::{receive, wire};
use crate::progress::{Envelope, Phase, Request, note_event};
use crate::transport::{Flow, Messages, Peer, Record};

/// Sends what fits of a request, and says whether that was all of it.
pub(super) fn try_send(connection: &Connection, request: Request) -> bool {
    let slot = &mut *request.slot();
    let len = slot.buffer.len();
    // A rank that expects data too will have its own to copy meanwhile, and each piece has a price.
    let is_exchange = Queues::of(slot.envelope.context).expect_data();
    let step = connection.link.fragment_len(if is_exchange { usize::MAX } else { len });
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
    let mut incoming = Incoming::new(envelope);
    incoming.add(peer, piece, piece.len());
    Connection::answering(peer).incoming.replace(Some(incoming));
}

pub(super) fn on_next(peer: Peer, len: usize, piece: &[u8], after_buffering: Flow) -> Flow {
    let Some(whole) = add_next(Connection::answering(peer), len, piece) else { return Flow::More };
    let Some(receive) = whole.receive else {
        receive::hold_eager(peer, whole.envelope, whole.early.into());
        return after_buffering;
    };
    receive.complete(Phase::Done);
    receive::wants_more(whole.envelope.context)
}

/// Stores a piece if its message has a receive. With the last it gives that, without completing it.
pub(super) fn store_if_posted(peer: Peer, record: Record) -> Option<Option<Request>> {
    let (connection, Record { kind, header, payload }) = (Connection::known(peer)?, record);
    if kind == wire::PIECE {
        connection.incoming.borrow().as_ref()?.receive?;
        return Some(add_next(connection, header[0] as usize, payload).and_then(|it| it.receive));
    }
    let mut incoming = Incoming::new(Envelope::from_header(header));
    incoming.find_receive(peer, payload.len())?;
    incoming.add(peer, payload, payload.len());
    connection.incoming.replace(Some(incoming));
    Some(None)
}

/// Gives the message if it is now whole.
fn add_next(sender: &Connection, len: usize, piece: &[u8]) -> Option<Incoming> {
    let mut current = sender.incoming.borrow_mut();
    current.as_mut().expect("the first piece came before").add(sender.peer, piece, len);
    let whole = current.take_if(|incoming| incoming.arrived == len)?;
    whole.receive.inspect(|receive| receive.slot().message_len = len);
    Some(whole)
}

impl Incoming {
    fn new(envelope: Envelope) -> Incoming {
        Incoming { envelope, arrived: 0, receive: None, early: Vec::new() }
    }

    /// Until its last piece a message is in neither queue, so each piece looks for a receive again.
    fn find_receive(&mut self, peer: Peer, known_len: usize) -> Option<Request> {
        if self.receive.is_none() {
            let receive = *self.receive.insert(receive::take_posted(self.envelope)?);
            let mut slot = receive.slot();
            slot.note_match(self.envelope, known_len);
            slot.peer = peer;
            slot.store_what_fits(0, &std::mem::take(&mut self.early));
        }
        self.receive
    }

    fn add(&mut self, peer: Peer, piece: &[u8], known_len: usize) {
        match self.find_receive(peer, known_len) {
            Some(receive) => receive.slot().store_what_fits(self.arrived, piece),
            None => {
                self.early.reserve_exact(known_len - self.arrived);
                self.early.extend_from_slice(piece);
            }
        }
        self.arrived += piece.len();
    }
}
