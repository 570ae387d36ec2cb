//! The target's half of the operations that it serves, in any MPI call or the progress thread.

use super::Win;
use super::target::{Hold, Target};
use super::update::Stage;
use super::wire::{self, Access};
use crate::bootstrap::job;
use crate::datatype::{Buffer, Layout};
use crate::p2p::service;
use crate::p2p::{self, Mode};
use crate::progress::{Envelope, Service, Task};
use crate::transport::{self, Peer};
use crate::{Result, error};
use std::cell::Cell;
use std::rc::Rc;

thread_local! {
    /// How many messages this thread has served, so the progress thread knows if it is of use.
    pub static SERVED_HERE: Cell<u64> = const { Cell::new(0) };
}

pub struct Server(pub Rc<Win>);

impl Service for Server {
    fn serve(&self, _: Peer, envelope: Envelope, payload: &[u8]) {
        SERVED_HERE.set(SERVED_HERE.get() + 1);
        let sender = self.0.target(envelope.source as usize);
        or_end_job(sender.and_then(|sender| self.0.serve(sender, envelope.tag, payload)));
    }
}

impl Task for Win {
    fn advance(&self) -> bool {
        let remaining = self.advance_deferred() | self.wake_progress_threads();
        self.is_scheduled.set(remaining);
        !remaining
    }

    fn suits_any_thread(&self) -> bool {
        true
    }
}

/// There is no caller to return an error to, and the origin would wait for ever.
fn or_end_job(result: Result<()>) {
    result.unwrap_or_else(|error| job::fail(&error))
}

impl Win {
    fn serve(self: &Rc<Self>, sender: &Rc<Target>, kind: i32, payload: &[u8]) -> Result<()> {
        match kind {
            wire::PUT..=wire::DELEGATE_FETCH => return self.serve_access(sender, kind, payload),
            wire::LAYOUT => {
                let layout = Layout::decode(&mut &payload[1..]);
                sender.origin.layouts.borrow_mut()[payload[0] as usize] = Some(layout);
            }
            wire::FLUSH => self.answer(sender, wire::ANSWER, &[])?,
            wire::LOCK => {
                let ticket = self.own().control().lock.request(wire::decode_lock(payload));
                self.deferred.lockers.borrow_mut().push((sender.clone(), ticket));
                self.schedule();
            }
            wire::UNLOCK => {
                self.release_lock(self.own(), wire::decode_lock(payload));
                self.answer(sender, wire::ANSWER, &[])?;
            }
            wire::WITHDRAWN => self.wake_lockers(),
            wire::COMPLETED => self.exposure.on_completed(),
            wire::ANSWER => sender.client.on_answer(payload),
            wire::STORED => sender.client.on_stored(),
            wire::GRANTED => sender.hold.set(Hold::Held(wire::decode_lock(payload))),
            wire::RETURNED => sender.is_away.set(false),
            wire::POSTED => sender.posts.set(sender.posts.get() + 1),
            wire::REFUSED => {
                let refusal = error!(RmaRange, "{}", String::from_utf8_lossy(payload))
                    .with_hint("that access was made earlier in this epoch, and had no effect");
                self.refusal.borrow_mut().get_or_insert(refusal);
            }
            _ => unreachable!("no origin sends messages of kind {kind}"),
        }
        Ok(())
    }

    fn serve_access(self: &Rc<Self>, sender: &Rc<Target>, kind: i32, payload: &[u8]) -> Result<()> {
        let (access, data) = payload.split_at(size_of::<Access>());
        let access: Access = bytemuck::pod_read_unaligned(access);
        if let wire::DELEGATE | wire::DELEGATE_FETCH = kind {
            return self.serve_delegated(sender, &access, kind == wire::DELEGATE_FETCH, data);
        }
        // A refused access still gets its answer, or has its data taken off the origin's hands.
        let memory = self.admit(sender, &access)?;
        match kind {
            wire::PUT => memory.unpack(0, &data[..memory.len()]),
            wire::GET => {
                let answer = self.envelope(self.rank(), wire::ANSWER);
                if !service::post_with(sender.peer, answer, memory.len(), |out| {
                    memory.pack(0, out)
                })? {
                    self.follow(sender);
                }
            }
            wire::LONG_PUT => {
                let message = p2p::start_receive(self.envelope(sender.rank, kind), memory)?;
                sender.origin.messages.borrow_mut().push_back((message, true));
                self.follow(sender);
            }
            wire::LONG_GET => {
                let envelope = self.envelope(self.rank(), kind);
                let message = p2p::start_send(sender.peer, envelope, memory, Mode::Standard)?;
                sender.origin.messages.borrow_mut().push_back((message, false));
                self.follow(sender);
            }
            _ => {
                let fetches = kind == wire::FETCH_AND_UPDATE;
                let mut old = Stage::new();
                if !memory.is_empty() {
                    old.resize(if fetches { access.piece_len as usize } else { 0 }, 0);
                    self.update_piece(&memory, &access, data, &mut old);
                }
                if fetches {
                    self.answer(sender, wire::ANSWER, &old)?;
                }
            }
        }
        if access.is_flushed != 0 {
            self.answer(sender, wire::ANSWER, &[])?;
        }
        Ok(())
    }

