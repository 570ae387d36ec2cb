//! Point-to-point communication (MPI 5.0, chapters 3 and 4).

mod buffered;
mod completion;
mod partitioned;
mod transfer;
