//! Standard input and output.

use crate::harness::{Sandbox, run};
use std::io::{Read, Write};

#[test]
fn long_lines_of_different_ranks_never_mix() {
    let script = "for i in 1 2; do head -c 700000 /dev/zero | tr '\\0' $rank; echo; done";
    let expected: Vec<_> = (0..6).map(|line| (line / 2).to_string().repeat(700_000)).collect();
    assert!(run("-H localhost:2,b", script).lines() == expected);
}

#[test]
fn stdout_and_stderr_do_not_mix_in_one_file() {
    let script = "$MPIRUN -np 1 sh -c 'printf out; sleep 0.2; echo err >&2; echo put' 2>&1";
    assert_eq!(Sandbox::new().shell(script).lines(), ["err", "output"]);
}

#[test]
fn a_prompt_shows_before_its_answer() {
    let sandbox = Sandbox::new();
    let mut job = sandbox.start("-np 1", "printf 'n? '; read -r n; printf %s $((n + 1))");
    let mut prompt = [0; 3];
    job.stdout.read_exact(&mut prompt).unwrap();
    job.stdin().write_all(b"4\n").unwrap();
    assert_eq!((&prompt, job.finish().stdout), (b"n? ", "5".into()));
}

#[test]
fn any_bytes_pass_through_rank_0_exactly() {
    let sandbox = Sandbox::new();
    let mut data = vec![0; 2 << 20];
    fastrand::Rng::with_seed(1).fill(&mut data);
    std::fs::write(sandbox.path("data"), data).unwrap();
    let outcome =
        sandbox.shell("set -o pipefail; $MPIRUN -H b,c cat <data | cmp - data && echo same");
    assert_eq!(outcome.lines(), ["same"]);
}

#[test]
fn stdin_goes_where_it_is_sent() {
    let readers = |choice| {
        let script = format!("echo x | $MPIRUN -H a,b:2 -l --stdin {choice} cat");
        Sandbox::new().shell(&script).lines().join(",")
    };
    assert_eq!(["2", "all", "none"].map(readers), ["[2] x", "[0] x,[1] x,[2] x", ""]);
    assert_eq!(Sandbox::new().shell("yes | $MPIRUN -np 2 head -n 1").lines(), ["y"]);
}

#[test]
fn lines_that_were_never_flushed_survive_a_kill() {
    // Like any C program, sed keeps its output in a buffer unless it writes to a terminal.
    let script = "barrier; exec sed -n '1p; 2w /dev/stderr' < <(echo kept; echo seen; sleep 600)";
    let sandbox = Sandbox::new();
    let job = sandbox.start("-np 1", script);
    crate::harness::eventually("sed has printed", || sandbox.read("stderr") == "seen\n");
    crate::harness::send(job.pid(), rustix::process::Signal::TERM);
    assert_eq!(job.finish().stdout, "kept\n");
}

#[test]
fn output_can_be_tagged_and_kept_in_files() {
    let sandbox = Sandbox::new();
    let outcome =
        sandbox.start("-np 2 --tag-output --output-filename d", "echo o$rank; echo e >&2").finish();
    assert_eq!(outcome.lines(), ["[1,0]<stdout>:o0", "[1,1]<stdout>:o1"]);
    assert!(outcome.stderr.contains("[1,1]<stderr>:e\n"));
    assert_eq!(
        [sandbox.read("d/1/rank.1/stdout"), sandbox.read("d/1/rank.0/stderr")],
        ["o1\n", "e\n"]
    );
    let quiet = sandbox.start("-np 1 --output-filename d:nocopy,nojobid", "seq 100000").finish();
    assert_eq!(
        (quiet.lines().len(), sandbox.read("d/rank.0/stdout").lines().count()),
        (0, 100_000)
    );
}

#[test]
fn output_that_cannot_be_written_ends_the_job() {
    let sandbox = Sandbox::new();
    sandbox
        .shell("$MPIRUN -np 2 yes >/dev/full")
        .failed(1, "cannot write to stdout: No space left");
    sandbox
        .shell("$MPIRUN -np 1 --output-filename login echo")
        .failed(1, "cannot write to login/1");
    let outcome = sandbox.shell("$MPIRUN -np 2 yes | head -n 1; exit ${PIPESTATUS[0]}");
    assert_eq!((outcome.status, &*outcome.stdout, &*outcome.stderr), (Some(141), "y\n", ""));
}

#[test]
fn a_stalled_reader_holds_ranks_back_and_is_no_lost_host() {
    let script = "$MPIRUN -H b --host-timeout 1 sh -c 'seq 400000; touch $SANDBOX/done' |
        { sleep 1.5; ls done; wc -l; }";
    assert_eq!(Sandbox::new().shell(script).lines(), ["400000"]);
}
