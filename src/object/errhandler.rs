//! Error handlers (MPI 5.0, section 9.3).

use super::{Handle, Holder, Identity, Object};
use crate::{Class, Result, ensure};
use std::rc::Rc;

#[derive(Debug)]
pub struct Errhandler {
    identity: Identity,
    pub reaction: Reaction,
}

#[derive(Clone, Copy, Debug)]
pub enum Reaction {
    EndJob,
    Return,
    Abort,
    /// A C function for one kind of object. Only the ABI layer knows how to call it.
    Call {
        holder: Holder,
        function: usize,
    },
}

impl Errhandler {
    pub const ARE_FATAL: Handle = Handle::predefined(0);
    pub const RETURN: Handle = Handle::predefined(1);
    pub const ABORT: Handle = Handle::predefined(2);

    pub fn new(reaction: Reaction) -> Rc<Errhandler> {
        Rc::new(Errhandler { identity: Identity::default(), reaction })
    }

    /// Refuses a handler that was made for another kind of object.
    pub fn for_holder(self: Rc<Self>, wanted: Holder) -> Result<Rc<Errhandler>> {
        if let Reaction::Call { holder, .. } = self.reaction {
            ensure!(holder == wanted, Arg, "errhandler was made for another kind of object");
        }
        Ok(self)
    }

    pub fn fatal() -> Rc<Errhandler> {
        Errhandler::lookup(Errhandler::ARE_FATAL).expect("predefined handlers always exist")
    }

    pub fn returning() -> Rc<Errhandler> {
        Errhandler::lookup(Errhandler::RETURN).expect("predefined handlers always exist")
    }
}

impl Object for Errhandler {
    const NOUN: &'static str = "error handler";
    const CLASS: Class = Class::Errhandler;
    const PREDEFINED: usize = 3;
    crate::object_table!(Errhandler);

    fn predefined(index: usize) -> Option<Rc<Errhandler>> {
        Some(Errhandler::new([Reaction::EndJob, Reaction::Return, Reaction::Abort][index]))
    }
}
