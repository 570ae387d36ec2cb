//! Completing the program's transfers and what is as plain, in the engine or under the lock of their VCI. `None`
//! leaves the request, and any message about it, to `completion`.

use super::slot::{Extra, Phase};
use crate::base::vci_lock::{InVci, VCIS};
use crate::object::{Handle, Object};
use crate::progress::executor::note_completion_in_vci;
use crate::progress::{Envelope, Request, Status, state};

impl Request {
    /// The index of the VCI whose lock guards the slot of this handle.
    #[inline(always)]
    pub fn vci_of(handle: Handle) -> Option<usize> {
        Some(state().requests.get(handle.index())?.vci.get())
    }

    /// What to wait for, which is `COMPLETED` if it can be finished now.
    #[inline(always)]
    pub fn pending_part(vci: Option<&InVci>, handle: Handle) -> Option<Request> {
        if handle == Request::COMPLETED.0 {
            return Some(Request::COMPLETED);
        }
        let entry = state().requests.get(handle.index())?;
        vci.is_none_or(|vci| vci.index() == entry.vci.get()).then_some(())?;
        let mut slot = Some(entry.slot.borrow()).filter(|slot| slot.is_live(handle))?;
        if slot.phase == Phase::Started && vci.is_none() {
            if slot.other == Request::COMPLETED.0 {
                return Some(Request::COMPLETED);
            }
            slot = state().requests.at(slot.other.index()).slot.borrow();
        }
        // Dropping a layout, or a communicator that was freed, would change what the VCIs share.
        let is_local = || match &slot.extra {
            Extra::Comm(comm) => comm.handle().is_some() && slot.buffer.layout().is_none(),
            _ => false,
        };
        match slot.phase {
            _ if vci.is_some() && !is_local() => None,
            Phase::Done => (slot.message_len <= slot.buffer.len()).then_some(Request::COMPLETED),
            Phase::Queued | Phase::AwaitingCts | Phase::Posted | Phase::Moving => {
                Some(Request(slot.handle))
            }
            // It may yet `succeed`.
            Phase::Active => Some(Request(handle)).filter(|request| {
                drop(slot);
                !request.is_done()
            }),
            _ => None,
        }
    }

    /// [`Request::finish`], where [`Request::pending_part`] has just given `COMPLETED`. Also says
    /// whether the handle stays. It fails if the same request has been finished since.
    #[inline(always)]
    pub fn finish_plainly(handle: Handle) -> Option<(Status, bool)> {
        if handle == Request::COMPLETED.0 {
            return Some((Status::EMPTY, false));
        }
        let mut entry = state().requests.at(handle.index());
        let mut slot = Some(entry.slot.borrow_mut()).filter(|slot| slot.handle == handle)?;
        let is_persistent = slot.is_persistent;
        if is_persistent {
            (std::mem::replace(&mut slot.phase, Phase::Inactive) == Phase::Started).then_some(())?;
            if slot.other == Request::COMPLETED.0 {
                return Some((Status::EMPTY, true));
            }
            entry = state().requests.at(slot.other.index());
            slot = entry.slot.borrow_mut();
        }
        (slot.phase == Phase::Done).then_some(())?;
        let status = match slot.is_receive {
            true => Status::of(slot.envelope, slot.message_len),
            false => Status::EMPTY,
        };
        let extra = state().vcis[entry.vci.get() % VCIS].free_requests.vacate(&mut slot);
        drop(slot);
        match extra {
            // The common case, apart so that it is inlined.
            Extra::Comm(comm) => drop(comm),
            other => drop(other),
        }
        Some((status, is_persistent))
    }

    /// Whether a receive can be made without a change to the table.
    #[inline(always)]
    pub(crate) fn has_free_slot(vci: &InVci) -> bool {
        !state().vcis[vci.index()].free_requests.is_empty()
    }

    /// Whether [`Request::fill_in_vci`] may be used.
    #[inline(always)]
    pub(crate) fn may_fill_in_vcis() -> bool {
        !state().requests.has_freed_receives.get()
    }

    /// [`Request::fill`], under the lock of the receive's VCI.
    #[inline(always)]
    pub(crate) fn fill_in_vci(index: u32, envelope: Envelope, payload: &[u8]) {
        state().requests.at(index as usize).slot.borrow_mut().fill(envelope, payload);
        note_completion_in_vci(index);
    }
}
