//! The info hints of a communicator (MPI 5.0, section 7.4.4). Unknown ones are dropped.

use crate::object::{Comm, Info};
use std::sync::Arc;

/// Promises that the user may make. Matching is equally fast without them.
const ASSERTIONS: [&str; 5] = [
    "mpi_assert_no_any_tag",
    "mpi_assert_no_any_source",
    "mpi_assert_exact_length",
    "mpi_assert_allow_overtaking",
    "mpi_assert_strict_persistent_collective_ordering",
];
const ASSERTED_MEMORY: &str = "mpi_assert_memory_alloc_kinds";
/// The key and value that name the kinds of memory which buffers may lie in.
pub const SUPPORTED_MEMORY: (&str, &str) = ("mpi_memory_alloc_kinds", "mpi,system");

pub fn apply(comm: &Comm, info: Option<&Info>) {
    for (key, value) in info.iter().flat_map(|info| info.entries()) {
        let value = value.trim();
        let is_assertion = ASSERTIONS.contains(&key.as_str()) && ["true", "false"].contains(&value);
        if is_assertion || key == ASSERTED_MEMORY && value.split(',').all(is_supported_memory) {
            comm.hints.set(&key, value);
        }
    }
}

/// `kind` may be narrowed, as in `mpi:alloc_mem`.
fn is_supported_memory(kind: &str) -> bool {
    SUPPORTED_MEMORY.1.split(',').any(|supported| kind.split(':').next() == Some(supported))
}

/// `MPI_Comm_get_info`. Defaults are added here so that they take no room in a communicator.
pub fn in_use(comm: &Comm) -> Arc<Info> {
    let info = Info::default();
    ASSERTIONS.iter().for_each(|key| info.set(key, "false"));
    info.set(SUPPORTED_MEMORY.0, SUPPORTED_MEMORY.1);
    comm.hints.entries().iter().for_each(|(key, value)| info.set(key, value));
    Arc::new(info)
}
