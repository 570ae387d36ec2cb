//! A long message between nodes that is one block at both ends, which the transport moves without
//! a copy of ours.
//!
//! Each end learns that it is done from a `FINISHED` record that its own transport makes up. That
//! record counts as sent from the start, so that a transfer under way is never taken for a deadlock.

use super::connection::Connection;
use super::wire;
use crate::progress::{Phase, Request, counters};
use crate::transport::{Header, Peer};

/// An RTS costs a round trip, which is worth far more copying between nodes than within one.
pub const EAGER_FACTOR: usize = 4;
/// Below this, fragments arrive sooner than UCX's own handshake would end.
const SMALLEST: usize = 64 << 10;

/// Starts to fetch `len` bytes of a matched RTS, if this is the way for them.
pub fn try_fetch(
    receive: Request,
    connection: &'static Connection,
    rts: wire::Rts,
    len: usize,
) -> bool {
    let endpoint = connection.link.inter_node().filter(|_| rts.address != 0 && len >= SMALLEST);
    let Some((endpoint, to)) = endpoint.zip(receive.slot().buffer.contiguous()) else {
        return false;
    };
    let tag = receive.to_wire();
    // SAFETY: the buffer holds `len` bytes, and is ours until the receive completes.
    unsafe { endpoint.receive_bulk(tag, (to, len), finished(receive)) };
    connection.post(wire::BULK_CTS, [rts.send << 32 | tag, len as u64], &[]);
    true
}

pub fn on_cts(peer: Peer, [requests, len]: Header) {
    let send = Request::from_wire(requests >> 32);
    send.slot().phase = Phase::Moving;
    let ends = Connection::answering(peer).link.inter_node().zip(send.slot().buffer.contiguous());
    let (endpoint, from) = ends.expect("only a block on another node is fetched");
    let tag = requests & u64::from(u32::MAX);
    // SAFETY: the receiver wants no more than was announced, and the buffer is ours until the send
    // completes.
    unsafe { endpoint.send_bulk(tag, (from, len as usize), finished(send)) };
}

fn finished(request: Request) -> (u8, Header) {
    counters::RECORDS_SENT.add(1);
    (wire::FINISHED, [request.to_wire(), 0])
}
