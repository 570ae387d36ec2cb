//! What a request stands for, how higher layers put their own work behind one, and what it waits for.

use super::{Envelope, Status};
use crate::object::{Context, Handle};
use crate::transport::Peer;
use crate::{Result, error};
use std::any::Any;
use std::rc::Rc;

/// A transfer or an operation in flight. It stays valid until it is finished or freed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Request(pub(super) Handle);

impl Request {
    /// The one request for everything that is complete from the start. It reports the empty
    /// status, and can be finished any number of times.
    pub const COMPLETED: Request = Request(Handle::predefined(0));

    #[inline(always)]
    pub fn handle(self) -> Handle {
        self.0
    }

    #[inline(always)]
    pub(crate) fn index(self) -> u32 {
        self.0.index() as u32
    }

    pub(crate) fn to_wire(self) -> u64 {
        self.0.bits().into()
    }

    pub(crate) fn from_wire(word: u64) -> Request {
        Request(Handle::from_bits(word as u32))
    }
}

/// What a wait is for. It is only worked out once the wait has lasted.
pub enum Awaited {
    Request(Request),
    AnyOf(Vec<Request>),
    /// A message that fits the pattern.
    Message(Envelope),
    /// A collective on this context, its name if it runs behind a request, and the process that it
    /// waits for unless that is for a transfer.
    Collective(Context, Option<&'static str>, Option<Peer>),
    /// One process's part in a collective, or in a window's synchronisation.
    Process(Context, Peer),
    /// The lock on a process's part of a window.
    Lock(Context, Peer),
    /// Whichever process of a window or communicator is missing.
    Group(Context),
    /// Something that the program completes by itself.
    Program,
    /// Any of the transfers that are pending.
    Transfers,
}

/// Its methods are called with nothing borrowed, so they may wait or run user callbacks.
pub trait Operation: Any {
    fn is_done(&self) -> bool;

    /// The result, once it is done. `MPI_Request_get_status` may ask more than once.
    fn status(&self) -> Status;

    /// What keeps it from being done.
    fn awaited(&self) -> Awaited {
        Awaited::Transfers
    }

    /// Whether it becomes done only by the end of a request that [`Operation::awaited`] names.
    fn ends_with_its_requests(&self) -> bool {
        false
    }

    /// A persistent operation is inactive until [`Operation::start`], and again after completion.
    fn is_persistent(&self) -> bool {
        false
    }

    /// It may give a transfer, which then answers for the request until that is completed.
    fn start(self: Rc<Self>) -> Result<Option<Request>> {
        Ok(None)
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
