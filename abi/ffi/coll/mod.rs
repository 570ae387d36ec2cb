//! Collective communication (MPI 5.0, chapter 6). Each function checks its arguments into `call`, which
//! its three forms run, start or make persistent.

mod all;
mod arguments;
mod bcast;
mod gather;
mod neighbor;
mod reduce;
