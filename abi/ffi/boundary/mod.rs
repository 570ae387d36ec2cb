//! What happens on the way into and out of every function. `#[mpi]` generates the calls.

mod failure;
mod unsupported;

pub use failure::{Owner, fail, invoke, latest_detail, lock_and_fail, no_file_handler, record};
pub use unsupported::unsupported;

use stride::Result;
use stride::runtime::{call, lock, report};

/// One exported form of a function.
pub struct Call {
    pub name: &'static str,
    pub large: bool,
}

#[inline(always)]
pub fn enter(function: &'static Call) -> lock::Entered {
    let entered = lock::enter();
    call::set(&function.name);
    entered
}

#[inline(always)]
pub fn require_initialized() -> Result<()> {
    Ok(())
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
