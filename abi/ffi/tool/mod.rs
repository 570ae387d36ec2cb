//! The tool information interface (MPI 5.0, section 15.3).
