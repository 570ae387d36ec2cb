//! stride-info, and what mpirun says of itself.

use crate::harness::{Outcome, Sandbox, run};

fn info(arguments: &[&str]) -> Outcome {
    let sandbox = Sandbox::new();
    let mut command = sandbox.command(env!("CARGO_BIN_EXE_stride-info"));
    command.envs([("HWLOC_SYNTHETIC", "pack:2 core:3 pu:2"), ("STRIDE_SINGLE_COPY", "OFF")]);
    sandbox.spawn(command.args(arguments)).finish()
}

#[test]
fn the_summary_shows_the_host_and_changed_settings() {
    let summary = info(&[]);
    assert!(summary.lines().contains(&"Usable CPUs:      socket 2, numa 1, core 6, hwthread 12"));
    assert!(summary.lines().contains(&"Changed settings: STRIDE_SINGLE_COPY=off"));
}

#[test]
fn every_setting_is_listed() {
    let listing = info(&["settings"]);
    assert!(listing.lines().contains(&"STRIDE_SINGLE_COPY=off"));
    assert_eq!(listing.lines().len(), 3 * stride::runtime::settings::ALL.len());
    info(&["settings", "more"]).failed(1, "\"more\" is not expected");
}

#[test]
fn mpirun_gives_its_version_and_help() {
    assert!(run("--version", "").stdout.starts_with("mpirun (Stride MPI) "));
    assert!(run("-np 2 --help", "").stdout.starts_with("Usage: mpirun"));
}
