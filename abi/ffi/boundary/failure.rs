//! Gives an error to the handler that applies (MPI 5.0, section 9.3).

use super::Call;
use crate::ffi::encoding::{self, Encoded, RawHandle};
use crate::ffi::prelude::*;
use parking_lot::Mutex;
use std::any::Any;
use std::cell::{LazyCell, RefCell};
use std::collections::BTreeMap;
use stride::base::lock::Global;
use stride::object::{Handle, Holder, Reaction};
use stride::tools::profile;

/// What a call's arguments say about whose handler applies.
#[derive(Clone, Copy)]
pub enum Owner {
    Unknown,
    /// The handle is `None` if it is null or wild.
    Object(Holder, Option<Handle>),
    /// A handler that is itself an argument, as in `MPI_Session_init`.
    Handler(Option<Handle>),
}

impl Owner {
    pub const NO_FILE: Owner = Owner::Object(Holder::File, None);
}

/// A handler, and the object's handle that it is called with.
type Route = (Arc<Errhandler>, Option<Handle>);

/// A returned code is its class, so that programs can compare it. Its text is kept here.
static DETAILS: Mutex<BTreeMap<c_int, String>> = Mutex::new(BTreeMap::new());
/// Where an error of no object goes. Threads outside the engine cannot ask the communicators.
static DEFAULT_ROUTE: Mutex<Option<Route>> = Mutex::new(None);

/// The text of the latest error that had this code.
pub fn latest_detail(code: c_int) -> Option<String> {
    DETAILS.lock().get(&code).cloned()
}

/// The handler of `MPI_FILE_NULL`, which a file inherits when it is opened.
pub fn no_file_handler() -> &'static RefCell<Arc<Errhandler>> {
    // SAFETY: used only inside the engine.
    static HANDLER: Global<LazyCell<RefCell<Arc<Errhandler>>>> =
        unsafe { Global::new(LazyCell::new(|| RefCell::new(Errhandler::returning()))) };
    &HANDLER
}

/// Gives the error's code, and keeps its text for `MPI_Error_string`.
#[cold]
pub fn record(error: &Error, function: &str) -> c_int {
    error.user_code().unwrap_or_else(|| {
        let code = code_of(error.class());
        DETAILS.lock().insert(code, format!("{function}: {error}"));
        code
    })
}

#[cold]
#[inline(never)]
pub fn fail(error: Error, call: &'static Call, owner: Owner) -> c_int {
    let code = record(&error, call.name);
    let (handler, object) = route(owner)
        .or_else(|| error.owner().and_then(|object| route_of(&**object)))
        .unwrap_or_else(default_route);
    invoke(&handler, object, code, &format!("{}: {error}", call.name))
}

/// [`fail`] for a function that has not entered the engine, and so has no object.
#[cold]
#[inline(never)]
pub fn fail_unlocked(error: Error, call: &'static Call) -> c_int {
    let (code, (handler, object)) = (record(&error, call.name), default_route());
    react(handler.reaction, object, code, &format!("{}: {error}", call.name))
}

fn route(owner: Owner) -> Option<Route> {
    fn find<K: Object>(handle: Option<Handle>) -> Option<Route> {
        route_of(&*K::lookup(handle?).ok()?)
    }
    match owner {
        Owner::Unknown => None,
        Owner::Object(Holder::Window, handle) => find::<Win>(handle),
        Owner::Object(Holder::Session, handle) => find::<Session>(handle),
        Owner::Object(Holder::File, handle) => {
            find::<File>(handle).or_else(|| Some((no_file_handler().borrow().clone(), None)))
        }
        Owner::Object(_, handle) => find::<Comm>(handle),
        Owner::Handler(handle) => Some((Errhandler::lookup(handle?).ok()?, None)),
    }
}

fn route_of(object: &dyn Any) -> Option<Route> {
    macro_rules! first_of {
        ($($kind:ty),*) => {
            None$(.or_else(|| {
                let object = object.downcast_ref::<$kind>()?;
                Some((object.errhandler.borrow().clone(), Object::handle(object)))
            }))*
        };
    }
    first_of!(Comm, Win, File, Session)
}

/// An error of no object belongs to `MPI_COMM_SELF`. Programs older than MPI 4 expect the world's
/// handler, so that one applies unless they have replaced the other.
pub fn update_default_route() {
    let of = |handle| route(Owner::Object(Holder::Comm, Some(handle)));
    *DEFAULT_ROUTE.lock() = of(Comm::SELF)
        .filter(|(handler, _)| !matches!(handler.reaction, Reaction::EndJob))
        .or_else(|| of(Comm::WORLD));
}

fn default_route() -> Route {
    let route = DEFAULT_ROUTE.lock().clone();
    route.filter(|_| !stride::world::is_finalized()).unwrap_or_else(|| (Errhandler::fatal(), None))
}

/// Runs a handler. One that ends the job prints `message` first. Gives the code, which, as in
/// MPICH, a user's handler may have replaced.
pub fn invoke(handler: &Errhandler, object: Option<Handle>, code: c_int, message: &str) -> c_int {
    let run = || react(handler.reaction, object, code, message);
    // Before the job ends, the profile's thread needs the lock for a last handover.
    let unlocks = matches!(handler.reaction, Reaction::Call { .. }) || profile::is_on();
    if unlocks { lock::unlocked(run) } else { run() }
}

fn react(reaction: Reaction, object: Option<Handle>, code: c_int, message: &str) -> c_int {
    match reaction {
        Reaction::Return => code,
        // An exit status keeps only eight bits, which must not read as success.
        Reaction::EndJob | Reaction::Abort => super::end_job((code & 0xff).max(1), message),
        Reaction::Call { holder, function } => match holder {
            Holder::Window => call_user::<Win, MPI_Win>(function, object, code),
            Holder::File => call_user::<File, MPI_File>(function, object, code),
            Holder::Session => call_user::<Session, MPI_Session>(function, object, code),
            _ => call_user::<Comm, MPI_Comm>(function, object, code),
        },
    }
}

fn call_user<K: Encoded, C: RawHandle>(
    function: usize,
    object: Option<Handle>,
    mut code: c_int,
) -> c_int {
    let mut raw: C = object.map_or_else(encoding::null::<K, C>, encoding::encode::<K, C>);
    // SAFETY: the user registered this address as a handler for this kind of object. The two
    // vendors pass one more argument, a string that may be null, and some handlers read it.
    unsafe {
        let function = std::mem::transmute::<usize, HandlerFunction<C>>(function);
        function(&mut raw, &mut code, std::ptr::null::<c_char>());
    }
    code
}
