//! Generalized requests (MPI 5.0, section 13.2).

use crate::ffi::prelude::*;
use std::cell::Cell;
use stride::progress;
use stride::progress::{Operation, Status};

/// The three callbacks, bound to their state. Each returns an error code.
pub struct Callbacks {
    pub query: Box<dyn Fn(&mut MPI_Status) -> c_int>,
    pub free: Box<dyn Fn() -> c_int>,
    pub cancel: Box<dyn Fn(bool) -> c_int>,
}

pub struct Generalized {
    callbacks: Callbacks,
    is_complete: Cell<bool>,
    is_freed: Cell<bool>,
}

impl Generalized {
    pub fn start(callbacks: Callbacks) -> Result<Request> {
        let (is_complete, is_freed) = Default::default();
        Request::for_operation(Rc::new(Generalized { callbacks, is_complete, is_freed }))
    }

    /// Whether `MPI_Request_free` must leave the handle valid for `MPI_Grequest_complete`.
    pub fn defer_free(&self) -> bool {
        self.is_freed.set(!self.is_complete.get());
        self.is_freed.get()
    }
}

impl Operation for Generalized {
    fn is_done(&self) -> bool {
        self.is_complete.get()
    }

    fn status(&self) -> Status {
        let mut status = MPI_Status::default();
        (status.MPI_SOURCE, status.MPI_TAG) = (MPI_ANY_SOURCE, MPI_ANY_TAG);
        let error = boundary::callback("query", || (self.callbacks.query)(&mut status)).err();
        Status { error, ..status_from_c(&status) }
    }

    fn awaited(&self) -> progress::Awaited {
        progress::Awaited::Program
    }

    fn cancel(&self) -> Result<()> {
        let is_complete = self.is_complete.get();
        boundary::callback("cancel", || (self.callbacks.cancel)(is_complete))
    }

    fn release(&self) -> Result<()> {
        boundary::callback("free", &self.callbacks.free)
    }
}

#[mpi]
fn MPI_Grequest_start(
    query_fn: OptionalCallback<MPI_Grequest_query_function>,
    free_fn: OptionalCallback<MPI_Grequest_free_function>,
    cancel_fn: OptionalCallback<MPI_Grequest_cancel_function>,
    extra_state: Pointer,
    request: Out<Request>,
) -> Result<()> {
    // SAFETY: each is the user's function of this type, called with the user's own state.
    let callbacks = unsafe {
        Callbacks {
            query: Box::new(move |status| query_fn.map_or(MPI_SUCCESS, |f| f(extra_state, status))),
            free: Box::new(move || free_fn.map_or(MPI_SUCCESS, |f| f(extra_state))),
            cancel: Box::new(move |done| {
                cancel_fn.map_or(MPI_SUCCESS, |f| f(extra_state, done.into()))
            }),
        }
    };
    request.set(Generalized::start(callbacks)?)
}

#[mpi]
fn MPI_Grequest_complete(request: Request) -> Result<()> {
    let Some(generalized) = request.operation_as::<Generalized>() else {
        return Err(error!(Request, "the request does not come from MPI_Grequest_start"));
    };
    ensure!(!generalized.is_complete.replace(true), Request, "the request is already complete");
    progress::note_event();
    if generalized.is_freed.get() { request.free() } else { Ok(()) }
}
