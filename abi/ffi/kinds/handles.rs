//! Kinds that are handles. A body gets an `Rc` of the object, and `Out::set` makes a handle for one.

use crate::ffi::boundary::Owner;
use crate::ffi::encoding::{self, Encoded, RawHandle};
use crate::ffi::prelude::*;
use stride::object::{Handle, Holder};
use stride::tools::profile;

pub use stride::datatype::{Datatype, Op};
pub use stride::object::{Comm, Errhandler, Group, Info};
pub use stride::p2p::Message;
pub use stride::progress::Request;

// Each of these three needs `Object` and a field `errhandler: RefCell<Arc<Errhandler>>`.

pub use stride::rma::Win;

pub use stride::io::File;

pub use stride::comm::Session;

/// Explains why a handle did not lead to an object.
#[cold]
#[inline(never)]
fn invalid<K: Encoded>(bits: usize, parameter: Parameter, class: Class, noun: &str) -> Error {
    let cause = match encoding::decode::<K>(bits) {
        _ if bits == K::NULL.bits() => format!("is {}", K::NULL_NAME),
        None => format!("is {bits:#x}, which is no {noun} handle"),
        Some(handle) if (handle.bits() as usize) < K::PREDEFINED.len() => {
            format!("is a predefined {noun} that exists only from MPI_Init to MPI_Finalize")
        }
        Some(_) => format!("names a freed {noun}"),
    };
    Error::new(class, format_args!("{parameter} {cause}"))
}

/// Looks at an object without writing to it, for calls that take no lock.
#[inline(always)]
pub fn peek<K: Encoded + Object, R>(
    raw: impl RawHandle,
    parameter: Parameter,
    look: impl FnOnce(&Rc<K>) -> R,
) -> Result<R> {
    if let Some(handle) = encoding::decode::<K>(raw.bits())
        && let Ok(seen) = K::peek(handle, look)
    {
        return Ok(seen);
    }
    Err(invalid::<K>(raw.bits(), parameter, K::CLASS, K::NOUN))
}

macro_rules! handle_kind {
    (
        $kind:ident($c:ty) -> $value:ty, $class:expr, $noun:expr, $find:expr, $handle:expr
        $(, $owner:expr)?
    ) => {
        impl Kind for $kind {
            type C = $c;
            type Large = $c;
            type Value = $value;

            #[inline(always)]
            fn widen(raw: $c) -> $c {
                raw
            }

            #[inline(always)]
            unsafe fn decode(raw: $c, parameter: Parameter) -> Result<$value> {
                if let Some(handle) = encoding::decode::<Self>(raw.bits())
                    && let Ok(found) = $find(handle)
                {
                    return Ok(found);
                }
                Err(invalid::<Self>(raw.bits(), parameter, $class, $noun))
            }

            $(unsafe fn owner(raw: $c) -> Owner {
                $owner(encoding::decode::<Self>(raw.bits()))
            })?
        }

        impl Output for $kind {
            #[inline(always)]
            fn encode(value: $value) -> Result<$c> {
                $handle(&value).map(encoding::encode::<Self, $c>)
            }

            #[inline(always)]
            fn narrow(raw: $c) -> Option<$c> {
                Some(raw)
            }
        }

        impl Nullable for $kind {
            #[inline(always)]
            fn null() -> $c {
                encoding::null::<Self, $c>()
            }
        }
    };
}

macro_rules! object_kind {
    ($kind:ident($c:ty) $(, $owner:expr)?) => {
        handle_kind! {
            $kind($c) -> Rc<$kind>, $kind::CLASS, $kind::NOUN, $kind::lookup, <$kind as Object>::expose
            $(, $owner)?
        }
    };
}

#[inline(always)]
fn find_comm(handle: Handle) -> Result<Rc<Comm>> {
    Comm::lookup(handle).inspect(|comm| {
        if profile::is_on() {
            profile::note_communicator(comm.context().0, &comm.name.borrow(), comm.size());
        }
    })
}

handle_kind! {
    Comm(MPI_Comm) -> Rc<Comm>, Comm::CLASS, Comm::NOUN, find_comm, <Comm as Object>::expose,
    |handle| Owner::Object(Holder::Comm, handle)
}

object_kind!(Win(MPI_Win), |handle| Owner::Object(Holder::Window, handle));
object_kind!(File(MPI_File), |handle| Owner::Object(Holder::File, handle));
object_kind!(Session(MPI_Session), |handle| Owner::Object(Holder::Session, handle));
object_kind!(Datatype(MPI_Datatype));
object_kind!(Group(MPI_Group));
object_kind!(Op(MPI_Op));

handle_kind! {
    Errhandler(MPI_Errhandler) -> Arc<Errhandler>, Errhandler::CLASS, Errhandler::NOUN,
    Errhandler::lookup, Errhandler::expose, Owner::Handler
}

handle_kind! {
    Info(MPI_Info) -> Arc<Info>, Info::CLASS, Info::NOUN, Info::lookup, Info::expose
}

handle_kind! {
    Request(MPI_Request) -> Request, Class::Request, "request", Request::from_handle,
    |request: &Request| Ok::<Handle, Error>(request.handle())
}

// The body gets `None` for `MPI_MESSAGE_NO_PROC`.
handle_kind! {
    Message(MPI_Message) -> Option<Rc<Message>>, Message::CLASS, Message::NOUN,
    |handle| (handle != Message::NO_PROC).then(|| Message::lookup(handle)).transpose(),
    |message: &Option<Rc<Message>>| message.as_ref().map_or(Ok(Message::NO_PROC), Object::expose)
}
