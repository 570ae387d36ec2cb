//! Active messages: requests that a higher layer serves during progress, with no receive posted.
//!
//! One sender's messages are served in order. Once an ordinary message from the same sender has
//! been received, one more pass of progress serves all that were posted before it.

use super::connection::Connection;
use super::state::state;
use super::wire;
use crate::Result;
use crate::object::Context;
use crate::progress::{self, Envelope, Service};
use crate::transport::Peer;
use smallvec::SmallVec;
use std::rc::Rc;

/// Messages to a context without a service are dropped, so register before anyone can send.
pub fn register(context: Context, service: Rc<dyn Service>) {
    state().services.borrow_mut().insert(context, service);
}

pub fn unregister(context: Context) {
    let service = state().services.borrow_mut().remove(&context);
    drop(service);
}

/// Sends a payload of any length, which is copied if it cannot leave at once.
pub fn post(peer: Peer, envelope: Envelope, mut payload: &[u8]) -> Result<()> {
    let connection = Connection::of(peer)?;
    while payload.len() > connection.max_payload() {
        let part;
        (part, payload) = payload.split_at(connection.max_payload());
        connection.post(wire::SERVICE_PART, [0, 0], part);
    }
    connection.post(wire::SERVICE, envelope.to_header(), payload);
    Ok(())
}

/// Like [`post`], for a payload that `fill` writes, in place if it can. Says whether it has left.
#[inline(always)]
pub fn post_with(
    peer: Peer,
    envelope: Envelope,
    len: usize,
    fill: impl Fn(&mut [u8]),
) -> Result<bool> {
    let connection = Connection::of(peer)?;
    let fits = !connection.has_backlog() && len <= connection.max_payload();
    if fits && connection.try_send_with(wire::SERVICE, envelope.to_header(), len, &fill) {
        return Ok(true);
    }
    let mut payload = vec![0; len];
    fill(&mut payload);
    post(peer, envelope, &payload).map(|()| !connection.has_backlog())
}

/// Whether nothing that was posted to `peer` still waits for room.
pub fn has_all_left(peer: Peer) -> bool {
    !Connection::answering(peer).has_backlog()
}

pub(super) fn on_part(peer: Peer, part: &[u8]) {
    Connection::answering(peer).service_parts.borrow_mut().extend_from_slice(part);
}

pub(super) fn on_message(peer: Peer, envelope: Envelope, last_part: &[u8]) {
    let mut parts = Connection::answering(peer).service_parts.take();
    let payload = if parts.is_empty() {
        SmallVec::from_slice(last_part)
    } else {
        parts.extend_from_slice(last_part);
        SmallVec::from_vec(parts)
    };
    state().unserved.borrow_mut().push_back((peer, envelope, payload));
    progress::note_deferred_work();
}

pub(super) fn any_waiting() -> bool {
    !state().unserved.borrow().is_empty()
}

pub(super) fn deliver() {
    loop {
        let Some((sender, envelope, payload)) = state().unserved.borrow_mut().pop_front() else {
            return;
        };
        let service = state().services.borrow().get(&envelope.context).cloned();
        if let Some(service) = service {
            service.serve(sender, envelope, &payload);
        }
        progress::note_event();
    }
}
