//! The sender's half of the protocols.

use super::connection::{Connection, Queued, Stream};
use super::state::Queues;
use super::{backlog, bulk, pieces, wire};
use crate::Result;
use crate::base::settings;
use crate::datatype::Buffer;
use crate::object::{Channel, Context};
use crate::progress::{self, Envelope, Phase, Request, counters, wait_until};
use crate::transport::{self, Header, Link, Peer, Remote, RemoteMemory};

/// A ready send is a standard one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    Standard,
    Synchronous,
}

/// Within a node, a longer eager message may go in pieces.
const LONGEST_WHOLE: usize = 16 << 10;

#[inline(always)]
fn longest_whole(connection: &Connection) -> usize {
    let limit = settings::EAGER_LIMIT.get();
    match connection.link.inter_node() {
        None => limit.min(LONGEST_WHOLE),
        Some(_) => (limit * bulk::EAGER_FACTOR).min(connection.max_payload()),
    }
}

fn longest_eager(connection: &Connection) -> usize {
    match connection.link.inter_node() {
        None => settings::EAGER_LIMIT.get(),
        Some(_) => longest_whole(connection),
    }
}

/// A somewhat longer message saves the handshake too, if no part of it would be left behind for a
/// sender that may go on to compute.
fn fits_whole_now(connection: &Connection, context: Context, len: usize) -> bool {
    let is_collective = context.is_on(Channel::Collective);
    (LONGEST_WHOLE + 1..=longest_eager(connection) * bulk::EAGER_FACTOR).contains(&len)
        && !crate::tools::check::is_on()
        && match &connection.link {
            // On a shared core a collective's messages wait for the last rank, and would be buffered.
            Link::IntraNode(_) if is_collective && transport::is_oversubscribed() => false,
            Link::IntraNode(outbox) => outbox.has_room_for(len),
            // Any number of hosts may send to one rank, so its receive must be about to come.
            Link::InterNode(endpoint) => {
                (is_collective || Queues::of(context).expect_data()) && endpoint.favours_frames(len)
            }
        }
}

#[inline(always)]
pub(super) fn may_leave_at_once(connection: &Connection, len: usize) -> bool {
    len <= longest_whole(connection)
        && len < connection.eager_from_us_below.get()
        && !connection.has_backlog()
}

#[inline(always)]
fn push_eager(connection: &Connection, envelope: Envelope, buffer: &Buffer) -> bool {
    connection.try_send(wire::EAGER, envelope.to_header(), buffer, 0..buffer.len())
}

/// Sends a short message without a request, if it can leave at once.
#[inline(always)]
pub(super) fn try_send_eagerly(peer: Peer, envelope: Envelope, buffer: &Buffer) -> Result<bool> {
    let connection = Connection::of(peer)?;
    let sent =
        may_leave_at_once(connection, buffer.len()) && push_eager(connection, envelope, buffer);
    progress::now_and_then();
    Ok(sent)
}

#[inline(always)]
pub fn start_send(peer: Peer, envelope: Envelope, buffer: Buffer, mode: Mode) -> Result<Request> {
    start(peer, envelope, &buffer, mode)
}

#[inline(always)]
pub(super) fn start(
    peer: Peer,
    envelope: Envelope,
    buffer: &Buffer,
    mode: Mode,
) -> Result<Request> {
    if mode == Mode::Standard && try_send_eagerly(peer, envelope, buffer)? {
        return Ok(Request::COMPLETED);
    }
    start_slowly(peer, envelope, buffer, mode)
}

/// A blocking send.
#[inline(always)]
pub(super) fn send_now(peer: Peer, envelope: Envelope, buffer: &Buffer, mode: Mode) -> Result<()> {
    if mode == Mode::Standard && try_send_eagerly(peer, envelope, buffer)? {
        return Ok(());
    }
    // Whether a program deadlocks should not depend on the room of the moment.
    let is_long = buffer.len() > longest_eager(Connection::of(peer)?);
    let mode = if is_long { Mode::Synchronous } else { mode };
    start_slowly(peer, envelope, buffer, mode)?.wait().map(drop)
}

