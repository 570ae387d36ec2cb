//! The fabric that moves a call's data: through slots within a node, and otherwise by messages.
//!
//! After a mismatch it carries on to the end, so that the other ranks are not left waiting.

mod execution;
mod memory;
mod messages;
mod signature;
mod slots;

pub use execution::{Live, Node, Waiter};

use super::fabric::{self, Fabric, Part, Rest, Round, Sharing, Step};
use super::order::Order;
use super::span::Span;

impl Fabric for Live<'_> {
    #[inline(always)]
    fn element(&self) -> usize {
        self.call.element
    }

    fn shares_cores(&self) -> bool {
        self.node.is_some_and(|node| node.channel.shares_cores)
    }

    fn scratch(&mut self, len: usize) -> Span {
        self.allocate(len)
    }

    fn scratch_mark(&mut self) -> &mut usize {
        &mut self.scratch_in_use
    }

    #[inline(always)]
    fn perform(&mut self, step: Step) {
        match step {
            _ if self.is_abandoned() => {}
            Step::Wait | Step::Round { .. } => {}
            Step::Send { to, data } => self.start_send(to, data, None),
            Step::Receive { from, data } => self.expect(from, data),
            Step::Copy { from, to } => self.copy_bytes(from, to, self.comm.rank()),
            Step::Frame { block, frame } => self.frame(block, frame),
            Step::Unframe { frame, to, sender } => match self.framed_block(frame) {
                Some(block) => self.copy_bytes(block, to, sender),
                None => self.expect(sender, to),
            },
            Step::Combine { left, right, out } => self.combine_spans(left, right, out),
        }
    }

    #[inline(always)]
    fn wait(&mut self) -> Rest<'_> {
        self.complete_transfers()
    }

    #[inline(always)]
    fn post(&mut self, round: Round, parts: &[Part], sharing: Sharing) -> Rest<'_> {
        match (self.node_in(round), parts) {
            (None, _) => fabric::send_each(self, round, parts, sharing),
            (Some(round), [only]) if only.index == 0 => self.post_to_one(round, only),
            (Some(round), _) => self.post_to_any(round, parts, sharing != Sharing::Whole),
        }
    }

    #[inline(always)]
    fn take(&mut self, round: Round, parts: &[Part], result: Option<(Order, Span)>) -> Rest<'_> {
        match (self.node_in(round), parts, result) {
            (None, ..) => fabric::receive_each(self, round, parts, result),
            (Some(round), [only], None) => self.copy_from_one(round, only),
            (Some(round), [_, _], Some((_, out))) => self.combine_two(round, parts, out),
            (Some(round), ..) => self.take_from_any(round, parts, result),
        }
    }
}
