//! The PMI server, spawning and names.

use crate::harness::{Sandbox, run};
use std::io::{BufRead, BufReader, Write};
use std::os::{fd::OwnedFd, unix::net::UnixStream};

#[test]
fn puts_cross_hosts_at_each_barrier() {
    let script = "init; for round in 1 2; do
            ask put kvsname=k key=$round.$rank value=v$rank; barrier
            show get kvsname=k key=$round.$(((rank + 1) % 3))
        done; finalize";
    let expected = [0, 0, 1, 1, 2, 2].map(|rank| format!("cmd=get_result rc=0 value=v{rank}"));
    assert_eq!(run("-H a:2,b", script).lines(), expected);
}

#[test]
fn a_rank_learns_its_job_and_can_claim_it_once() {
    let script = "init; echo $answer; (init; echo $answer); show get_appnum; show get_universe_size
        show get kvsname=k key=absent; finalize";
    let expected = "cmd=response_to_init pmi_version=1 pmi_subversion=1 rc=0\n\
        cmd=response_to_init pmi_version=1 pmi_subversion=1 rc=1\n\
        cmd=appnum rc=0 appnum=1\ncmd=universe_size rc=0 size=5\n\
        cmd=get_result rc=1 msg=key_not_found\n";
    assert_eq!(run("-hosts localhost:5 -n 1 true : -n 1", script).stdout, expected);
}

#[test]
fn a_bad_request_ends_the_job_with_its_cause() {
    for (request, words) in [
        ("echo hello", "\"hello\" is not a PMI request"),
        ("echo cmd=dance", "the PMI request dance is not known"),
        ("echo cmd=put key=k", "the PMI request put lacks value"),
        ("head -c 2000000 /dev/zero", "a PMI line is longer than the limit of 1048576 bytes"),
    ] {
        let script = format!("{request} >&$PMI_FD; sleep 600");
        run("-H a", &script).failed(1, &format!("rank 0 on host a: {words}"));
    }
}

#[test]
fn names_are_published_for_all() {
    let script = "[ $rank = 1 ] || ask publish_name service=61 port=62; barrier
        [ $rank = 1 ] || exit 0
        show lookup_name service=61; show publish_name service=61 port=63
        show unpublish_name service=61; show lookup_name service=61";
    let expected = "cmd=lookup_result rc=0 port=62\n\
        cmd=publish_result rc=1 msg=key_already_present\n\
        cmd=unpublish_result rc=0\ncmd=lookup_result rc=1 msg=service_not_found\n";
    assert_eq!(run("-H a,b", script).stdout, expected);
}

#[test]
fn spawned_ranks_form_a_job_that_mpirun_waits_for() {
    let script = r#"child='. $SANDBOX/prelude.sh; init; barrier; ask get_appnum; sleep 0.1
            [ $STRIDE_JOB_ID != $PARENT ] && echo $rank/$PMI_SIZE $STRIDE_JOB_HOST ${answer##* } $V
            finalize'
        show stride_spawn nprog=2 np0=2 argv0=$(hex bash -c "$child") \
            np1=1 argv1=$(hex bash -c "$child; pwd") wdir1=$(hex /usr) host1=$(hex a) \
            env=$(hex 'V=x y' PARENT=$STRIDE_JOB_ID)"#;
    let expected = [
        "/usr",
        "0/3 a appnum=0 x y",
        "1/3 b appnum=0 x y",
        "2/3 a appnum=1 x y",
        "cmd=stride_spawn_result rc=0",
    ];
    assert_eq!(run("-H a:2,b -np 1", script).lines(), expected);
}

#[test]
fn a_failed_spawn_leaves_the_parent_running() {
    let script = "show stride_spawn nprog=2 np0=1 argv0=$(hex sleep 600) np1=1 argv1=$(hex nothing)
        show stride_spawn nprog=1 np0=1 argv0=$(hex true) host0=$(hex down)";
    let outcome = run("-H a:2,b -np 1", script);
    let cause = |line: &str| {
        let cause = hex::decode(line.strip_prefix("cmd=stride_spawn_result rc=1 msg=").unwrap());
        String::from_utf8(cause.unwrap()).unwrap()
    };
    let causes: Vec<_> = outcome.lines().into_iter().map(cause).collect();
    assert!(causes[0].starts_with("cannot start on host down: "), "{causes:?}");
    assert_eq!(
        causes[1],
        "rank 1 could not start on host b: the program \"nothing\" was not found"
    );
}

#[test]
fn a_spawn_may_name_a_new_host() {
    let script = "for host in z z.example ''; do
            ask stride_spawn nprog=1 np0=1 argv0=$(hex sh -c 'echo $LOGGED_IN_TO') \\
                ${host:+host0=$(hex $host)}
        done";
    assert_eq!(run("-H a", script).lines(), ["a", "z", "z"]);
}

#[test]
fn a_spawned_rank_that_fails_ends_everything() {
    let script = "ask stride_spawn nprog=1 np0=1 argv0=$(hex sh -c 'exit 5'); sleep 600";
    run("-H a", script).failed(5, "rank 0 of spawned job 1 on host a exited with status 5");
}

#[test]
fn a_singleton_spawns_through_an_mpirun_of_its_own() {
    let sandbox = Sandbox::new();
    let (mut ours, theirs) = UnixStream::pair().unwrap();
    // The outer shell stands in for the singleton, which mpirun signals if the job fails.
    let mut command = sandbox.command("sh");
    command.args(["-c", "$MPIRUN --singleton-fd 7 7<&0 </dev/null >out; exit"]);
    let mut shell = command.stdin(OwnedFd::from(theirs)).spawn().unwrap();
    drop(command);
    ours.set_read_timeout(Some(std::time::Duration::from_secs(60))).unwrap();
    let argv = hex::encode("sh\0-c\0sleep 0.1; echo $PMI_SIZE");
    write!(ours, "cmd=init\ncmd=stride_spawn nprog=1 np0=2 argv0={argv}\ncmd=finalize\n").unwrap();
    let answers: Vec<_> = BufReader::new(ours).lines().take(3).map(Result::unwrap).collect();
    assert!(answers.contains(&"cmd=stride_spawn_result rc=0".into()), "{answers:?}");
    assert!(shell.wait().unwrap().success());
    assert_eq!(sandbox.read("out"), "2\n2\n");
}
