//! Collective communication (MPI 5.0, chapter 6).

mod all;
mod neighbor;
mod reduce;
mod rooted;
