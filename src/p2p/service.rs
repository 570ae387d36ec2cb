//! Active messages: requests that a higher layer serves during progress, with no receive posted.
//!
//! One sender's messages are served in order. Once an ordinary message from the same sender has
//! been received, one more pass of progress serves all that were posted before it.

use super::partner::Partner;
use super::{Envelope, progress, wire};
use crate::Result;
use crate::object::Context;
use crate::runtime::lock::Global;
use crate::transport::Peer;
use smallvec::SmallVec;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::collections::VecDeque;
use std::rc::Rc;

pub trait Service {
    /// Called with nothing borrowed. It may start transfers and post messages, but must not wait.
    /// The envelope's source and tag are whatever the sender chose.
    fn serve(&self, sender: Peer, envelope: Envelope, payload: &[u8]);
}

type Message = (Peer, Envelope, SmallVec<[u8; 128]>);

static SERVICES: Global<RefCell<BTreeMap<Context, Rc<dyn Service>>>> =
    Global::new(RefCell::new(BTreeMap::new()));
static WAITING: Global<RefCell<VecDeque<Message>>> = Global::new(RefCell::new(VecDeque::new()));

/// Messages to a context without a service are dropped, so register before anyone can send.
pub fn register(context: Context, service: Rc<dyn Service>) {
    SERVICES.borrow_mut().insert(context, service);
}

pub fn unregister(context: Context) {
    let service = SERVICES.borrow_mut().remove(&context);
    drop(service);
}

/// Sends a payload of any length, which is copied if it cannot leave at once.
pub fn post(peer: Peer, envelope: Envelope, mut payload: &[u8]) -> Result<()> {
    let partner = Partner::of(peer)?;
    while payload.len() > partner.max_payload() {
        let part;
        (part, payload) = payload.split_at(partner.max_payload());
        partner.post(wire::SERVICE_PART, [0, 0], part);
    }
    partner.post(wire::SERVICE, envelope.to_header(), payload);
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
    let partner = Partner::of(peer)?;
    let fits = !partner.has_backlog() && len <= partner.max_payload();
    if fits && partner.try_send_with(wire::SERVICE, envelope.to_header(), len, &fill) {
        return Ok(true);
    }
    let mut payload = vec![0; len];
    fill(&mut payload);
    post(peer, envelope, &payload).map(|()| !partner.has_backlog())
}

/// Whether nothing that was posted to `peer` still waits for room.
pub fn has_all_left(peer: Peer) -> bool {
    !Partner::answering(peer).has_backlog()
}

pub(super) fn on_part(peer: Peer, part: &[u8]) {
    Partner::answering(peer).service_parts.borrow_mut().extend_from_slice(part);
}

pub(super) fn on_message(peer: Peer, envelope: Envelope, last_part: &[u8]) {
    let mut parts = Partner::answering(peer).service_parts.take();
    let payload = if parts.is_empty() {
        SmallVec::from_slice(last_part)
    } else {
        parts.extend_from_slice(last_part);
        SmallVec::from_vec(parts)
    };
    WAITING.borrow_mut().push_back((peer, envelope, payload));
    progress::note_chore();
}

pub(super) fn any_waiting() -> bool {
    !WAITING.borrow().is_empty()
}

pub(super) fn deliver() {
    loop {
        let Some((sender, envelope, payload)) = WAITING.borrow_mut().pop_front() else { return };
        let service = SERVICES.borrow().get(&envelope.context).cloned();
        if let Some(service) = service {
            service.serve(sender, envelope, &payload);
        }
        progress::note_event();
    }
}
