//! Error handlers (MPI 5.0, section 9.3).

use super::{ConcurrentObject, ConcurrentTable, Handle, Holder, Identity};
use crate::tools::check::{self};
use crate::{Class, Error, Result, ensure};
use std::sync::Arc;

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

    pub fn new(reaction: Reaction) -> Arc<Errhandler> {
        Arc::new(Errhandler { identity: Identity::default(), reaction })
    }

    /// Refuses a handler that was made for another kind of object.
    pub fn for_holder(self: Arc<Self>, wanted: Holder) -> Result<Arc<Errhandler>> {
        if let Reaction::Call { holder, .. } = self.reaction {
            ensure!(holder == wanted, Arg, "errhandler was made for another kind of object");
        }
        Ok(self)
    }

    /// Whether the program asked to hear of errors, rather than be ended by them.
    pub fn wants_errors(&self) -> bool {
        matches!(self.reaction, Reaction::Return | Reaction::Call { .. })
    }

    /// Lets pass a mistake that other MPIs accept, unless the program wants errors or is checked.
    #[cold]
    pub fn tolerate(&self, mistake: Error) -> Result<()> {
        if self.wants_errors() {
            return Err(mistake);
        } else if check::is_on() {
            let site = check::call_site();
            check::found(
                check::Mistake::Argument,
                &[&site],
                format_args!("{}\n  in {site}", mistake.message()),
            );
        }
        Ok(())
    }

    pub fn fatal() -> Arc<Errhandler> {
        Errhandler::lookup(Errhandler::ARE_FATAL).expect("predefined handlers always exist")
    }

    pub fn returning() -> Arc<Errhandler> {
        Errhandler::lookup(Errhandler::RETURN).expect("predefined handlers always exist")
    }
}

impl ConcurrentObject for Errhandler {
    const NOUN: &'static str = "error handler";
    const CLASS: Class = Class::Errhandler;
    const PREDEFINED: usize = 3;

    fn table() -> &'static ConcurrentTable<Errhandler> {
        static TABLE: ConcurrentTable<Errhandler> = ConcurrentTable::new();
        &TABLE
    }

    fn identity(&self) -> &Identity {
        &self.identity
    }

    fn predefined(index: usize) -> Errhandler {
        let reaction = [Reaction::EndJob, Reaction::Return, Reaction::Abort][index];
        Errhandler { identity: Identity::default(), reaction }
    }
}
