//! What happens on the way into and out of every function. `#[mpi]` generates the calls.

mod failure;
mod unsupported;

pub use failure::{
    Owner, fail, fail_unlocked, invoke, latest_detail, no_file_handler, record,
    update_default_route,
};
pub use unsupported::unsupported;

use crate::ffi::prelude::*;
use stride::base::vci_lock::InVci;
use stride::base::{call, report};
use stride::tools::{check, profile, second_mpi};
use stride::{progress, world};

/// One exported form of a function.
pub struct Call {
    pub name: &'static str,
    pub large: bool,
}

#[inline(always)]
pub fn enter(function: &'static Call) -> lock::InCall {
    lock::enter_call(&function.name)
}

pub fn enter_threaded(function: &'static Call) -> lock::InCall {
    lock::enter_threaded_call(&function.name)
}

/// Runs a function that leaves the engine alone. Only a profile, which keeps the lock on, enters it.
pub fn concurrently(function: &'static Call, work: impl FnOnce() -> Result<()>) -> Result<()> {
    let _entered = profile::is_on().then(|| enter(function));
    call::concurrently(function.name, work)
}

/// Enters if a call may skip the lock, [`require_initialized`] and the tools. A profile keeps the lock on.
#[inline(always)]
pub fn enter_by_fast_path(function: &'static Call) -> Option<lock::InCall> {
    let is_open = world::is_running() && !check::is_on();
    if is_open { lock::enter_call_if_off(&function.name) } else { None }
}

/// Runs a fast path under the lock of one VCI, if threads have come to use those.
#[inline(always)]
pub fn in_vci(
    function: &'static Call,
    fast_path: impl FnOnce(&mut InVci) -> Option<()>,
) -> Option<()> {
    let mut vci = InVci::enter().filter(|_| world::is_running() && !check::is_on())?;
    fast_path(&mut vci)?;
    if progress::count_call_in(&vci) {
        drop(vci);
        let _entered = enter(function);
        progress::progress_for_vci();
    }
    Some(())
}

/// After [`enter`]: whether only the lock stood in the way of [`enter_by_fast_path`].
#[inline(always)]
pub fn has_fast_path_under_lock() -> bool {
    lock::is_threaded() && world::is_running() && !check::is_on() && !profile::is_on()
}

#[inline(always)]
pub fn require_initialized() -> Result<()> {
    if world::is_running() { Ok(()) } else { Err(not_running()) }
}

#[cold]
fn not_running() -> Error {
    let error = match world::is_finalized() {
        true => error!(Other, "it was called after MPI_Finalize"),
        false => error!(Other, "it was called before MPI_Init"),
    };
    // The other library may have had the call to MPI_Init.
    second_mpi::describe().into_iter().fold(error, Error::with_hint)
}

/// Runs a function of the user's that returns an error code.
pub fn callback(name: &str, run: impl FnOnce() -> c_int) -> Result<()> {
    match lock::unlocked(run) {
        MPI_SUCCESS => Ok(()),
        code => Err(Error::from_callback(name, code)),
    }
}

pub fn end_job(status: c_int, message: &str) -> ! {
    report::say_failure(message);
    world::abort(status)
}

ctor::declarative::ctor! {
    #[ctor(unsafe)]
    fn explain_panics() {
        // The process aborts after the hook, and the launcher then ends the job.
        std::panic::set_hook(Box::new(|panic| {
            report::say(format_args!("{}: internal error: {panic}", call::current()));
            report::line("  this is a bug in Stride MPI; please report it");
        }));
    }
}
