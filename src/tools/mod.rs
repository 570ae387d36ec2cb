//! What `--check` and `--profile` record, and the stacks that mpirun shows.

mod call_sites;
mod callers;
pub mod check;
pub mod crash;
pub mod profile;
pub mod profile_demand;
pub mod second_mpi;
pub mod stack;
mod sums;
mod ticks;
