//! What a rank finds when it starts.

use crate::harness::{MPIRUN, Sandbox, run, skip};

#[test]
fn ranks_see_the_variables_of_both_families() {
    let script = "echo $PMI_RANK/$PMI_SIZE $OMPI_COMM_WORLD_RANK/$OMPI_COMM_WORLD_SIZE \
        $MPI_LOCALRANKID/$MPI_LOCALNRANKS $OMPI_COMM_WORLD_LOCAL_RANK/$OMPI_COMM_WORLD_LOCAL_SIZE \
        $STRIDE_JOB_HOST ${#STRIDE_JOB_ID} $V $OMPI_MCA_pml";
    assert_eq!(
        run("-H localhost:2,b -x V=1 --mca pml ucx", script).lines(),
        [
            "0/3 0/3 0/2 0/2 localhost 16 1 ucx",
            "1/3 1/3 1/2 1/2 localhost 16 1 ucx",
            "2/3 2/3 0/1 0/1 b 16 1 ucx"
        ]
    );
}

#[test]
fn programs_have_their_own_variables_and_directories() {
    let flags = "-genv A all -n 1 -env B one -wdir /usr sh -c 'echo $PMI_RANK $A $B $(pwd)' : \
        -n 1 -wdir / sh -c 'echo $PMI_RANK $A $B $(pwd)'";
    assert_eq!(run(flags, "").lines(), ["0 all one /usr", "1 all /"]);
}

#[test]
fn a_program_is_found_on_the_path_or_here() {
    let outcome = Sandbox::new().shell(
        "mkdir d; echo 'echo here' >one; echo 'echo there' >d/two; chmod +x one d/two
        $MPIRUN -np 1 one : -np 1 --path d two : -np 1 -wdir / ./one",
    );
    assert_eq!(outcome.lines(), ["here", "here", "there"]);
}

#[test]
fn what_cannot_start_is_named_once() {
    let missing = run("-H b:3 nothing", "");
    missing.failed(127, "rank 0 could not start on host b: the program \"nothing\" was not found");
    assert_eq!(missing.stderr.lines().count(), 1);
    run("-np 1 sleep 600 : -np 1 ./login.txt", "").failed(126, "Permission denied");
    run("-np 1 -wdir /nowhere", "true").failed(1, "the working directory \"/nowhere\"");
    run("-np 1 --stdin 1", "true").failed(1, "--stdin 1: the job's ranks are 0 to 0");
}

#[test]
fn ranks_that_fit_get_their_own_cpus_and_more_are_crowded() {
    let cpus = std::thread::available_parallelism().unwrap().get();
    let script = "echo $(grep Cpus_allowed_list /proc/self/status) crowded=$STRIDE_JOB_CROWDED";
    let unbound = run("-np 1", script).stdout;
    let fitting = run(&format!("-np {cpus}"), script);
    let mut lines = fitting.lines();
    lines.dedup();
    assert!(lines.len() == cpus && lines.iter().all(|line| line.ends_with('=')), "{lines:?}");
    let too_many = rustix::thread::sched_getaffinity(None).unwrap().count() as usize + 1;
    let crowded = run(&format!("-np {too_many}"), script);
    assert_eq!(crowded.lines(), vec![unbound.replace('\n', "1"); too_many]);
}

#[test]
fn the_inherited_cpu_set_is_kept() {
    let affinity = rustix::thread::sched_getaffinity(None).unwrap();
    let last = (0..rustix::thread::CpuSet::MAX_CPU).rfind(|&cpu| affinity.is_set(cpu)).unwrap();
    let script = format!("taskset -c {last} $MPIRUN --bind-to core grep _list /proc/self/status");
    assert_eq!(Sandbox::new().shell(&script).lines()[0], format!("Cpus_allowed_list:\t{last}"));
}

#[test]
fn a_synthetic_topology_is_reported_and_told_to_the_ranks() {
    let sandbox = Sandbox::new();
    let script = "[ $rank != 0 ] || show get kvsname=k key=stride-places";
    let run = |flags| {
        let mut command = sandbox.mpirun(flags, script);
        sandbox.spawn(command.env("HWLOC_SYNTHETIC", "pack:2 core:2 pu:1")).finish()
    };
    let outcome = run("-np 3 --report-bindings");
    assert_eq!(outcome.lines(), ["cmd=get_result rc=0 value=0:0:0*2,0:1:1*1"]);
    assert!(outcome.stderr.contains("] MCW rank 1 bound to socket 0[core 1[hwt 0]]: [./B][./.]\n"));
    assert_eq!(run("--dry-run -H mute:2").lines()[1], "rank 1 host mute socket 1 cores 2-3");
}

#[test]
fn many_ranks_start_under_a_low_limit_on_files_and_keep_it() {
    let sandbox = Sandbox::new();
    let outcome = sandbox.shell("ulimit -Sn 256; $MPIRUN -np 160 sh -c 'ulimit -Sn'");
    assert_eq!(outcome.lines(), ["256"; 160]);
    sandbox.shell("ulimit -n 40; $MPIRUN -np 30 sleep 600").failed(126, "ulimit -Hn");
}

#[test]
fn a_rank_can_run_another_mpirun() {
    let inner =
        "'. ./prelude.sh; init; barrier; echo $OUTER.$rank/$PMI_SIZE$STRIDE_JOB_X; finalize'";
    let script =
        format!("init; OUTER=$rank STRIDE_JOB_X=1 $MPIRUN -np 2 bash -c {inner}; finalize");
    assert_eq!(run("-np 2", &script).lines(), ["0.0/2", "0.1/2", "1.0/2", "1.1/2"]);
}

#[test]
fn an_ordinary_user_can_run_a_job() {
    if !rustix::process::geteuid().is_root() {
        return skip("changing to another user needs root; the other tests ran without it");
    }
    let script = format!(
        "cp {MPIRUN} . && setpriv --reuid 65534 --regid 65534 --clear-groups ./mpirun -np 2 id -u"
    );
    assert_eq!(Sandbox::new().shell(&script).lines(), ["65534"; 2]);
}
