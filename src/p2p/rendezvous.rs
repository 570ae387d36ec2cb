//! The receiver's half of a rendezvous: fetching the data once the RTS has been matched.

use super::connection::Connection;
use super::path::Path;
use super::state::{Pull, state};
use super::{bulk, wire};
use crate::base::settings;
use crate::progress::{self, Envelope, Phase, Request, counters};
use crate::transport::{self, Header, Peer, Remote, RemoteMemory};
use std::sync::LazyLock;
use std::time::Instant;

/// Below this a system call costs more than the copy that it saves.
const SMALLEST_SINGLE_COPY: usize = 8 << 10;
/// Below this the sender's help would arrive too late.
const SMALLEST_SPLIT: usize = 24 << 10;

/// Valgrind cannot see another process write our memory, and would call it uninitialised.
static UNDER_VALGRIND: LazyLock<bool> =
    LazyLock::new(|| std::env::var("LD_PRELOAD").is_ok_and(|list| list.contains("vgpreload")));

pub fn start(receive: Request, peer: Peer, envelope: Envelope, rts: wire::Rts) {
    if crate::tools::check::is_on() {
        state().signatures.on_match(receive, peer, envelope, rts.send);
    }
    let buffer = {
        let mut slot = receive.slot();
        slot.note_match(envelope, rts.len);
        slot.peer = peer;
        slot.buffer.clone()
    };
    let connection = Connection::answering(peer);
    let mut pull = Pull { receive, connection, rts, len: rts.len.min(buffer.len()), matched: None };
    if pull.len == 0 {
        return pull.finish();
    }
    if let Some(message) = rts.carried_message() {
        receive.slot().store_what_fits(0, message);
        return pull.finish();
    }
    if peer == Peer::me() {
        buffer.copy_from(&Request::from_wire(rts.send).slot().buffer, pull.len);
        return pull.finish();
    }
    if bulk::try_fetch(receive, connection, rts, pull.len) {
        return;
    }
    let forced = settings::SINGLE_COPY.is("always");
    let possible = rts.address != 0 && (forced || pull.len >= SMALLEST_SINGLE_COPY);
    let ends =
        buffer.contiguous().filter(|_| possible).and_then(|to| Some((Remote::of(peer)?, to)));
    let Some((remote, to)) = ends else { return pull.stream() };
    // A stream would have to wait for a sender that is computing, or that needs a turn on a core.
    if !forced && transport::is_waiting(peer) && !transport::is_oversubscribed() {
        pull.matched = Some(Instant::now());
        if connection.chooser.borrow_mut().choose(pull.len) == Path::Stream {
            state().timed_streams.borrow_mut().push_back(pull);
            return pull.stream();
        }
    }
    pull.copy(remote, to);
}

impl Pull {
    fn finish(self) {
        self.connection.post(wire::FINISHED, [self.rts.send, 0], &[]);
        self.receive.complete(Phase::Done);
    }

    fn stream(self) {
        let requests = self.rts.send << 32 | self.receive.to_wire();
        self.connection.post(wire::CTS, [requests, self.len as u64], &[]);
    }

    fn record_time(self, path: Path) {
        if let Some(matched) = self.matched {
            self.connection.chooser.borrow_mut().record(path, self.len, matched, Instant::now());
        }
    }

    fn copy(self, remote: Remote, to: *mut u8) {
        let read = |piece: std::ops::Range<usize>| {
            // SAFETY: the piece lies in the receive's buffer.
            unsafe { remote.get(self.rts.address + piece.start, to.add(piece.start), piece.len()) }
                .is_ok()
        };
        let worth_help =
            self.len >= SMALLEST_SPLIT && !transport::is_oversubscribed() && !*UNDER_VALGRIND;
        let Some(mut split) = worth_help.then(|| transport::begin_split_copy(self.len)).flatten()
        else {
            return self.end_copy(read(0..self.len));
        };
        let mut next = split.claim();
        let help = wire::Help { split: split.id(), address: to as usize, len: self.len };
        self.connection.post(wire::HELP, [self.rts.send, 0], bytemuck::bytes_of(&help));
        while let Some(piece) = next {
            if !read(piece) {
                split.fail();
            }
            next = split.claim();
        }
        match split.outcome() {
            Some(copied) => self.end_copy(copied),
            None => {
                state().split_copies.borrow_mut().push((self, split));
                progress::note_deferred_work();
            }
        }
    }

    /// The kernel refuses some memory, such as a device's, that an ordinary copy can reach.
    fn end_copy(self, copied: bool) {
        if copied {
            counters::SINGLE_COPY_BYTES.add(self.len);
            self.finish();
            self.record_time(Path::SingleCopy);
        } else {
            Remote::distrust(self.connection.peer);
            self.stream();
        }
    }
}

/// Ends the split copies whose senders have done their part, and says whether any are left.
pub fn check_split_copies() -> bool {
    let mut copies = state().split_copies.borrow_mut();
    copies.retain(|(pull, split)| split.outcome().map(|copied| pull.end_copy(copied)).is_none());
    !copies.is_empty()
}

pub fn on_data([receive, offset]: Header, payload: &[u8]) {
    let receive = Request::from_wire(receive);
    counters::STREAMED_BYTES.add(payload.len());
    {
        let slot = receive.slot();
        slot.store(offset as usize, payload);
        if offset as usize + payload.len() < slot.message_len.min(slot.buffer.len()) {
            return;
        }
    }
    let mut timed = state().timed_streams.borrow_mut();
    if let Some(pull) =
        timed.iter().position(|pull| pull.receive == receive).and_then(|at| timed.remove(at))
    {
        pull.record_time(Path::Stream);
    }
    receive.complete(Phase::Done);
}
