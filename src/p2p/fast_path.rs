//! The commonest calls of `calls`, and their completion, without anything that can fail. `None` means
//! that nothing was done but progress. Neither `--check` nor a profile may be on.
//!
//! The caller is in the engine, or holds only the lock of the communicator's or the requests' `vci`.

use super::connection::Connection;
use super::send::may_leave_at_once;
use super::state::{Queues, state};
use super::{Address, receive, vci_rings, wire};
use crate::base::vci_lock::{self, InVci};
use crate::datatype::Buffer;
use crate::object::{Comm, Handle};
use crate::progress::{self, Envelope, Request, Status};
use crate::transport::{Link, Peer};
use std::rc::Rc;

/// The peer, if it and the tag are named and valid, and the envelope of a message from `source`.
#[inline(always)]
fn resolve(comm: &Comm, Address { rank, tag }: Address, source: i32) -> Option<(Peer, Envelope)> {
    let peer = *comm.peers().get(rank as usize).filter(|_| tag >= 0)?;
    Some((peer, Envelope { context: comm.context(), source, tag }))
}

#[inline(always)]
pub fn send(vci: Option<&InVci>, comm: &Comm, buffer: &Buffer, to: Address) -> Option<()> {
    let (peer, envelope) = resolve(comm, to, comm.rank() as i32)?;
    let connection = Connection::known(peer)?;
    let Link::IntraNode(outbox) = &connection.link else { return None };
    may_leave_at_once(connection, buffer.len()).then_some(())?;
    if let Some(vci) = vci {
        return vci_rings::try_send(vci, connection, envelope, buffer);
    }
    let is_sent = outbox.try_send_short(
        wire::EAGER,
        envelope.to_header(),
        buffer.len(),
        #[inline(always)]
        |out| buffer.pack(0, out),
    );
    is_sent.then(|| connection.count(true))?;
    if vci_lock::are_in_use() {
        vci_rings::note_sent_without(connection, envelope.context.vci());
    }
    progress::now_and_then();
    Some(())
}

#[inline(always)]
pub fn recv(vci: Option<&InVci>, comm: &Comm, buffer: &Buffer, from: Address) -> Option<Status> {
    let (peer, pattern) = resolve(comm, from, from.rank)?;
    if let Some(vci) = vci {
        let take =
            |envelope, payload: &_| receive::take_if_it_fits(pattern, buffer, envelope, payload);
        return vci_rings::receive_directly(vci, peer, take);
    }
    progress::now_and_then();
    let Some(status) = receive::receive_directly(peer, pattern, buffer) else {
        state().fast_path_failed.set(true);
        return None;
    };
    Some(status)
}

#[inline(always)]
pub fn irecv(
    vci: Option<&InVci>,
    comm: &Rc<Comm>,
    buffer: &Buffer,
    from: Address,
) -> Option<Request> {
    let (_, pattern) = resolve(comm, from, from.rank)?;
    let Queues { posted, unexpected, .. } = Queues::of(pattern.context);
    // Flow control counts the unexpected messages of all VCIs together.
    if let Some(vci) = vci {
        let unexpected = &mut *unexpected.borrow_mut();
        let is_unmatched = unexpected.is_empty() || unexpected.find(pattern).is_none();
        (is_unmatched && Request::has_free_slot(vci) && posted.borrow_mut().reserve())
            .then_some(())?;
    }
    receive::start_on(comm, pattern, buffer).ok()
}

/// Says whether the requests can all be finished, which it `waits` for or looks at once. A handle that
/// is not valid is `None`.
#[inline(always)]
pub fn complete(
    vci: Option<&InVci>,
    handles: impl Iterator<Item = Option<Handle>> + Clone,
    waits: bool,
) -> Option<bool> {
    let (mut are_done, mut has_polled) = (true, waits || vci.is_some());
    for handle in handles.clone() {
        are_done &= Request::pending_part(vci, handle?)? == Request::COMPLETED;
    }
    if are_done && has_polled {
        return Some(true);
    }
    for handle in handles {
        while handle? != Request::COMPLETED.handle()
            && let pending = Request::pending_part(vci, handle?)?
            && pending != Request::COMPLETED
        {
            match vci {
                Some(vci) => vci_rings::deliver_until(vci, waits, || pending.is_done())?,
                None if waits => pending.wait_until_done(),
                None if progress::poll(|| pending.is_done()) => has_polled = true,
                None => return Some(false),
            }
        }
    }
    Some(has_polled || progress::poll(|| true))
}
