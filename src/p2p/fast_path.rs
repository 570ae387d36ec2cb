//! The commonest calls of `calls`, without anything that can fail or wait for long. `None` means that
//! nothing was done. Neither `--check` nor a profile may be on.

use super::connection::Connection;
use super::send::may_leave_at_once;
use super::state::state;
use super::{Address, receive, wire};
use crate::datatype::Buffer;
use crate::object::Comm;
use crate::progress::{self, Envelope, Request, Status, counters};
use crate::transport::{Link, Peer};
use std::rc::Rc;

/// The peer, if it and the tag are named and valid, and the envelope of a message from `source`.
#[inline(always)]
fn resolve(comm: &Comm, Address { rank, tag }: Address, source: i32) -> Option<(Peer, Envelope)> {
    let peer = *comm.peers().get(rank as usize).filter(|_| tag >= 0)?;
    Some((peer, Envelope { context: comm.context(), source, tag }))
}

#[inline(always)]
pub fn send(comm: &Comm, buffer: &Buffer, to: Address) -> Option<()> {
    let (peer, envelope) = resolve(comm, to, comm.rank() as i32)?;
    let connection = Connection::known(peer)?;
    let Link::IntraNode(outbox) = &connection.link else { return None };
    let is_sent = may_leave_at_once(connection, buffer.len())
        && outbox.try_send_short(
            wire::EAGER,
            envelope.to_header(),
            buffer.len(),
            #[inline(always)]
            |out| buffer.pack(0, out),
        );
    is_sent.then_some(())?;
    counters::RECORDS_SENT.add(1);
    progress::now_and_then();
    Some(())
}

#[inline(always)]
pub fn recv(comm: &Comm, buffer: &Buffer, from: Address) -> Option<Status> {
    let (peer, pattern) = resolve(comm, from, from.rank)?;
    progress::now_and_then();
    let Some(status) = receive::receive_directly(peer, pattern, buffer) else {
        state().fast_path_failed.set(true);
        return None;
    };
    Some(status)
}

#[inline(always)]
pub fn irecv(comm: &Rc<Comm>, buffer: &Buffer, from: Address) -> Option<Request> {
    receive::start_on(comm, resolve(comm, from, from.rank)?.1, buffer).ok()
}
