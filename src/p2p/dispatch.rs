//! What progress asks of the protocols, and where each kind of record goes.

use super::connection::Connection;
use super::state::{State, state};
use super::{backlog, bulk, flow, pieces, receive, rendezvous, send, service, vci_rings, wire};
use crate::Result;
use crate::progress::{self, Envelope, Phase, Protocol, Request, counters, note_event};
use crate::transport::{self, Flow, Peer, Record};
use std::time::Duration;

pub fn start() -> Result<()> {
    progress::state().start(state())
}

impl Protocol for State {
    fn poll(&self, after_buffering: Flow) -> bool {
        let moved = transport::poll(
            #[inline(always)]
            move |peer, record| on_record(peer, record, after_buffering),
            store_early,
        );
        if self.has_vci_rings.get() {
            vci_rings::poll(on_message_in_ring, after_buffering);
        }
        moved
    }

    fn serve(&self) {
        service::deliver();
    }

    fn flush(&self) -> bool {
        backlog::flush_all(send::try_launch)
            | rendezvous::check_split_copies()
            | service::any_waiting()
    }

    fn cancel(&self, transfer: Request) {
        if !transfer.slot().is_receive {
            return send::cancel(transfer);
        }
        // A message that a probe has seen counts as matched, though it may still lie in its ring.
        self.poll(Flow::Enough);
        if transfer.slot().phase == Phase::Posted {
            receive::cancel(transfer);
        }
    }

    fn on_idle(&self) -> bool {
        receive::reconsider_bound()
    }

    fn idle_interval(&self) -> Option<Duration> {
        self.flow.holds_back_any().then_some(flow::TICK)
    }

    fn wake_me_on_room(&self) -> bool {
        backlog::wake_me_on_room()
    }
}

/// Stores a record's data in the receive that it is for. Completing that may run anything, so it is
/// left to the record that this gives.
fn store_early(peer: Peer, record: Record) -> Option<Record<'static>> {
    let filled = match record.kind {
        wire::EAGER => Some(receive::store_if_posted(record)?),
        wire::FIRST_PIECE | wire::PIECE => pieces::store_if_posted(peer, record)?,
        _ => return None,
    };
    let (kind, receive) = filled.map_or((wire::STORED, 0), |it| (wire::FINISHED, it.to_wire()));
    Some(Record { kind, header: [receive, 0], payload: &[] })
}

fn on_message_in_ring(
    peer: Peer,
    envelope: Envelope,
    payload: &[u8],
    after_buffering: Flow,
) -> Flow {
    note_event();
    receive::on_eager(peer, envelope, payload, after_buffering)
}

#[inline(always)]
fn on_record(peer: Peer, record: Record, after_buffering: Flow) -> Flow {
    if vci_rings::lead_here_from(peer) {
        vci_rings::catch_up_with(peer, on_message_in_ring);
    }
    counters::RECORDS_RECEIVED.add(1);
    note_event();
    if record.kind == wire::EAGER {
        let envelope = Envelope::from_header(record.header);
        return receive::on_eager(peer, envelope, record.payload, after_buffering);
    }
    on_control(peer, record, after_buffering)
}

#[inline(never)]
fn on_control(peer: Peer, Record { kind, header, payload }: Record, after_buffering: Flow) -> Flow {
    let (envelope, send) = (Envelope::from_header(header), Request::from_wire(header[0]));
    match kind {
        wire::RTS | wire::HELD_BACK => {
            let rts = bytemuck::pod_read_unaligned(payload);
            receive::on_rts(peer, envelope, rts, kind == wire::HELD_BACK);
        }
        wire::FIRST_PIECE => pieces::on_first(peer, envelope, payload),
        wire::PIECE => return pieces::on_next(peer, header[0] as usize, payload, after_buffering),
        wire::STORED => {}
        wire::CTS => send::on_cts(peer, header),
        wire::BULK_CTS => bulk::on_cts(peer, header),
        wire::DATA => rendezvous::on_data(header, payload),
        wire::HELP => send::on_help(peer, send, bytemuck::pod_read_unaligned(payload)),
        wire::FINISHED => send.complete(Phase::Done),
        wire::WITHDRAW => receive::on_withdraw(peer, header[0]),
        wire::WITHDRAWN => send.complete(Phase::Cancelled),
        wire::SIGNATURE => state().signatures.on_arrival(peer, header[0], payload),
        wire::THROTTLE => Connection::answering(peer).eager_from_us_below.set(header[0] as usize),
        wire::SERVICE => service::on_message(peer, envelope, payload),
        wire::SERVICE_PART => service::on_part(peer, payload),
        wire::VCI_RING => vci_rings::on_announcement(peer, header, payload),
        _ => unreachable!("no peer sends records of kind {kind}"),
    }
    // After a fragment it is the turn of our own; after the end of a send, of the caller.
    if matches!(kind, wire::DATA | wire::FINISHED) { Flow::Enough } else { Flow::More }
}
