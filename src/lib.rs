//! The engine of Stride MPI. It knows no ABI: handles, constants and statuses of C live in `abi/`.
//!
//! Imports point down this list only: `world`, `leaks`, `deadlock`, `io`, `rma`, `comm`, `coll`, `p2p`, `datatype`, `object`,
//! `transport`, `runtime`, `error`. All of it runs under the lock in [`runtime::lock`].

pub mod coll;
pub mod comm;
pub mod datatype;
pub mod deadlock;
pub mod error;
pub mod io;
mod leaks;
pub mod object;
pub mod p2p;
pub mod rma;
pub mod runtime;
pub mod transport;
pub mod world;

pub use error::{Class, Error, Result};
