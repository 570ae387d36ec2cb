//! How higher layers put their own work behind a request.

use super::{Awaited, Status};
use crate::{Result, error};
use std::any::Any;
use std::rc::Rc;

/// Its methods are called with nothing borrowed, so they may wait or run user callbacks.
pub trait Operation: Any {
    fn is_done(&self) -> bool;

    /// The result, once it is done. `MPI_Request_get_status` may ask more than once.
    fn status(&self) -> Status;

    /// What keeps it from being done.
    fn awaited(&self) -> Awaited {
        Awaited::Transfers
    }

    /// A persistent operation is inactive until [`Operation::start`], and again after completion.
    fn is_persistent(&self) -> bool {
        false
    }

    fn start(self: Rc<Self>) -> Result<()> {
        Ok(())
    }

    fn cancel(&self) -> Result<()> {
        Err(error!(Request, "this kind of request cannot be cancelled"))
    }

    /// The request is about to be freed, by its completion or by `MPI_Request_free`. An error
    /// from the latter keeps the request.
    fn release(&self) -> Result<()> {
        Ok(())
    }
}
