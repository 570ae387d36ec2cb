//! One-sided communication (MPI 5.0, chapter 12).

mod fast_path;
mod synchronization;
mod transfer;
mod window;
