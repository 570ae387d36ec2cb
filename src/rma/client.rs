//! The origin's half of the operations that a target serves.

use super::Win;
use super::epoch::Epoch;
use super::outstanding::Client;
use super::target::Target;
use super::update::Update;
use super::wire::{self, Access};
use crate::datatype::{Buffer, Layout};
use crate::p2p::{self, Mode, service};
use crate::progress;
use crate::{Result, transport};
use bytemuck::Zeroable;
use std::rc::Rc;
use std::time::{Duration, Instant};

/// Longer data goes as an ordinary message, which is copied less often.
const LONGEST_INLINE: usize = 2 << 10;
/// Between nodes a second message costs more than a copy of this much.
const LONGEST_INLINE_PUT_BETWEEN_NODES: usize = 32 << 10;
/// What may be copied for one target that takes nothing in, before the origin waits for it.
const BACKLOG_LIMIT: usize = 4 << 20;
/// What a waiting message costs beside its data.
const MESSAGE_BYTES: usize = 128;
/// With this many answers due, each call collects some, lest they pile up at the target.
const ANSWERS_TO_COLLECT: usize = 16;
/// A target that is inside MPI has answered by then, and its progress thread may sleep on.
const WAKE_DELAY: Duration = Duration::from_micros(15);

impl Win {
    /// Sends a message that carries no [`Access`].
    pub(super) fn tell(&self, target: &Target, kind: i32, payload: &[u8]) -> Result<()> {
        service::post(target.peer, self.envelope(self.rank(), kind), payload)
    }

    /// Sends a message that has an empty answer.
    pub(super) fn ask(
        self: &Rc<Self>,
        target: &Rc<Target>,
        kind: i32,
        payload: &[u8],
    ) -> Result<()> {
        self.tell(target, kind, payload)?;
        target.client.expect_answer(Buffer::empty(), 0);
        self.note_request(target);
        Ok(())
    }

    /// Makes sure that [`Client::finish`] will mean completion at the target.
    pub(super) fn begin_flush(self: &Rc<Self>, target: &Rc<Target>) -> Result<()> {
        target.begin_rdma_flush();
        if target.client.needs_flush.get() { self.ask(target, wire::FLUSH, &[]) } else { Ok(()) }
    }

    /// Completes the operations on all targets: there, or only here.
    pub(super) fn finish_all(self: &Rc<Self>, at_targets: bool) -> Result<()> {
        if self.in_use.borrow().is_empty() {
            return Ok(());
        }
        let targets: smallvec::SmallVec<[_; 8]> = self.in_use.borrow().iter().cloned().collect();
        if at_targets {
            targets.iter().for_each(|target| target.client.note_flush());
            targets.iter().try_for_each(|target| self.begin_flush(target))?;
        }
        targets.iter().for_each(|target| target.client.finish());
        self.in_use.borrow_mut().retain(|target| {
            target.client.is_in_use.set(!target.client.is_settled());
            target.client.is_in_use.get()
        });
        Ok(())
    }

    /// Ends an epoch of `MPI_Win_start` at one target, whose wait will cover what is on its way.
    pub(super) fn send_completed(&self, target: &Target) -> Result<()> {
        target.client.needs_flush.set(false);
        self.tell(target, wire::COMPLETED, &[])
    }

    pub(super) fn request_put(
        self: &Rc<Self>,
        target: &Rc<Target>,
        memory: &Buffer,
        data: Buffer,
    ) -> Result<()> {
        let (access, client) = (self.describe(target, memory)?, &target.client);
        let longest_inline = if target.is_on_this_node() {
            LONGEST_INLINE
        } else {
            LONGEST_INLINE_PUT_BETWEEN_NODES
        };
        if data.len() <= longest_inline {
            self.send_write(target, wire::PUT, access, data.len(), |out| data.pack(0, out))?;
        } else {
            self.send(target, wire::LONG_PUT, &access, 0, |_| ())?;
            client.expect_store();
            let envelope = self.envelope(self.rank(), wire::LONG_PUT);
            client.track(p2p::start_send(target.peer, envelope, data, Mode::Standard)?);
        }
        self.pace(target);
        Ok(())
    }

    pub(super) fn request_get(
        self: &Rc<Self>,
        target: &Rc<Target>,
        memory: &Buffer,
        into: Buffer,
    ) -> Result<()> {
        let (access, client) = (self.describe(target, memory)?, &target.client);
        if into.len() <= LONGEST_INLINE {
            self.send(target, wire::GET, &access, 0, |_| ())?;
            client.expect_answer(into, 0);
        } else {
            client.track(p2p::start_receive(self.envelope(target.rank, wire::LONG_GET), into)?);
            self.send(target, wire::LONG_GET, &access, 0, |_| ())?;
            // A refusal is a service message, which the data's receive does not wait for.
            client.needs_flush.set(client.needs_flush.get() || target.may_refuse());
        }
        self.pace(target);
        Ok(())
    }

