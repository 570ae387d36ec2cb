//! An eager message in several records, so that the receiver copies one while the sender copies the
//! next. No other envelope of that sender comes between them.

use super::partner::Partner;
use super::request::Phase;
use super::{Envelope, Request, note_event, receive, wire};
use crate::transport::{Flow, Peer};

/// The announced message of one sender.
pub struct Incoming {
    envelope: Envelope,
    len: usize,
    arrived: usize,
    receive: Option<Request>,
    /// What has arrived while there was no receive.
    early: Vec<u8>,
}

/// Sends what fits of a request, and says whether that was all of it.
pub(super) fn try_send(partner: &Partner, request: Request) -> bool {
    let slot = &mut *request.slot();
    let len = slot.buffer.len();
    if slot.phase == Phase::Queued {
        if !partner.try_send_bytes(wire::ANNOUNCE, slot.envelope.to_header(), &len.to_ne_bytes()) {
            return false;
        }
        slot.phase = Phase::Moving;
    }
    let step = partner.link.fragment_len(len);
    while slot.message_len < len {
        let end = len.min(slot.message_len + step);
        if !partner.try_send(wire::PIECE, [0; 2], &slot.buffer, slot.message_len..end) {
            return false;
        }
        slot.message_len = end;
        note_event();
    }
    true
}

pub(super) fn on_announce(peer: Peer, envelope: Envelope, len: usize) {
    let mut incoming = Incoming { envelope, len, arrived: 0, receive: None, early: Vec::new() };
    incoming.try_match(peer);
    Partner::answering(peer).incoming.replace(Some(incoming));
}

pub(super) fn on_piece(peer: Peer, piece: &[u8]) -> Flow {
    let mut current = Partner::answering(peer).incoming.borrow_mut();
    let incoming = current.as_mut().expect("pieces follow their announcement");
    incoming.try_match(peer);
    match incoming.receive {
        Some(receive) => receive.slot().store_what_fits(incoming.arrived, piece),
        None => {
            incoming.early.reserve_exact(incoming.len - incoming.arrived);
            incoming.early.extend_from_slice(piece);
        }
    }
    incoming.arrived += piece.len();
    let Some(whole) = current.take_if(|incoming| incoming.arrived == incoming.len) else {
        return Flow::More;
    };
    drop(current);
    match whole.receive {
        Some(receive) => receive.complete(Phase::Done),
        None => receive::hold_eager(peer, whole.envelope, whole.early.into()),
    }
    receive::appetite()
}

impl Incoming {
    /// Until its last piece a message is in neither queue, so each piece looks for a receive again.
    fn try_match(&mut self, peer: Peer) {
        if self.receive.is_none()
            && let Some(receive) = receive::take_posted(self.envelope)
        {
            let mut slot = receive.slot();
            (slot.phase, slot.peer) = (Phase::Moving, peer);
            (slot.envelope, slot.message_len) = (self.envelope, self.len);
            slot.store_what_fits(0, &std::mem::take(&mut self.early));
            self.receive = Some(receive);
        }
    }
}
