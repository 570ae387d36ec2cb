//! The few functions behind OpenSHMEM's routines, as `abi/shmem/engine.h` declares them.
//!
//! Only `abi/shmem/library.c` calls them. The pointers that it makes itself are valid, and those of
//! the program must be what the specification demands.

mod access;
mod collectives;
mod setup;
mod synchronization;
mod teams;

use crate::ffi::prelude::*;
use std::ffi::CStr;
use std::sync::atomic::{AtomicPtr, Ordering};
use stride::object::Handle;
use stride::shmem;

/// The flags of a variant. The bits below them hold a choice.
const NONBLOCKING: u8 = 16;
const GETS: u8 = 32;
const FETCHES: u8 = 64;
const VECTOR: u8 = 128;

#[derive(Clone, Copy, PartialEq)]
#[repr(u8)]
#[allow(dead_code, reason = "C makes them")]
enum Number {
    Signed,
    Unsigned,
    Real,
    Complex,
}

#[repr(C)]
struct Routine {
    name: *const c_char,
    /// The name as the engine takes it, from the first call on.
    kept: AtomicPtr<&'static str>,
    width: u8,
    number: Number,
    variant: u8,
}

impl Routine {
    #[inline(always)]
    fn width(&self) -> usize {
        self.width.into()
    }

    #[inline(always)]
    fn has(&self, flag: u8) -> bool {
        self.variant & flag != 0
    }

    #[inline(always)]
    fn choice(&self) -> usize {
        (self.variant % NONBLOCKING).into()
    }

    #[inline(always)]
    fn name(&self) -> &'static &'static str {
        // SAFETY: only leaked boxes are stored.
        unsafe { self.kept.load(Ordering::Acquire).as_ref() }.unwrap_or_else(|| self.keep_name())
    }

    #[cold]
    fn keep_name(&self) -> &'static &'static str {
        // SAFETY: it is a literal of a library that is never unloaded.
        let name = Box::leak(Box::new(unsafe { CStr::from_ptr(self.name) }.to_str().unwrap_or("")));
        self.kept.store(name, Ordering::Release);
        name
    }

    /// Enters the engine. OpenSHMEM has no error handlers, so an error ends the job.
    #[inline(always)]
    fn run_anytime<R>(&self, work: impl FnOnce() -> Result<R>) -> R {
        let _entered = lock::enter_call(self.name());
        work().unwrap_or_else(|error| self.fail_in_engine(error))
    }

    /// A profile's thread needs the lock for its last handover.
    #[cold]
    fn fail_in_engine(&self, error: Error) -> ! {
        lock::unlocked(|| self.fail(error))
    }

    #[inline(always)]
    fn run<R>(&self, work: impl FnOnce() -> Result<R>) -> R {
        self.run_anytime(|| if shmem::is_running() { work() } else { Err(shmem::not_running()) })
    }

    #[cold]
    fn fail(&self, error: Error) -> ! {
        let hint = error.hint().map_or(String::new(), |hint| format!("\n  {hint}"));
        boundary::end_job(1, &format!("{}: {}{hint}", self.name(), error.message()))
    }

    /// For a failure that the specification has the routine return.
    fn status(&self, outcome: Result<()>) -> c_int {
        let explain =
            |error: &Error| shmem::debug(format_args!("{}: {}", self.name(), error.message()));
        outcome.inspect_err(explain).is_err().into()
    }
}

/// A team or a context: its handle's bits plus one, or 0 for the invalid one.
#[derive(Clone, Copy)]
#[repr(transparent)]
struct Raw(usize);

impl Raw {
    fn of(handle: Option<Handle>) -> Raw {
        Raw(handle.map_or(0, |handle| handle.bits() as usize + 1))
    }

    /// A wild value becomes the last possible handle, and not one that its low bits happen to be.
    #[inline(always)]
    fn handle(self) -> Option<Handle> {
        let last = (1 << Handle::BITS) - 1;
        self.0.checked_sub(1).map(|bits| Handle::from_bits(bits.min(last) as u32))
    }

    /// `None` for the invalid one.
    fn lookup<T: Object>(self) -> Result<Option<Rc<T>>> {
        self.handle().map(T::lookup).transpose()
    }
}