#[inline(never)]
fn start_slowly(peer: Peer, envelope: Envelope, buffer: &Buffer, mode: Mode) -> Result<Request> {
    let connection = Connection::of(peer)?;
    let request = Request::new(Phase::Queued, false, envelope, buffer.clone())?;
    Ok(launch(connection, peer, request, mode))
}

/// Sends a new request's first record, or queues it.
#[inline(always)]
pub(super) fn launch(
    connection: &'static Connection,
    peer: Peer,
    request: Request,
    mode: Mode,
) -> Request {
    request.slot().peer = peer;
    let synchronous = mode == Mode::Synchronous;
    if connection.has_backlog() || !try_launch(connection, request, synchronous) {
        connection.enqueue(Queued::Send { request, synchronous });
    }
    request
}

/// Sends a queued request's RTS or its eager message, and says whether there was room for all.
pub(super) fn try_launch(connection: &Connection, request: Request, synchronous: bool) -> bool {
    let mut slot = request.slot();
    let complete_if = |sent: bool| {
        if sent {
            request.complete(Phase::Done);
        }
        sent
    };
    let len = slot.buffer.len();
    let could_be_eager = !synchronous && len <= longest_eager(connection);
    let is_eager = len < connection.eager_from_us_below.get()
        && (could_be_eager
            || !synchronous && fits_whole_now(connection, slot.envelope.context, len));
    if slot.phase == Phase::Moving || is_eager && len > longest_whole(connection) {
        drop(slot);
        return complete_if(pieces::try_send(connection, request));
    }
    if is_eager {
        let sent = push_eager(connection, slot.envelope, &slot.buffer);
        drop(slot);
        return complete_if(sent);
    }
    let rts = wire::Rts::new(&slot.buffer, request.to_wire());
    let kind = if could_be_eager { wire::HELD_BACK } else { wire::RTS };
    let sent = connection.try_send_bytes(kind, slot.envelope.to_header(), bytemuck::bytes_of(&rts));
    if sent {
        slot.phase = Phase::AwaitingCts;
        counters::RENDEZVOUS_SENDS.add(1);
    }
    sent
}

pub(super) fn on_cts(peer: Peer, [requests, len]: Header) {
    let send = Request::from_wire(requests >> 32);
    let buffer = {
        let mut slot = send.slot();
        slot.phase = Phase::Moving;
        slot.buffer.clone()
    };
    let receive = requests & u64::from(u32::MAX);
    Connection::answering(peer).stream(Stream {
        send,
        receive,
        buffer,
        sent: 0,
        len: len as usize,
    });
}

/// The receiver sends `FINISHED` only after this record, so the buffer is still ours to read.
pub(super) fn on_help(peer: Peer, send: Request, help: wire::Help) {
    let (Some(remote), Some(start)) = (Remote::of(peer), send.slot().buffer.contiguous()) else {
        return;
    };
    transport::help_split_copy(peer, help.split, help.len, |piece| {
        // SAFETY: the receiver named this buffer, and waits for each piece that we claim.
        unsafe { remote.put(help.address + piece.start, start.add(piece.start), piece.len()) }
            .is_ok()
    });
}

pub(super) fn cancel(request: Request) {
    let (peer, phase) = {
        let slot = request.slot();
        (slot.peer, slot.phase)
    };
    let connection = Connection::answering(peer);
    if phase == Phase::Queued {
        connection.dequeue(request);
        request.complete(Phase::Cancelled);
    } else {
        connection.post(wire::WITHDRAW, [request.to_wire(), 0], &[]);
    }
}

/// Waits until everything that nobody else will wait for has left: freed sends and our answers.
pub fn flush_sends() {
    flush(|_| true);
}

/// The same, but freed sends of other communicators may stay unmatched.
pub fn flush_sends_in(context: Context) {
    flush(|other| other == context);
}

fn flush(counts: impl Fn(Context) -> bool) {
    let mut from = 0;
    wait_until(|| {
        !backlog::any_backlog()
            && transport::is_drained()
            && Request::find_freed_send(from, &counts).inspect(|&index| from = index).is_none()
    });
}

/// Whether records are yet to leave, which no count of those sent shows.
pub fn has_unsent_records() -> bool {
    backlog::any_backlog() || !transport::is_drained()
}
