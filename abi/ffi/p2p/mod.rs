//! Point-to-point communication (MPI 5.0, chapters 3 and 4).

mod blocking;
mod buffered;
mod completion;
pub(super) mod fast_path;
mod generalized;
mod nonblocking;
mod partitioned;
mod probe;
mod request;
mod status;
