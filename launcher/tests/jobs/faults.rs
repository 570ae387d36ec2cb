//! Ranks that fail, and signals to mpirun. `finish` checks each time that no process is left.

use crate::harness::{Sandbox, eventually, run, send, stat_field};
use rustix::process::Signal;

#[test]
fn a_failing_rank_ends_the_job_with_its_status() {
    for (fault, status, words) in [
        ("exit 3", 3, "exited with status 3 before MPI_Finalize"),
        ("exit 0", 1, "exited without calling MPI_Finalize"),
        ("ulimit -c 0; kill -SEGV $$", 139, "was killed by signal 11 (Segmentation fault)"),
        ("kill -KILL $$", 137, "was killed by signal 9"),
        ("ask abort exitcode=7", 7, "aborted the job with error code 7"),
        ("echo cmd=abort exitcode=256 >&$PMI_FD; exit 0", 1, "aborted the job with error code 256"),
    ] {
        let script = format!("init; echo said; barrier; [ $rank = 2 ] || sleep 600; {fault}");
        let outcome = run("-H localhost:2,b", &script);
        outcome.failed(status, &format!("mpirun: rank 2 on host b {words}"));
        assert_eq!(outcome.stdout, "said\n".repeat(3));
    }
}

#[test]
fn a_rank_that_never_joins_fails_those_that_wait() {
    for delays in [[0.0, 0.1], [0.1, 0.0]] {
        let script = format!(
            "[ $rank = 0 ] || exec sleep {}; sleep {}; init; barrier",
            delays[0], delays[1]
        );
        run("-H a,b", &script).failed(1, "rank 1 on host b exited without calling MPI_Init");
    }
}

#[test]
fn a_status_after_finalize_lets_the_others_finish() {
    let outcome = run("-np 2", "init; finalize; [ $rank = 0 ] || exit 4; sleep 0.2; echo saved");
    assert_eq!(outcome.failed(4, "rank 1 on host").stdout, "saved\n");
}

#[test]
fn ranks_that_ignore_the_signal_are_killed() {
    let script = "trap '' TERM; barrier; [ $rank = 0 ] || exit 2; sleep 600";
    run("-np 2 --mca odls_base_sigkill_timeout 0.1", script).failed(2, "rank 1");
}

#[test]
fn killing_mpirun_leaves_nothing() {
    let sandbox = Sandbox::new();
    let job = sandbox.start("-H localhost:2,b", "linger").ready();
    assert!(sandbox.processes().len() >= 14);
    send(job.pid(), Signal::KILL);
    assert_eq!(job.finish().status, None);
}

#[test]
fn an_interrupt_reaches_the_ranks_and_ends_the_job() {
    for (signal, name) in [(Signal::INT, "INT"), (Signal::TERM, "TERM")] {
        let sandbox = Sandbox::new();
        let script = format!("trap 'echo caught; exit' {name}; ready; await_trap");
        let job =
            sandbox.start("-H localhost,b --mca odls_base_sigkill_timeout 30", &script).ready();
        send(job.pid(), signal);
        let outcome = job.finish();
        outcome.failed(128 + signal.as_raw(), "the job was ended by signal");
        assert_eq!(outcome.stdout, "caught\ncaught\n");
    }
}

#[test]
fn a_second_interrupt_does_not_wait() {
    let sandbox = Sandbox::new();
    let script = "trap 'echo caught' INT; ready; await_trap";
    let mut job = sandbox.start("-np 1 --mca odls_base_sigkill_timeout 600", script).ready();
    send(job.pid(), Signal::INT);
    assert_eq!(job.line(), "caught");
    send(job.pid(), Signal::INT);
    job.finish().failed(130, "signal 2");
}

#[test]
fn other_signals_are_forwarded() {
    let sandbox = Sandbox::new();
    let script = "trap 'echo caught; exit 0' USR1; ready; await_trap";
    let job = sandbox.start("-H localhost,b", script).ready();
    send(job.pid(), Signal::USR1);
    assert_eq!(job.finish().lines(), ["caught"; 2]);
}

#[test]
fn a_suspended_job_outlasts_the_host_timeout() {
    let sandbox = Sandbox::new();
    let mut job = sandbox.start("-H b --host-timeout 1", "echo $$; exec cat");
    let rank = job.line().parse().unwrap();
    send(job.pid(), Signal::TSTP);
    eventually("all stopped", || [job.pid(), rank].iter().all(|&pid| stat_field(pid, 0) == "T"));
    std::thread::sleep(std::time::Duration::from_millis(1300));
    send(job.pid(), Signal::CONT);
    assert_eq!(job.finish().status, Some(0));
}

#[test]
fn the_time_limit_holds_even_when_nobody_reads() {
    let sandbox = Sandbox::new();
    sandbox.shell("MPIEXEC_TIMEOUT=0.1 $MPIRUN -np 2 sleep 600").failed(110, "time limit of 0.1 s");
    let job = sandbox.start("-np 1 --timeout 0.3", "yes");
    eventually("mpirun ended", || stat_field(job.pid(), 0) == "Z");
    assert_eq!(job.finish().status, Some(110));
}

#[test]
fn success_waits_for_late_output_and_spares_background_commands() {
    let sandbox = Sandbox::new();
    let script = "{ sleep 0.2; echo late; } & sleep 600 &>/dev/null & echo $!";
    let outcome = sandbox.start("-np 1", script).wait();
    let [background, "late"] = outcome.lines()[..] else { panic!("{outcome:?}") };
    assert_eq!(sandbox.processes(), [background.parse::<i32>().unwrap()]);
    run("-np 1", "init; finalize; sleep 600 &>/dev/null & exit 4").failed(4, "status 4");
}

#[test]
fn a_task_farm_outlives_a_failed_task_when_told_to() {
    let farm = |fault| format!("[ $rank = 1 ] || {fault}; sleep 0.3; echo done");
    for (flags, fault, status, words) in [
        ("-disable-auto-cleanup", "exit 2", 2, "exited with status 2"),
        ("-disable-auto-cleanup", "kill -KILL $$", 137, "was killed by signal 9"),
        ("--mca orte_abort_on_non_zero_status 0", "exit 2", 0, "exited with status 2"),
        ("--mca orte_allowed_exit_without_sync 1", "{ init; exit 0; }", 0, ""),
    ] {
        let outcome = run(&format!("-np 2 {flags}"), &farm(fault));
        assert_eq!(outcome.failed(status, words).stdout, "done\n", "{flags}");
    }
    let script = "[ $rank = 1 ] || kill -KILL $$; sleep 600";
    run("-np 2 --mca orte_abort_on_non_zero_status 0", script).failed(137, "signal 9");
}

#[test]
fn only_ranks_that_catch_sigterm_get_time_for_a_checkpoint() {
    let saves = "trap 'sleep 1.5; barrier; echo saved; exit' TERM; init; ready; await_trap";
    let wrapped = format!("({saves}); true");
    for (script, output) in [
        (saves, "saved\nsaved\n"),
        (&wrapped, "saved\nsaved\n"),
        ("trap '' TERM; ready; sleep 600", ""),
    ] {
        let sandbox = Sandbox::new();
        let job = sandbox.start("-H localhost,b", script).ready();
        send(job.pid(), Signal::TERM);
        assert_eq!(job.finish().failed(143, "ended by signal 15").stdout, output, "{script}");
    }
}