    /// `payload` is the number of the piece in the sender's mailbox.
    fn serve_delegated(
        &self,
        sender: &Target,
        access: &Access,
        fetches: bool,
        payload: &[u8],
    ) -> Result<()> {
        let len = access.piece_len as usize;
        let lens =
            (wire::decode_update(access.update).operand_len(len), if fetches { len } else { 0 });
        let work = |operand: &[u8], old: &mut [u8]| {
            let memory = self.admit(sender, access);
            memory.map(|memory| self.update_piece(&memory, access, operand, old))
        };
        let number = bytemuck::pod_read_unaligned(payload);
        // SAFETY: the sender posted that number.
        let served = unsafe { sender.mailbox().serve(number, lens, work) };
        match served {
            Some(result) => result.map(|()| transport::wake(sender.peer)),
            None => self.tell(sender, wire::RETURNED, &[]),
        }
    }

    /// Copies the piece of `memory` that `access` names to `old`, unless that is empty, and updates it.
    fn update_piece(&self, memory: &Buffer, access: &Access, operand: &[u8], old: &mut [u8]) {
        self.own().control().accumulating.hold(|| {
            memory.pack(access.piece_offset, old);
            wire::decode_update(access.update).apply(memory, access.piece_offset, operand);
        });
    }

    /// The memory that an access names, or none if it is refused.
    #[inline(always)]
    fn admit(&self, sender: &Target, access: &Access) -> Result<Buffer> {
        let base = access.address as *const u8;
        // SAFETY: the origin checked the range against this window, or it is checked below.
        let memory = unsafe {
            match sender.origin.layouts.borrow().get(access.slot as usize) {
                Some(layout) => {
                    let layout = layout.as_ref().expect("a layout is sent before its use");
                    Buffer::from_layout(base, access.len.div_ceil(layout.size()), layout)
                        .slice(0, access.len)
                }
                None => Buffer::bytes(base, access.len),
            }
        };
        if sender.may_refuse()
            && let Err(refusal) = self.own().check_attached(&memory)
        {
            self.tell(sender, wire::REFUSED, refusal.message().as_bytes())?;
            return Ok(Buffer::empty());
        }
        Ok(memory)
    }

    fn answer(self: &Rc<Self>, sender: &Rc<Target>, kind: i32, payload: &[u8]) -> Result<()> {
        self.tell(sender, kind, payload)?;
        if !service::has_all_left(sender.peer) {
            self.follow(sender);
        }
        Ok(())
    }

    fn follow(self: &Rc<Self>, sender: &Rc<Target>) {
        self.deferred.add_transfer(sender);
        self.schedule();
    }

    /// Does what has become possible, and says whether any deferred work is left.
    fn advance_deferred(&self) -> bool {
        let mut lockers = self.deferred.lockers.borrow_mut();
        lockers.retain(|(sender, ticket)| {
            let is_admitted = self.own().admits(*ticket);
            if is_admitted {
                or_end_job(self.tell(sender, wire::GRANTED, &wire::encode_lock(ticket.kind)));
                self.deferred.add_transfer(sender);
            }
            !is_admitted
        });
        let has_transfers = self.deferred.end_transfers(|sender| {
            let mut messages = sender.origin.messages.borrow_mut();
            while let Some(&(message, is_put)) = messages.front().filter(|next| next.0.is_done()) {
                message.finish();
                messages.pop_front();
                if is_put {
                    or_end_job(self.tell(sender, wire::STORED, &[]));
                }
            }
            messages.is_empty() && service::has_all_left(sender.peer)
        });
        has_transfers || !lockers.is_empty()
    }
}
