//! The records and streams that wait for room at their peer.

use super::connection::{Connection, Queued, Stream};
use super::state::state;
use super::wire;
use crate::progress::{Phase, Request, note_deferred_work, note_event};
use crate::transport::{Header, Messages};

/// Fragments sent before incoming ones get a turn, so that an exchange flows both ways at once.
const FRAGMENTS_PER_TURN: usize = 2;

/// Sends a queued request's first record, and says whether there was room.
type Launch = fn(&Connection, Request, bool) -> bool;

impl Connection {
    /// Sends a record in order, now or when there is room.
    pub fn post(&'static self, kind: u8, header: Header, payload: &[u8]) {
        if self.has_backlog() || !self.try_send_bytes(kind, header, payload) {
            self.enqueue(Queued::Record(Box::new((kind, header, payload.into()))));
        }
    }

    pub fn enqueue(&'static self, queued: Queued) {
        self.backlog.borrow_mut().push_back(queued);
        self.has_backlog.set(true);
        self.list();
    }

    pub fn dequeue(&self, send: Request) {
        let is_it =
            |queued: &Queued| matches!(queued, Queued::Send { request, .. } if *request == send);
        self.backlog.borrow_mut().retain(|queued| !is_it(queued));
    }

    pub fn stream(&'static self, stream: Stream) {
        self.streams.borrow_mut().push_back(stream);
        self.list();
    }

    fn list(&'static self) {
        if !self.is_listed.replace(true) {
            state().backlogged.borrow_mut().push(self);
            note_deferred_work();
        }
    }

    /// Sends what fits, and says whether anything is left.
    fn flush(&self, try_launch: Launch) -> bool {
        let mut backlog = self.backlog.borrow_mut();
        while backlog.front().is_some_and(|queued| match queued {
            Queued::Send { request, synchronous } => try_launch(self, *request, *synchronous),
            Queued::Record(record) => self.try_send_bytes(record.0, record.1, &record.2),
        }) {
            backlog.pop_front();
            note_event();
        }
        self.has_backlog.set(!backlog.is_empty());
        let mut streams = self.streams.borrow_mut();
        for _ in 0..FRAGMENTS_PER_TURN {
            let Some(stream) = streams.front_mut() else { break };
            if !self.try_send_fragment(stream) {
                break;
            }
            if stream.sent == stream.len {
                stream.send.complete(Phase::Done);
                streams.pop_front();
            }
            note_event();
        }
        self.is_listed.set(!backlog.is_empty() || !streams.is_empty());
        self.is_listed.get()
    }

    fn try_send_fragment(&self, stream: &mut Stream) -> bool {
        let len = self.link.fragment_len(stream.len).min(stream.len - stream.sent);
        let header = [stream.receive, stream.sent as u64];
        let sent =
            self.try_send(wire::DATA, header, &stream.buffer, stream.sent..stream.sent + len);
        stream.sent += if sent { len } else { 0 };
        sent
    }
}

/// Sends what fits of every backlog and stream, and says whether anything is left.
pub fn flush_all(try_launch: Launch) -> bool {
    let mut listed = state().backlogged.borrow_mut();
    listed.retain(|connection| connection.flush(try_launch));
    !listed.is_empty()
}

pub fn any_backlog() -> bool {
    !state().backlogged.borrow().is_empty()
}

/// Says whether the doorbell will ring for every connection that has no room now.
pub fn wake_me_on_room() -> bool {
    state()
        .backlogged
        .borrow()
        .iter()
        .filter(|connection| !connection.link.wake_me_on_room())
        .count()
        == 0
}
