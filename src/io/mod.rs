//! MPI-IO on POSIX files.
