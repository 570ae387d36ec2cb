//! The engine of Stride MPI. It knows no ABI: handles, constants and statuses of C live in `abi/`.
//!
//! docs/architecture.md has the order of the layers. All of it runs under the lock in [`base::lock`].

pub mod base;
pub mod bootstrap;
pub mod coll;
pub mod comm;
pub mod datatype;
pub mod io;
pub mod object;
pub mod p2p;
pub mod progress;
pub mod rma;
pub mod shmem;
pub mod tools;
pub mod transport;
pub mod world;

pub use stride_common::{Class, Error, Result, ensure, error};
