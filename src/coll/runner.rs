//! Runs a schedule on a call's buffers, by point-to-point messages.
//!
//! After a mismatch it carries on to the end, so that the other ranks are not left waiting.

use super::call::Call;
use super::outline::Kind;
use super::schedule::{Area, SENT_APART, SLOT_HEADER, Schedule, Span, Step};
use super::select::LONG_VECTOR;
use super::temporary::{Packed, Temporary};
use crate::datatype::{Buffer, Layout};
use crate::object::{Channel, Comm};
use crate::p2p::{self, Mode};
use crate::progress;
use crate::progress::{Envelope, Request};
use crate::{Error, Result, error};
use std::rc::Rc;

const SAME_DATA: &str = "the counts and datatypes of all ranks must describe the same data";

struct Transfer {
    request: Request,
    /// For a receive, the sender and the bytes expected.
    incoming: Option<(usize, usize)>,
    /// Holds a message that is only part of a buffer with gaps.
    staged: Option<Packed>,
}

pub struct Runner {
    steps: Vec<Step>,
    scratch: Temporary,
    tag: i32,
    next: usize,
    transfers: Vec<Transfer>,
    error: Option<Error>,
}

/// The error of a rank that gets another number of bytes than its own arguments say.
#[cold]
pub fn mismatch(rank: usize, sent: usize, expected: usize) -> Error {
    let message = format!("rank {rank} has {sent} bytes where this rank expects {expected}");
    let error =
        if sent > expected { error!(Truncate, "{message}") } else { error!(NotSame, "{message}") };
    error.with_hint(SAME_DATA)
}

impl Runner {
    pub fn new(schedule: Schedule, tag: i32) -> Result<Runner> {
        let (steps, scratch) = (schedule.steps, Temporary::new(schedule.scratch_len)?);
        Ok(Runner { steps, scratch, tag, next: 0, transfers: Vec::new(), error: None })
    }

    pub fn run(mut self, call: &Call, comm: &Comm) -> Result<()> {
        let mut outcome = None;
        let awaited = || progress::Awaited::Collective(comm.context(), None);
        progress::wait_for(awaited, || {
            outcome = outcome.take().or_else(|| self.advance(call, comm));
            outcome.is_some()
        });
        outcome.expect("the wait ended")
    }

    /// Goes as far as it can. At the end it gives the outcome, and is ready to run again.
    pub fn advance(&mut self, call: &Call, comm: &Comm) -> Option<Result<()>> {
        loop {
            let step = self.steps.get(self.next).copied();
            if matches!(step, None | Some(Step::Wait)) && !self.finish_transfers(call.kind, comm) {
                return None;
            }
            let Some(step) = step else {
                self.next = 0;
                return Some(self.error.take().map_or(Ok(()), Err));
            };
            self.next += 1;
            if let Err(error) = self.perform(step, call, comm) {
                self.give_up(error);
            }
        }
    }

    /// Without memory or a link the schedule cannot go on, and waiting would hide the cause.
    #[cold]
    fn give_up(&mut self, error: Error) {
        (self.next, self.error) = (self.steps.len(), Some(error));
        for transfer in &self.transfers {
            // A transfer that is past cancelling ends by itself.
            let _ = transfer.request.cancel();
        }
    }

    /// Says whether none is left.
    fn finish_transfers(&mut self, kind: Kind, comm: &Comm) -> bool {
        while let Some(transfer) = self.transfers.pop_if(|transfer| transfer.request.is_done()) {
            let status = transfer.request.finish();
            let Some((from, expected)) = transfer.incoming else { continue };
            if let Some(staged) = transfer.staged {
                staged.write_back(status.bytes);
            }
            let from = from.checked_sub(comm.size()).unwrap_or(from);
            // Programs commonly give a gather or scatter more room than it needs.
            // A broadcast may have more too, unless that could have led to another algorithm.
            let exact = match kind {
                Kind::Bcast => expected >= LONG_VECTOR || comm.errhandler.borrow().wants_errors(),
                _ => kind.reduces(),
            };
            if let Some(error) = status.error {
                self.error.get_or_insert(error.with_hint(SAME_DATA));
            } else if exact && status.bytes < expected {
                self.error.get_or_insert(mismatch(from, status.bytes, expected));
            }
        }
        self.transfers.is_empty()
    }

