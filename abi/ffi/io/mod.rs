//! Files (MPI 5.0, chapter 14).

mod access;
mod file;
