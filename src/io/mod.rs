//! MPI-IO on POSIX files (MPI 5.0, chapter 14).
//!
//! An access is a range of the stream of bytes that a view shows. `transfer` moves such ranges a
//! window of the file at a time, and `aggregate` first brings all ranks' parts of a window together.

mod access;
mod aggregate;
mod arguments;
mod file;
mod file_system;
mod file_thread;
mod hints;
mod lustre;
mod mode;
mod region;
mod representation;
mod scratch;
mod shared_pointer;
mod storage;
mod transfer;
mod view;

pub use arguments::{Access, Direction, Items, Positioning, Whence};
pub use file::{File, delete};
pub use file_thread::{is_working, stop as stop_thread};
pub use mode::Mode;
pub use representation::{Conversion, Representation};
pub use view::View;
