//! What a target could not finish when it was asked.

use super::lock::Ticket;
use super::target::Target;
use std::cell::RefCell;
use std::rc::Rc;

#[derive(Default)]
pub struct Deferred {
    /// The origins that have messages in flight, or answers that wait for room.
    pub transfers: RefCell<Vec<Rc<Target>>>,
    /// Origins on other nodes, for which this process queues at its own lock.
    pub lockers: RefCell<Vec<(Rc<Target>, Ticket)>>,
}

impl Deferred {
    pub fn has_transfers(&self) -> bool {
        !self.transfers.borrow().is_empty()
    }

    pub fn add_transfer(&self, sender: &Rc<Target>) {
        if !sender.origin.is_followed.replace(true) {
            self.transfers.borrow_mut().push(sender.clone());
        }
    }
}
