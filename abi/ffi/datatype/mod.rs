//! Datatypes and reduction operations (MPI 5.0, chapter 5).

mod constructors;
mod decoding;
mod op;
mod pack;
mod queries;
