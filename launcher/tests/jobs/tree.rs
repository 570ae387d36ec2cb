//! Jobs of more hosts than mpirun starts itself.

use crate::harness::{Sandbox, run, send};
use rustix::process::Signal;
use std::collections::BTreeMap;

fn hosts(count: usize) -> String {
    format!("-H {}", (0..count).map(|it| format!("h{it}")).collect::<Vec<_>>().join(","))
}

/// How many hosts each one started, from lines that name a host's parent.
fn children(lines: &[&str]) -> Vec<usize> {
    let mut counts = BTreeMap::new();
    lines.iter().for_each(|parent| *counts.entry(parent).or_insert(0) += 1);
    let mut counts: Vec<_> = counts.into_values().collect();
    counts.sort();
    counts
}

#[test]
fn no_host_starts_more_than_32_and_keys_cross_the_tree() {
    let script = "for round in 1 2; do
            ask put kvsname=k key=$rank value=$round.$rank; barrier
            for peer in $(((rank + 35) % 70)) 69; do
                ask get kvsname=k key=$peer; [ ${answer##*=} = $round.$peer ] || exit 9
            done; barrier
        done; echo from $LOGGED_IN_FROM";
    assert_eq!(children(&run(&hosts(70), script).lines()), [6, 32, 32]);
}

#[test]
fn mpirun_starts_all_hosts_if_told_to_or_if_they_cannot_reach_each_other() {
    let (sandbox, script) = (Sandbox::new(), "echo from $LOGGED_IN_FROM");
    std::fs::write(sandbox.path("closed"), "").unwrap();
    let flat = format!("{} --mca plm_rsh_no_tree_spawn 1", hosts(34));
    let outcome = sandbox.start(&flat, script).finish();
    assert_eq!((children(&outcome.lines()), &*outcome.stderr), (vec![34], ""));
    let outcome = sandbox.start(&hosts(34), script).finish();
    assert_eq!(children(&outcome.failed(0, "mpirun itself started host h3").lines()), [34]);
}

#[test]
fn a_host_that_fails_in_the_middle_or_at_a_leaf_is_named() {
    for (is_leaf, signal, cause) in [
        (false, Signal::KILL, "its agent or the link to it died"),
        (false, Signal::STOP, "it did not answer for 8 s"),
        (true, Signal::KILL, "its agent or the link to it died"),
    ] {
        let sandbox = Sandbox::new();
        let flags = format!("{} --host-timeout 8 --mca odls_base_sigkill_timeout 0.1", hosts(34));
        let script = "echo $PPID >$SANDBOX/$STRIDE_JOB_HOST; barrier
            [ $rank != 33 ] || echo $LOGGED_IN_FROM; exec sleep 600";
        let mut job = sandbox.start(&flags, script);
        let parent = job.line();
        let host = if is_leaf { "h33" } else { &parent };
        send(sandbox.read(host).trim().parse().unwrap(), signal);
        job.finish().failed(1, &format!("lost host {host}: {cause}"));
    }
}

#[test]
fn a_leaf_that_cannot_be_reached_is_named() {
    run(&format!("{},down", hosts(32)), "true").failed(1, "cannot start on host down from host h");
}
