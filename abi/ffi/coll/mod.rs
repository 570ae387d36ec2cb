//! Collective communication (MPI 5.0, chapter 6). Each function checks its arguments into a
//! `stride::coll::Call`, which it runs, starts or makes persistent.

mod all;
mod arguments;
mod bcast;
mod gather;
mod neighbor;
mod reduce;
