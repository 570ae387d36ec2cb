//! A call's point-to-point messages.

use super::execution::{Live, Transfer};
use super::signature::{SAME_DATA, Signature, mismatch};
use crate::Result;
use crate::coll::algorithm::rabenseifner::LONG_VECTOR;
use crate::coll::fabric::{Rest, boxed};
use crate::coll::outline::Kind;
use crate::coll::span::Span;
use crate::datatype::{Buffer, Packed};
use crate::object::Channel;
use crate::p2p::{self, Mode};
use crate::progress::{Envelope, Request, Status};
use crate::transport::Peer;

/// Asking what has become of a member takes a cache line from it, so a wait asks only now and then.
pub const POLLS_PER_LOOK: u32 = 16;

impl Live<'_> {
    fn envelope(&self, source: usize) -> Envelope {
        Envelope {
            context: self.comm.context().on(Channel::Collective),
            source: source as i32,
            tag: self.tag,
        }
    }

    /// The process, and the number by which its algorithm names the caller.
    fn peer(&self, peer: usize) -> (Peer, usize) {
        let comm = self.comm;
        match peer.checked_sub(comm.size()) {
            None => (comm.group().members()[peer], comm.rank()),
            Some(remote) => (comm.peers()[remote], comm.peers().len() + comm.rank()),
        }
    }

    /// The span as a buffer of its own, unless it cuts an item of a buffer with gaps.
    #[inline(always)]
    fn whole_items(&self, span: Span) -> Option<Buffer> {
        let (buffer, offset) = self.locate(span);
        let is_whole = |item: usize| offset.is_multiple_of(item) && span.len.is_multiple_of(item);
        buffer
            .layout()
            .is_none_or(|layout| is_whole(layout.size()))
            .then(|| buffer.slice(offset, span.len))
    }

    /// `reader` is the receiver's index on the node, if a post has announced the message.
    #[inline(never)]
    pub(super) fn start_send(&mut self, to: usize, data: Span, reader: Option<usize>) {
        let (peer, source) = self.peer(to);
        let start = || {
            let (buffer, packed) = match self.whole_items(data) {
                Some(buffer) => (buffer, None),
                None => held(Packed::of_range(&self.locate(data).0, data.offset, data.len)?),
            };
            let request = p2p::start_send(peer, self.envelope(source), buffer, Mode::Standard)?;
            let transfer = Transfer { request, incoming: None, reader, packed };
            Ok((request != Request::COMPLETED).then_some(transfer))
        };
        start().transpose().into_iter().for_each(|transfer| self.add(transfer));
    }

    #[inline(never)]
    pub(super) fn expect(&mut self, from: usize, data: Span) {
        self.has_transfers = true;
        if let Some((from, data)) = self.expected.replace((from, data)) {
            self.start_receive(from, data);
        }
    }

    fn start_receive(&mut self, from: usize, data: Span) {
        let start = || {
            let (buffer, packed) = match self.whole_items(data) {
                Some(buffer) => (buffer, None),
                None => held(Packed::new(data.len)?),
            };
            let request = p2p::start_receive(self.envelope(from), buffer)?;
            Ok(Transfer { request, incoming: Some((from, data)), reader: None, packed })
        };
        self.add(start());
    }

    fn add(&mut self, transfer: Result<Transfer>) {
        self.has_transfers = true;
        match transfer {
            Ok(transfer) => self.workspace().transfers.push(transfer),
            Err(error) => self.abandon(error),
        }
    }

    #[inline(always)]
    pub(super) fn complete_transfers(&mut self) -> Rest<'_> {
        if self.has_transfers { self.await_transfers() } else { Rest::NOTHING }
    }

    #[inline(never)]
    fn await_transfers(&mut self) -> Rest<'_> {
        if let Some((from, data)) = self.expected.take() {
            let buffer = self.whole_items(data).filter(|_| self.waiter.blocks());
            match buffer
                .and_then(|it| p2p::receive_directly(self.peer(from).0, self.envelope(from), &it))
            {
                Some(status) => self.check_received(from, data.len, status),
                None => self.start_receive(from, data),
            }
        }
        self.has_transfers = false;
        let (waiter, comm, mut polls) = (self.waiter, self.comm, 0);
        match self.workspace.is_none() || self.test_transfers(&mut polls) {
            true => Rest::NOTHING,
            false => boxed(waiter.until(comm, None, move || self.test_transfers(&mut polls))),
        }
    }

    /// Says whether none is left.
    fn test_transfers(&mut self, polls: &mut u32) -> bool {
        while let Some(transfer) = self.workspace().transfers.pop_if(|it| it.request.is_done()) {
            let status = transfer.request.finish();
            let Some((from, data)) = transfer.incoming else { continue };
            if let Some(packed) = transfer.packed {
                self.locate(data).0.copy_range(data.offset, packed.buffer(), 0, status.bytes);
            }
            self.check_received(from, data.len, status);
        }
        *polls = polls.wrapping_add(1);
        if let Some(node) = self.node
            && (node.channel.slots().is_alarmed() || polls.is_multiple_of(POLLS_PER_LOOK))
        {
            let (ours, slots) = (self.signature, node.channel.slots());
            let dissents = |&mut member: &mut usize| {
                slots.signature_of(member).is_some_and(|it| !ours.fits(Signature(it)))
            };
            for transfer in &mut self.workspace().transfers {
                if transfer.reader.take_if(dissents).is_some() {
                    // One that its reader has matched ends by itself.
                    let _ = transfer.request.cancel();
                }
            }
        }
        self.workspace().transfers.is_empty()
    }

    fn check_received(&mut self, from: usize, expected: usize, status: Status) {
        // Programs commonly give a gather or scatter more room than it needs.
        // A broadcast may have more too, unless that could have led to another algorithm.
        let must_be_exact = || match self.call.kind {
            Kind::Bcast => expected >= LONG_VECTOR || self.comm.errhandler.borrow().wants_errors(),
            kind => kind.reduces(),
        };
        if let Some(error) = status.error {
            self.note(error.with_hint(SAME_DATA));
        } else if status.bytes < expected && must_be_exact() {
            let from = from.checked_sub(self.comm.size()).unwrap_or(from);
            self.note(mismatch(from, status.bytes, expected));
        }
    }
}

fn held(packed: Packed) -> (Buffer, Option<Packed>) {
    (packed.buffer().clone(), Some(packed))
}
