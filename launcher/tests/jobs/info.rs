//! What mpirun says of itself.

use crate::harness::run;

#[test]
fn mpirun_gives_its_version_and_help() {
    assert!(run("--version", "").stdout.starts_with("mpirun (Stride MPI) "));
    assert!(run("-np 2 --help", "").stdout.starts_with("Usage: mpirun"));
}
