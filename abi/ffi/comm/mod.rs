//! Groups, communicators, topologies and processes (MPI 5.0, chapters 7, 8 and 11).

mod communicator;
mod dynamic;
mod group;
mod session;
mod topology;
