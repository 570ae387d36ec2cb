//! Making communicators: constructors, topologies, sessions and dynamic processes.
