//! The inter-communicator between a spawned job and its parents (MPI 5.0, section 11.8.2).

use crate::base::lock::Global;
use crate::object::Comm;
use std::cell::RefCell;
use std::rc::Rc;

// SAFETY: used only inside the engine.
static PARENT: Global<RefCell<Option<Rc<Comm>>>> = unsafe { Global::new(RefCell::new(None)) };

/// `MPI_Comm_get_parent`, until that communicator is freed or disconnected.
pub fn get() -> Option<Rc<Comm>> {
    PARENT.borrow().clone()
}

pub(super) fn set(comm: Rc<Comm>) {
    PARENT.replace(Some(comm));
}

/// Does nothing unless `comm` is the one.
pub(super) fn forget(comm: &Comm) {
    PARENT.borrow_mut().take_if(|parent| std::ptr::eq(&**parent, comm));
}
