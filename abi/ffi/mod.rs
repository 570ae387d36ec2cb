//! The C entry points, which all three ABIs compile. Nothing here knows a raw handle's value.
//!
//! A function is written once, with a [kind](kinds) for each parameter:
//!
//! ```ignore
//! #[mpi(large)]
//! fn MPI_Pack_size(incount: Count, datatype: Datatype, _comm: Comm, size: Out<Count>) -> Result<()> {
//!     size.set(incount * datatype.size())
//! }
//! ```
//!
//! `#[mpi]` exports it as `MPI_` and `PMPI_`, takes the lock, checks that MPI is initialised, checks
//! each argument, and gives an error to the handler of the first communicator, window, file or
//! session among them. The body stays callable from Rust. With `;` for a body the function is
//! unsupported. One that returns no `Result` takes plain C types and gets no lock and no checks.
//!
//! | Option | Effect |
//! |---|---|
//! | `large` | Also exports the `_c` form |
//! | `also = NAME` | Also exports it under an older name |
//! | `mpich = NAME`, `openmpi = NAME` | Also exports it on that ABI under the vendor's name, which `mpi.h` lacks |
//! | `nonblocking = NAME, persistent = NAME` | A collective: the body fills in `call`, and all three forms are exported |
//! | `anytime` | Allows it before `MPI_Init` and after `MPI_Finalize` |
//! | `unlocked` | Takes no lock, so the body may only peek |
//! | `concurrent` | Allows it at any time from any thread, so the body may use only what has a lock of its own |
//! | `threaded` | First switches the lock on for good, so any thread may call it |
//! | `errors = PARAMETER` | That object, or that error handler, gets the errors |
//! | `errors = no_file` | The handler of `MPI_FILE_NULL` gets them |
//! | `fast_path = NAME` | First gives the raw arguments to `fast_path::NAME`, unless a tool is on |
//! | `vci_path = NAME` | The same, for a fast path that can also run under the lock of one VCI |
//! | `tool` | Follows the rules of `MPI_T`: its own initialisation, and no handlers |
//! | `variadic` | Adds `...` to the prototype |
//!
//! The header tool reads these files as text, so no other macro may produce an `#[mpi]` function.
//! After changing a C signature, run `make header`.

pub mod boundary;
pub mod encoding;
pub mod extensions;
pub mod kinds;
pub mod values;

mod coll;
mod comm;
mod datatype;
mod environment;
mod io;
mod p2p;
mod rma;
mod shmem;
mod tool;

/// What every file of entry points imports.
pub mod prelude {
    pub(crate) use super::kinds::kind;
    pub use super::{boundary, kinds::*, values::*};
    pub use std::ffi::{c_char, c_int, c_void};
    pub use std::rc::Rc;
    pub use std::sync::Arc;
    pub use stride::base::lock;
    pub use stride::object::{ConcurrentObject, Object};
    pub use stride::{Class, Error, Result, ensure, error};
    pub use stride_macros::mpi;
}
