//! What stride-info says of the host and the settings.

use std::process::Command;

/// The exit status, standard output and standard error.
fn info(arguments: &[&str]) -> (Option<i32>, String, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_stride-info"))
        .env_clear()
        .envs([("HWLOC_SYNTHETIC", "pack:2 core:3 pu:2"), ("STRIDE_SINGLE_COPY", "OFF")])
        .args(arguments)
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    (output.status.code(), text(output.stdout), text(output.stderr))
}

#[test]
fn the_summary_shows_the_host_and_changed_settings() {
    let (_, summary, _) = info(&[]);
    assert!(summary.contains("\nUsable CPUs:      socket 2, numa 1, core 6, hwthread 12\n"));
    assert!(summary.contains("\nChanged settings: STRIDE_SINGLE_COPY=off\n"));
}

#[test]
fn every_setting_is_listed() {
    let (_, listing, _) = info(&["settings"]);
    assert!(listing.lines().any(|line| line == "STRIDE_SINGLE_COPY=off"));
    assert_eq!(
        listing.lines().count(),
        3 * (stride_common::settings::ALL.len() + stride_common::hyper::ALL.len())
    );
    let (status, _, complaint) = info(&["settings", "more"]);
    assert!(status == Some(1) && complaint.contains("\"more\" is not expected"), "{complaint}");
}
