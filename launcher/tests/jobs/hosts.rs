//! Other hosts: what reaches them, and what happens when they fail.

use crate::harness::{Sandbox, run, send, skip, stat_field};
use rustix::process::Signal;

#[test]
fn awkward_words_reach_other_hosts_exactly() {
    let awkward = "a  'b' \"c\" $(touch hit) `x` \\ ; *\né";
    let sandbox = Sandbox::new();
    let mut command = sandbox.mpirun("-H b -x V", "printf '%s|' \"$LOGGED_IN_TO\" \"$V\" \"$@\"");
    let outcome = sandbox.spawn(command.args(["name", awkward, ""]).env("V", awkward)).finish();
    assert_eq!(outcome.stdout, format!("b|{awkward}|{awkward}||"));
}

#[test]
fn each_dialect_exports_what_its_launcher_does() {
    let seen = |flags: &str| {
        let sandbox = Sandbox::new();
        let mut command =
            sandbox.mpirun(flags, "echo $UCX_TLS $STRIDE_RINGS $OTHER $SSH_TTY; ls login");
        command.envs([("UCX_TLS", "tcp"), ("STRIDE_RINGS", "2"), ("OTHER", "x"), ("SSH_TTY", "t")]);
        sandbox.spawn(&mut command).finish().lines().join(",")
    };
    let flags = ["-H b", "-hosts b", "-hosts b -genvnone", "-H localhost"];
    assert_eq!(flags.map(seen), ["login,tcp 2", "login,tcp 2 x", "login,tcp 2", "login,tcp 2 x t"]);
}

#[test]
fn the_prefix_finds_mpirun_and_its_libraries() {
    let script = "mkdir -p 'a b/bin'; ln -s $MPIRUN 'a b/bin/mpirun'
        $MPIRUN -H b --no-swap --prefix \"$PWD/a b\" sh -c 'echo \"${LD_LIBRARY_PATH#$SANDBOX}\"'";
    assert_eq!(Sandbox::new().shell(script).lines(), ["/a b/lib"]);
    run("-H b --prefix /nowhere", "true").failed(1, "cannot start on host b");
}

#[test]
fn the_choice_of_interface_reaches_ucx() {
    for choice in ["--mca btl_tcp_if_include 127.0.0.0/8", "-iface lo"] {
        let outcome = run(&format!("-H a,b {choice}"), "echo ${UCX_NET_DEVICES%%,*}");
        assert_eq!(outcome.lines(), ["lo"; 2]);
    }
    assert_eq!(
        run("-H a,b -iface lo -x UCX_NET_DEVICES=x", "echo $UCX_NET_DEVICES").lines(),
        ["x"; 2]
    );
    run("-H a,b -iface nothing0", "true").failed(1, "no network interface matches \"nothing0\"");
}

#[test]
fn a_host_that_cannot_be_reached_is_named() {
    run("-H a,down,mute", "true").failed(1, "no route to down\nmpirun: cannot start on host down");
    run("-H mute --host-timeout 1", "true").failed(1, "host mute: it did not answer for 1 s");
    run("-H a --mca plm_rsh_agent /nowhere", "true").failed(1, "cannot run /nowhere");
}

#[test]
fn an_agent_that_dies_or_freezes_ends_the_job() {
    for (host, generations, signal, cause) in [
        ("b", 0, Signal::KILL, "its agent or the link to it died"),
        ("b", 1, Signal::KILL, "its agent or the link to it died"),
        ("localhost", 0, Signal::KILL, "its agent or the link to it died"),
        ("b", 0, Signal::STOP, "it did not answer for 1 s"),
    ] {
        let sandbox = Sandbox::new();
        let flags = format!("-H {host},c --host-timeout 1 --mca odls_base_sigkill_timeout 0.1");
        let mut job = sandbox.start(&flags, "[ $rank != 0 ] || echo $PPID; linger");
        let worker = job.line().parse().unwrap();
        let job = job.ready();
        send((0..generations).fold(worker, |pid, _| stat_field(pid, 1).parse().unwrap()), signal);
        job.finish().failed(1, &format!("lost host {host}: {cause}"));
    }
}

#[test]
fn a_signal_to_an_agent_ends_the_job_in_good_order() {
    let sandbox = Sandbox::new();
    let script = "trap 'echo saved; exit' TERM; echo $PPID; await_trap";
    let mut job = sandbox.start("-H b --mca odls_base_sigkill_timeout 30", script);
    let guardian = stat_field(job.line().parse().unwrap(), 1).parse().unwrap();
    send(guardian, Signal::USR1);
    send(guardian, Signal::TERM);
    assert_eq!(job.finish().failed(143, "the agent on host b got signal 15").stdout, "saved\n");
}

#[test]
fn a_job_runs_through_sshd_and_ends_when_the_link_is_cut() {
    let sandbox = Sandbox::new();
    let unshare = "unshare --net --mount-proc --pid --fork --kill-child";
    if sandbox.shell(&format!("test -x /usr/sbin/sshd && {unshare} true")).status != Some(0) {
        return skip("the test through ssh needs sshd and the right to make namespaces");
    }
    std::fs::write(sandbox.path("sshd.sh"), include_str!("sshd.sh")).unwrap();
    let outcome = sandbox.shell(&format!("{unshare} bash sshd.sh"));
    let expected = "it's \"$x\" a  b|tcp|2222|input\n\
        refused: 1 mpirun: cannot start on host 127.0.0.1\n\
        cut: 1 mpirun: lost host 127.0.0.1: it did not answer for 2 s (--host-timeout)\n\
        nothing is left\n";
    assert_eq!(outcome.stdout, expected, "{}", outcome.stderr);
}
