//! What job scripts written for the peers ask of the environment, the process and the output.

use crate::harness::{Sandbox, run};

#[test]
fn batch_jobs_and_hydras_machine_files_send_the_whole_environment() {
    let job = |setting: &str, flags: &str| {
        let script = format!(
            "echo b:1 >counted; echo b >plain
            {setting} V=sent SSH_TTY=x SLURM_PROCID=7 $MPIRUN -n 1 {flags} sh -c 'echo [$V$SSH_TTY$SLURM_PROCID]'"
        );
        Sandbox::new().shell(&script).lines().concat()
    };
    assert_eq!(job("", "-machinefile plain"), "[]");
    assert_eq!(job("", "-machinefile counted"), "[sent]");
    assert_eq!(job("I_MPI_ROOT=/opt", "-machinefile plain"), "[sent]");
    assert_eq!(job("COBALT_NODEFILE=plain", "-machinefile plain"), "[sent]");
    assert_eq!(job("", "-machinefile counted -envnone"), "[]");
}

#[test]
fn variables_are_removed_and_extended() {
    let script = "A=a B1=1 B2=2 $MPIRUN -n 1 --unset-env 'B*' --prepend-env 'A[:]' x --append-env 'A[:]' y \
        --append-env C z --exec-agent 'env D=d' sh -c 'echo $A $B1$B2 $C $D'";
    assert_eq!(Sandbox::new().shell(script).lines(), ["x:a:y z d"]);
}

#[test]
fn ranks_get_their_umask_gpus_and_memory_policy() {
    assert_eq!(
        run("-n 2 -umask 027 -gpus-per-proc 2", "echo $(umask) $CUDA_VISIBLE_DEVICES").lines(),
        ["0027 0,1", "0027 2,3"]
    );
    run("-n 2 -gpus-per-proc 1 -genv CUDA_VISIBLE_DEVICES 5", "sleep 600")
        .failed(1, "needs more GPUs");
    run("-n 1 -membind bind:4000", "true").failed(1, "NUMA node 4000");
    let interleaved =
        run("-n 1 -membind interleave:0", "grep -qs interleave:0 /proc/self/numa_maps");
    // Containers deny the call, and some kernels have no NUMA.
    let is_denied =
        ["not permitted", "this host lacks"].iter().any(|it| interleaved.stderr.contains(it));
    assert!(interleaved.status == Some(0) || is_denied, "{interleaved:?}");
}

#[test]
fn patterns_name_files_and_label_lines() {
    let sandbox = Sandbox::new();
    let flags =
        "-hosts a,b -outfile-pattern out/%h.%r -errfile-pattern all -prepend-pattern '%r%%: '";
    let outcome = sandbox.start(flags, "echo one; printf t >&2; barrier; echo wo >&2").finish();
    assert_eq!((outcome.lines().len(), outcome.stderr.as_str()), (0, ""));
    assert_eq!([sandbox.read("out/a.0"), sandbox.read("out/b.1")], ["0%: one\n", "1%: one\n"]);
    let mut shared: Vec<_> = sandbox.read("all").lines().map(String::from).collect();
    shared.sort();
    assert_eq!(shared, ["0%: two", "1%: two"]);

    let outcome = sandbox.start("-n 1 --output file=copy", "head -c 600000 /dev/zero").finish();
    assert_eq!([outcome.stdout.len(), sandbox.read("copy.0").len()], [600_000; 2]);
    let stamped = run("-n 1 --timestamp-output --tag-output", "echo x").stdout;
    assert!(
        stamped.ends_with("[1,0]<stdout>:x\n") && stamped.matches(':').count() == 3,
        "{stamped}"
    );
}

#[test]
fn input_goes_to_a_list_of_ranks_and_the_pid_to_a_file() {
    let script = "echo x | $MPIRUN -n 4 -s 0,2-3 --report-pid pid sh -c 'echo $PMI_RANK$(cat)' &
        wait; [ $(cat pid) = $! ]";
    assert_eq!(Sandbox::new().shell(script).lines(), ["0x", "1", "2x", "3x"]);
}
