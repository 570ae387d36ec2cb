//! What a target could not finish when it was asked.

use super::lock::Ticket;
use super::target::Target;
use crate::base::lock::Global;
use crate::progress;
use std::cell::{Cell, RefCell};
use std::rc::Rc;

/// The length of all windows' `transfers`.
// SAFETY: used only inside the engine.
static FOLLOWED: Global<Cell<usize>> = unsafe { Global::new(Cell::new(0)) };

pub fn any_followed() -> bool {
    FOLLOWED.get() > 0
}

#[derive(Default)]
pub struct Deferred {
    /// The origins that have messages in flight, or answers that wait for room.
    transfers: RefCell<Vec<Rc<Target>>>,
    /// Origins on other nodes, for which this process queues at its own lock.
    pub lockers: RefCell<Vec<(Rc<Target>, Ticket)>>,
}

impl Deferred {
    pub fn add_transfer(&self, sender: &Rc<Target>) {
        if !sender.origin.is_followed.replace(true) {
            self.transfers.borrow_mut().push(sender.clone());
            FOLLOWED.update(|count| count + 1);
        }
    }

    /// Forgets the origins for which `is_done` holds, and says whether any are left.
    pub fn end_transfers(&self, mut is_done: impl FnMut(&Target) -> bool) -> bool {
        let mut transfers = self.transfers.borrow_mut();
        for sender in transfers.extract_if(.., |sender| is_done(sender)) {
            sender.origin.is_followed.set(false);
            FOLLOWED.update(|count| count - 1);
            progress::note_event();
        }
        !transfers.is_empty()
    }
}
