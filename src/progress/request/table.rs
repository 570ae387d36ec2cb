//! Making, finding and recycling requests.

use super::slot::{Extra, Phase, Slot};
use crate::datatype::Buffer;
use crate::object::{Channel, Comm, Context, Handle};
use crate::progress::executor::note_completion;
use crate::progress::{Envelope, Operation, Request, state};
use crate::tools::check::{self, Site};
use crate::{Result, ensure};
use std::cell::RefMut;
use std::rc::Rc;

#[inline(always)]
fn occupy(phase: Phase, is_receive: bool, envelope: Envelope) -> Result<RefMut<'static, Slot>> {
    let (vcis, vci) = (&state().vcis, envelope.context.vci());
    let free = &vcis[vci].free_requests;
    if free.is_empty() {
        state().requests.refill(vcis.iter().map(|it| &it.free_requests), (free, vci))?;
    }
    let mut slot = state().requests.pop(free);
    (slot.phase, slot.is_receive) = (phase, is_receive);
    (slot.detached, slot.is_persistent) = (false, false);
    (slot.envelope, slot.message_len) = (envelope, 0);
    Ok(slot)
}

fn slots(indexes: impl Iterator<Item = usize>) -> impl Iterator<Item = RefMut<'static, Slot>> {
    indexes.map(|index| state().requests.at(index).slot.borrow_mut())
}

impl Request {
    #[inline(always)]
    pub(crate) fn new(
        phase: Phase,
        is_receive: bool,
        envelope: Envelope,
        buffer: Buffer,
    ) -> Result<Request> {
        let mut slot = occupy(phase, is_receive, envelope)?;
        slot.buffer = buffer;
        Ok(Request(slot.handle))
    }

    /// A receive whose errors go to the communicator's handler.
    #[inline(always)]
    pub(crate) fn receiving_on(
        comm: &Rc<Comm>,
        phase: Phase,
        envelope: Envelope,
        buffer: Buffer,
    ) -> Result<Request> {
        let mut slot = occupy(phase, true, envelope)?;
        slot.buffer = buffer;
        slot.give(Extra::Comm(comm.clone()));
        Ok(Request(slot.handle))
    }

    #[inline(always)]
    pub fn for_operation(operation: Rc<impl Operation>) -> Result<Request> {
        let is_persistent = operation.is_persistent();
        let phase = if is_persistent { Phase::Inactive } else { Phase::Active };
        // On the user's channel a profile would count it as a message.
        let nowhere = Envelope { context: Context(0).on(Channel::Service), source: 0, tag: 0 };
        let mut slot = occupy(phase, false, nowhere)?;
        slot.is_persistent = is_persistent;
        slot.give(Extra::Operation(operation));
        if let Some(site) = check::call_site_if_on() {
            state().requests.sites.borrow_mut().insert(slot.handle.index(), site);
        }
        Ok(Request(slot.handle))
    }

    /// Completes the receive at `index` with a whole message.
    #[inline(always)]
    pub(crate) fn fill(index: u32, envelope: Envelope, payload: &[u8]) {
        let mut slot = state().requests.at(index as usize).slot.borrow_mut();
        slot.fill(envelope, payload);
        if slot.detached {
            let freed = Request(slot.handle);
            drop(slot);
            freed.recycle();
        }
        note_completion(index);
    }

    #[inline(always)]
    pub fn from_handle(handle: Handle) -> Result<Request> {
        ensure!(
            state().requests.get(handle.index()).is_some_and(|it| it.slot.borrow().is_live(handle)),
            Request,
            "the request was completed or freed, or its handle was never set"
        );
        Ok(Request(handle))
    }

    #[inline(always)]
    pub(crate) fn at(index: u32) -> Request {
        Request(state().requests.at(index as usize).slot.borrow().handle)
    }

    /// The borrow must end before anything else uses this request.
    #[inline(always)]
    pub(crate) fn slot(self) -> RefMut<'static, Slot> {
        state().requests.at(self.0.index()).slot.borrow_mut()
    }

    /// Every request that is not known to be complete.
    pub fn pending() -> Vec<Request> {
        let is_over = |phase| matches!(phase, Phase::Free | Phase::Done | Phase::Cancelled);
        let pending = slots(0..state().requests.len()).filter(|it| !is_over(it.phase));
        pending.map(|it| Request(it.handle)).collect()
    }

    /// Under `--check`: the requests that the program holds, and where it got them.
    pub fn sites() -> Vec<(Request, Rc<Site>)> {
        let sites = state().requests.sites.borrow();
        sites.iter().map(|(&index, site)| (Request::at(index as u32), site.clone())).collect()
    }

    /// For a request that is not, or no longer, the program's to complete.
    #[inline(always)]
    pub(crate) fn forget_site(self) {
        if check::is_on() {
            state().requests.sites.borrow_mut().remove(&self.0.index());
        }
    }

    /// The index of a send that the program freed and that is still in flight. The search begins at
    /// `from`, so that waiting for many costs one round of the table.
    pub(crate) fn find_freed_send(from: usize, counts: impl Fn(Context) -> bool) -> Option<usize> {
        let sending =
            |slot: &Slot| matches!(slot.phase, Phase::Queued | Phase::AwaitingCts | Phase::Moving);
        let freed = |slot: &Slot| {
            slot.detached && matches!(slot.extra, Extra::None) && counts(slot.envelope.context)
        };
        slots((from..state().requests.len()).chain(0..from))
            .find(|slot| !slot.is_receive && sending(slot) && freed(slot))
            .map(|slot| slot.handle.index())
    }

    #[inline(always)]
    pub(crate) fn complete(self, phase: Phase) {
        let detached = {
            let mut slot = self.slot();
            slot.phase = phase;
            slot.detached
        };
        if detached {
            self.recycle();
        }
        note_completion(self.index());
    }

    pub(super) fn recycle(self) {
        if self != Request::COMPLETED {
            let entry = state().requests.at(self.0.index());
            let free = &state().vcis[entry.vci.get()].free_requests;
            let _extra = free.vacate(&mut entry.slot.borrow_mut());
        }
    }

    /// The operation behind the request, if it is not a plain transfer.
    #[inline(always)]
    pub fn operation(self) -> Option<Rc<dyn Operation>> {
        match &self.slot().extra {
            Extra::Operation(operation) => Some(Rc::clone(operation)),
            _ => None,
        }
    }

    pub fn operation_as<T: Operation>(self) -> Option<Rc<T>> {
        (self.operation()? as Rc<dyn std::any::Any>).downcast().ok()
    }

    /// The transfer that answers for a persistent request, or else the request itself.
    #[inline(always)]
    pub fn acting(self) -> Request {
        let slot = self.slot();
        if slot.phase == Phase::Started { Request(slot.other) } else { self }
    }

    #[inline(always)]
    pub(super) fn phase(self) -> Phase {
        self.slot().phase
    }
}
