//! The tool information interface (MPI 5.0, section 15.3).
//!
//! Settings are its control variables and the engine's counters its performance variables. Its calls
//! return codes of their own and never reach an error handler.

mod categories;
mod control;
mod events;
mod performance;

use crate::ffi::environment::world::Threading;
use crate::ffi::prelude::*;
use std::cell::Cell;
use stride::base::lock::Global;
use stride::object::Handle;

/// One of the `MPI_T_ERR_` codes.
pub struct Failure(c_int);

pub type Result<T> = std::result::Result<T, Failure>;

impl Failure {
    pub fn code(self) -> c_int {
        self.0
    }
}

impl From<Error> for Failure {
    fn from(_: Error) -> Failure {
        Failure(MPI_T_ERR_INVALID)
    }
}

pub fn describe(code: c_int) -> Option<&'static str> {
    Some(match code {
        MPI_T_ERR_CANNOT_INIT => "the tool interface cannot be initialised",
        MPI_T_ERR_NOT_ACCESSIBLE => "not accessible now",
        MPI_T_ERR_NOT_INITIALIZED => "the tool interface is not initialised",
        MPI_T_ERR_NOT_SUPPORTED => "not supported by the tool interface",
        MPI_T_ERR_MEMORY => "out of memory",
        MPI_T_ERR_INVALID => "invalid use of the tool interface",
        MPI_T_ERR_INVALID_INDEX | MPI_T_ERR_INVALID_ITEM => "invalid index",
        MPI_T_ERR_INVALID_SESSION => "invalid session of performance variables",
        MPI_T_ERR_INVALID_HANDLE => "invalid handle",
        MPI_T_ERR_INVALID_NAME => "no variable or category has that name",
        MPI_T_ERR_OUT_OF_HANDLES | MPI_T_ERR_OUT_OF_SESSIONS => "no more handles",
        MPI_T_ERR_CVAR_SET_NOT_NOW => "the variable cannot be set now",
        MPI_T_ERR_CVAR_SET_NEVER => "the variable can no longer be set",
        MPI_T_ERR_PVAR_NO_WRITE => "the variable cannot be written",
        MPI_T_ERR_PVAR_NO_STARTSTOP => "the variable cannot be started or stopped",
        MPI_T_ERR_PVAR_NO_ATOMIC => "the variable cannot be read and reset at once",
        _ => return None,
    })
}

// SAFETY: used only inside the engine.
static INITIALIZATIONS: Global<Cell<usize>> = unsafe { Global::new(Cell::new(0)) };

pub fn require_initialized() -> Result<()> {
    if INITIALIZATIONS.get() > 0 { Ok(()) } else { Err(Failure(MPI_T_ERR_NOT_INITIALIZED)) }
}

#[mpi(tool, anytime)]
fn MPI_T_init_thread(required: Threading, provided: Out<Threading>) -> Result<()> {
    stride::base::variables::load();
    INITIALIZATIONS.set(INITIALIZATIONS.get() + 1);
    Ok(provided.set(required.min(stride::world::thread_level()))?)
}

#[mpi(tool)]
fn MPI_T_finalize() -> Result<()> {
    INITIALIZATIONS.set(INITIALIZATIONS.get() - 1);
    Ok(())
}

/// Indexes that no object gets: the null handles and `MPI_T_PVAR_ALL_HANDLES`.
const RESERVED_HANDLES: usize = 2;

/// An object of this interface, whose C handle is the bits of its [`Handle`] in every ABI.
trait ToolObject: Object {
    /// The code for a handle that is stale or wild.
    const INVALID: c_int;

    fn into_handle(self) -> Result<usize> {
        let handle = Rc::new(self).expose().map_err(|_| Failure(MPI_T_ERR_OUT_OF_HANDLES))?;
        Ok(handle.bits() as usize)
    }

    fn find(raw: usize) -> Result<Rc<Self>> {
        let handle = Some(Handle::from_bits(raw as u32)).filter(|it| it.bits() as usize == raw);
        handle.and_then(|handle| Self::lookup(handle).ok()).ok_or(Failure(Self::INVALID))
    }

    fn free<K: Output<Value = usize>>(&self, handle: &InOut<K>) -> Result<()> {
        self.release();
        Ok(handle.set(0)?)
    }
}

/// Makes a type with an `identity` field a [`ToolObject`].
macro_rules! tool_object {
    ($type:ty, $noun:literal, $invalid:ident) => {
        impl stride::object::Object for $type {
            const NOUN: &'static str = $noun;
            const CLASS: stride::Class = stride::Class::Arg;
            const PREDEFINED: usize = super::RESERVED_HANDLES;
            stride::object_table!($type);
        }

        impl super::ToolObject for $type {
            const INVALID: c_int = $invalid;
        }
    };
}
use tool_object;

fn at<T: Copy>(items: &[T], index: c_int) -> Result<T> {
    items.get(index as usize).copied().ok_or(Failure(MPI_T_ERR_INVALID_INDEX))
}

fn index_of(mut names: impl Iterator<Item = &'static str>, name: &str) -> Result<usize> {
    names.position(|known| known == name).ok_or(Failure(MPI_T_ERR_INVALID_NAME))
}

/// Most results of this interface may be declined with a null pointer.
fn give<K: Output>(place: Option<Out<K>>, value: K::Value) -> Result<()> {
    Ok(place.map_or(Ok(()), |place| place.set(value))?)
}

/// The convention of section 15.3.3: with no room, `length` takes the room that is needed.
fn give_text(place: TextPlace, length: Option<InOut<Natural>>, text: &str) -> Result<()> {
    let Some(length) = length else { return Ok(()) };
    let (room, needed) = (if place.is_null() { 0 } else { length.get()? }, text.len() + 1);
    place.set(text, room)?;
    Ok(length.set(if room == 0 { needed } else { needed.min(room) })?)
}

fn store(buf: UserBuffer, bytes: &[u8]) -> Result<()> {
    buf.bytes(bytes.len())?.unpack(0, bytes);
    Ok(())
}

fn load<const N: usize>(buf: UserBuffer) -> Result<[u8; N]> {
    let mut bytes = [0; N];
    buf.bytes(N)?.pack(0, &mut bytes);
    Ok(bytes)
}
