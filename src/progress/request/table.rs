//! Making, finding and recycling requests in the VCI's table.

use super::slot::{Extra, Phase, Slot};
use crate::datatype::Buffer;
use crate::object::{Comm, Context, Handle};
use crate::progress::executor::note_completion;
use crate::progress::{Envelope, Operation, Request, vci};
use crate::tools::check::{self, Site};
use crate::{Result, ensure};
use std::cell::RefMut;
use std::rc::Rc;

const COMPLETED: Request = Request(Handle::predefined(0));

impl Request {
    #[inline(always)]
    pub(crate) fn new(
        phase: Phase,
        is_receive: bool,
        envelope: Envelope,
        buffer: Buffer,
    ) -> Result<Request> {
        Ok(Request(vci().requests.borrow_mut().occupy(phase, is_receive, envelope, buffer)?.handle))
    }

    /// A receive whose errors go to the communicator's handler.
    #[inline(always)]
    pub(crate) fn receiving_on(
        comm: &Rc<Comm>,
        phase: Phase,
        envelope: Envelope,
        buffer: Buffer,
    ) -> Result<Request> {
        let table = &mut *vci().requests.borrow_mut();
        let slot = table.occupy(phase, true, envelope, buffer)?;
        slot.comm = Some(comm.clone());
        Ok(Request(slot.handle))
    }

    /// Completes the receive at `index` with a whole message.
    #[inline(always)]
    pub(crate) fn fill(index: u32, envelope: Envelope, payload: &[u8]) {
        let mut table = vci().requests.borrow_mut();
        let slot = &mut table.slots[index as usize];
        (slot.phase, slot.envelope, slot.message_len) = (Phase::Done, envelope, payload.len());
        slot.store_what_fits(0, payload);
        if slot.detached {
            let freed = Request(slot.handle);
            drop(table);
            freed.recycle();
        }
        note_completion(index);
    }

    /// The one request for everything that is complete from the start. It reports the empty
    /// status, and can be finished any number of times.
    #[inline(always)]
    pub fn completed() -> Result<Request> {
        let table = &mut *vci().requests.borrow_mut();
        if table.slots.is_empty() {
            table.push(Phase::Done);
        }
        Ok(COMPLETED)
    }

    pub fn for_operation(operation: Rc<dyn Operation>) -> Result<Request> {
        let request =
            Request::new(Phase::Done, false, Envelope::from_header([0; 2]), Buffer::empty())?;
        let phase = if operation.is_persistent() { Phase::Inactive } else { Phase::Active };
        let mut slot = request.slot();
        (slot.phase, slot.extra) =
            (phase, Some(Box::new(Extra::Operation(operation, check::call_site_if_on()))));
        Ok(request)
    }

    #[inline(always)]
    pub fn from_handle(handle: Handle) -> Result<Request> {
        let table = vci().requests.borrow();
        let live =
            |slot: &Slot| slot.handle == handle && slot.phase != Phase::Free && !slot.detached;
        ensure!(
            table.slots.get(handle.index()).is_some_and(live),
            Request,
            "the request was completed or freed, or its handle was never set"
        );
        Ok(Request(handle))
    }

    #[inline(always)]
    pub(crate) fn at(index: u32) -> Request {
        Request(vci().requests.borrow().slots[index as usize].handle)
    }

    /// Borrows the whole table, so the borrow must end before anything else is called.
    #[inline(always)]
    pub(crate) fn slot(self) -> RefMut<'static, Slot> {
        RefMut::map(vci().requests.borrow_mut(), |table| &mut table.slots[self.0.index()])
    }

    /// Every request that is not known to be complete.
    pub fn pending() -> Vec<Request> {
        let is_over = |phase| matches!(phase, Phase::Free | Phase::Done | Phase::Cancelled);
        let table = vci().requests.borrow();
        table.slots.iter().filter(|it| !is_over(it.phase)).map(|it| Request(it.handle)).collect()
    }

    /// Under `--check`: the requests that the program holds, and where it got them.
    pub fn sites() -> Vec<(Request, Rc<Site>)> {
        let site = |slot: &Slot| match slot.extra.as_deref() {
            Some(Extra::Operation(_, Some(site))) => Some((Request(slot.handle), site.clone())),
            _ => None,
        };
        vci().requests.borrow().slots.iter().filter_map(site).collect()
    }

    /// For a request that belongs to another one, and so is not the program's to complete.
    pub(crate) fn forget_site(self) {
        if let Some(Extra::Operation(_, site)) = self.slot().extra.as_deref_mut() {
            *site = None;
        }
    }

    /// The index of a send that the program freed and that is still in flight. The search begins at
    /// `from`, so that waiting for many costs one round of the table.
    pub(crate) fn find_freed_send(from: usize, counts: impl Fn(Context) -> bool) -> Option<usize> {
        let sending =
            |slot: &Slot| matches!(slot.phase, Phase::Queued | Phase::AwaitingCts | Phase::Moving);
        let freed =
            |slot: &Slot| slot.detached && slot.extra.is_none() && counts(slot.envelope.context);
        let slots = &vci().requests.borrow().slots;
        (from..slots.len()).chain(0..from).find(|&index| {
            let slot = &slots[index];
            !slot.is_receive && sending(slot) && freed(slot)
        })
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

    #[inline(always)]
    pub(super) fn recycle(self) {
        if self == COMPLETED {
            return;
        }
        let (_comm, _extra) = vci().requests.borrow_mut().vacate(self.0);
    }

    /// [`Request::finish`] for a caller that wants no status, if the handle is that of a plain
    /// transfer that has succeeded. Says whether it was.
    #[inline(always)]
    pub fn finish_if_fine(handle: Handle) -> bool {
        if handle == COMPLETED.0 {
            return true;
        }
        let mut table = vci().requests.borrow_mut();
        let is_fine = table.slots.get(handle.index()).is_some_and(|slot| {
            slot.handle == handle
                && slot.phase == Phase::Done
                && slot.message_len <= slot.buffer.len()
        });
        if is_fine {
            let (_comm, _extra) = table.vacate(handle);
            drop(table);
        }
        is_fine
    }

    /// The operation behind the request, if it is not a plain transfer.
    pub fn operation(self) -> Option<Rc<dyn Operation>> {
        match self.slot().extra.as_deref() {
            Some(Extra::Operation(operation, _)) => Some(Rc::clone(operation)),
            _ => None,
        }
    }

    pub fn operation_as<T: Operation>(self) -> Option<Rc<T>> {
        (self.operation()? as Rc<dyn std::any::Any>).downcast().ok()
    }

    #[inline(always)]
    pub(super) fn phase(self) -> Phase {
        self.slot().phase
    }
}
