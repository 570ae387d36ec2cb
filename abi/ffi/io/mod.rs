//! Files (MPI 5.0, chapter 14).

mod access;
mod datarep;
mod explicit;
mod file;
mod individual;
mod shared;
