//! What `--check` and `--profile` record.

pub mod check;
pub mod profile;
pub mod second_mpi;