    fn buffer<'a>(&'a self, call: &'a Call, span: Span) -> &'a Buffer {
        match span.area {
            Area::Send(index) => &call.send.buffers()[index],
            Area::Receive(index) => &call.receive.buffers()[index],
            Area::Scratch => self.scratch.buffer(),
        }
    }

    /// The span as a buffer of its own, and the temporary behind that if it needs one.
    fn message(
        &self,
        call: &Call,
        span: Span,
        stage: fn(&Buffer, usize, usize) -> Result<Packed>,
    ) -> Result<(Buffer, Option<Packed>)> {
        let buffer = self.buffer(call, span);
        let whole_items = |layout: &Rc<Layout>| {
            span.offset.is_multiple_of(layout.size()) && span.len.is_multiple_of(layout.size())
        };
        if buffer.layout().is_none_or(whole_items) {
            return Ok((buffer.slice(span.offset, span.len), None));
        }
        let staged = stage(buffer, span.offset, span.len)?;
        Ok((staged.buffer().clone(), Some(staged)))
    }

    fn copy(&mut self, call: &Call, from: Span, to: Span, sender: usize) {
        let (source, len) = (self.buffer(call, from), from.len.min(to.len));
        self.buffer(call, to).copy_range(to.offset, source, from.offset, len);
        if from.len > to.len {
            self.error.get_or_insert(mismatch(sender, from.len, to.len));
        }
    }

    fn perform(&mut self, step: Step, call: &Call, comm: &Comm) -> Result<()> {
        let (context, tag) = (comm.context().on(Channel::Collective), self.tag);
        let envelope = |source: usize| Envelope { context, source: source as i32, tag };
        match step {
            Step::Wait => {}
            Step::Send { to, data } => {
                // A message names its sender as the receiver's schedule does.
                let (peer, source) = match to.checked_sub(comm.size()) {
                    None => (comm.group().members()[to], comm.rank()),
                    Some(remote) => (comm.peers()[remote], comm.peers().len() + comm.rank()),
                };
                let (buffer, staged) = self.message(call, data, Packed::reading)?;
                if !p2p::try_send_eagerly(peer, envelope(source), &buffer)? {
                    let request = p2p::start_send(peer, envelope(source), buffer, Mode::Standard)?;
                    self.transfers.push(Transfer { request, incoming: None, staged });
                }
            }
            Step::Receive { from, data } => {
                let (buffer, staged) = self.message(call, data, Packed::writing)?;
                let request = p2p::start_receive(envelope(from), buffer)?;
                self.transfers.push(Transfer { request, incoming: Some((from, data.len)), staged });
            }
            Step::Copy { from, to } => self.copy(call, from, to, comm.rank()),
            Step::Frame { block, slot } => {
                let room = slot.part(SLOT_HEADER, slot.len);
                let len = block.map_or(SENT_APART, |block| block.len.min(room.len) as u16);
                // SAFETY: a slot lies in scratch memory, which is contiguous.
                unsafe {
                    self.scratch
                        .buffer()
                        .slice(slot.offset, slot.len)
                        .base()
                        .write_bytes(0, slot.len)
                };
                self.scratch.buffer().unpack(slot.offset, &len.to_ne_bytes());
                self.copy(call, block.unwrap_or(Span::EMPTY), room, comm.rank());
            }
            Step::Unframe { slot, to, sender } => {
                let mut header = [0; SLOT_HEADER];
                self.scratch.buffer().pack(slot.offset, &mut header);
                match u16::from_ne_bytes(header) {
                    SENT_APART if call.kind.is_rooted() => {
                        self.perform(Step::Receive { from: sender, data: to }, call, comm)?
                    }
                    // After a mismatch the header may be any bytes.
                    len => {
                        let end = slot.len.min(SLOT_HEADER + usize::from(len));
                        self.copy(call, slot.part(SLOT_HEADER, end), to, sender);
                    }
                }
            }
            Step::Combine { left, right, out } => {
                let operand =
                    |span: Span| Packed::reading(self.buffer(call, span), span.offset, span.len);
                let (left, right) = (operand(left)?, operand(right)?);
                let result = Packed::writing(self.buffer(call, out), out.offset, out.len)?;
                let [left_at, right_at, out_at] =
                    [&left, &right, &result].map(|part| part.buffer().base());
                let reduction = call.reduction.as_ref().expect("only reductions combine data");
                // SAFETY: the spans are equally long, hold whole items, and are equal or apart.
                unsafe { reduction.combine(out_at, left_at, right_at, out.len) }?;
                result.write_back(out.len);
            }
        }
        Ok(())
    }
}