    /// Every piece travels inside its request, which keeps accumulates in order.
    pub(super) fn request_update(
        self: &Rc<Self>,
        target: &Rc<Target>,
        memory: &Buffer,
        update: Update,
        operand: &Buffer,
        result: Option<&Buffer>,
    ) -> Result<()> {
        update.by_piece(memory.len(), operand, |piece_offset, len, packed| {
            let access = self.describe(target, memory)?.for_piece(update, piece_offset, len);
            let fill = |out: &mut [u8]| out.copy_from_slice(packed);
            if let Some(result) = result {
                self.send(target, wire::FETCH_AND_UPDATE, &access, packed.len(), fill)?;
                target.client.expect_answer(result.clone(), piece_offset);
            } else {
                self.send_write(target, wire::UPDATE, access, packed.len(), fill)?;
            }
            self.pace(target);
            Ok(())
        })
    }

    /// Sends a request that needs no answer. If a flush is likely to follow, it asks for one even so,
    /// which spares the flush a message of its own.
    fn send_write(
        &self,
        target: &Target,
        kind: i32,
        access: Access,
        len: usize,
        fill: impl Fn(&mut [u8]),
    ) -> Result<()> {
        let is_flushed = target.client.note_write() && self.epoch.get().is_passive();
        self.send(target, kind, &Access { is_flushed: is_flushed.into(), ..access }, len, fill)?;
        match is_flushed {
            true => target.client.expect_answer(Buffer::empty(), 0),
            false => target.client.needs_flush.set(true),
        }
        Ok(())
    }

    /// Whether a put of `len` bytes has to wait for the target before its buffer is free.
    pub(super) fn put_waits(len: usize) -> bool {
        len > LONGEST_INLINE
    }

    /// Sends the layout if the target lacks it. The access must follow before any wait, or another
    /// thread could reuse the slot.
    #[inline(always)]
    pub(super) fn describe(&self, target: &Target, memory: &Buffer) -> Result<Access> {
        let slot = match memory.layout() {
            Some(layout) => self.slot_of(target, layout)? as u8,
            None => wire::CONTIGUOUS,
        };
        Ok(Access { address: memory.base().addr(), len: memory.len(), slot, ..Access::zeroed() })
    }

    fn slot_of(&self, target: &Target, layout: &Rc<Layout>) -> Result<usize> {
        let Client { layouts, next_slot, .. } = &target.client;
        let is_it = |held: &Option<_>| held.as_ref().is_some_and(|held| Rc::ptr_eq(held, layout));
        if let Some(slot) = layouts.borrow().iter().position(is_it) {
            return Ok(slot);
        }
        let slot = next_slot.replace((next_slot.get() + 1) % wire::LAYOUT_SLOTS);
        let mut message = vec![slot as u8];
        layout.encode(&mut message);
        self.tell(target, wire::LAYOUT, &message)?;
        layouts.borrow_mut()[slot] = Some(layout.clone());
        Ok(slot)
    }

    #[inline(always)]
    pub(super) fn send(
        &self,
        target: &Target,
        kind: i32,
        access: &Access,
        len: usize,
        fill: impl Fn(&mut [u8]),
    ) -> Result<()> {
        let envelope = self.envelope(self.rank(), kind);
        let has_left =
            service::post_with(target.peer, envelope, size_of::<Access>() + len, |out| {
                let (head, data) = out.split_at_mut(size_of::<Access>());
                head.copy_from_slice(bytemuck::bytes_of(access));
                fill(data);
            })?;
        let queued = &target.client.backlog_bytes;
        queued.set(if has_left { 0 } else { queued.get() + len + MESSAGE_BYTES });
        Ok(())
    }

    /// Follows each request, and keeps the memory that waiting ones take within bounds.
    #[inline(always)]
    fn pace(self: &Rc<Self>, target: &Rc<Target>) {
        self.note_request(target);
        let Client { backlog_bytes, awaited, .. } = &target.client;
        if backlog_bytes.get() > BACKLOG_LIMIT {
            progress::wait_until(|| service::has_all_left(target.peer));
        } else if backlog_bytes.get() > 0 || awaited.borrow().len() >= ANSWERS_TO_COLLECT {
            progress::progress();
        }
    }

    #[inline(always)]
    pub(super) fn note_request(self: &Rc<Self>, target: &Rc<Target>) {
        let Client { is_in_use, unanswered_since, .. } = &target.client;
        if !is_in_use.replace(true) {
            self.in_use.borrow_mut().push(target.clone());
        }
        let is_passive = matches!(self.epoch.get(), Epoch::Locks(_) | Epoch::LockAll);
        if is_passive && target.is_on_this_node() && unanswered_since.get().is_none() {
            unanswered_since.set(Some(Instant::now()));
            self.unanswered.borrow_mut().push(target.clone());
            self.schedule();
        }
    }

    /// Wakes the progress threads of slow passive targets. Says whether any are left.
    pub(super) fn wake_progress_threads(&self) -> bool {
        let mut unanswered = self.unanswered.borrow_mut();
        unanswered.retain(|target| {
            let client = &target.client;
            if !(client.has_reached(client.mark()) && client.is_settled()) {
                let since = client.unanswered_since.get();
                if !transport::is_oversubscribed()
                    && since.is_some_and(|since| since.elapsed() < WAKE_DELAY)
                {
                    // This process must not fall asleep before it has rung.
                    progress::note_event();
                    return true;
                }
                let has_all_left = service::has_all_left(target.peer);
                target.wake_progress_thread();
                if !has_all_left {
                    return true;
                }
            }
            client.unanswered_since.set(None);
            false
        });
        !unanswered.is_empty()
    }
}
