//! Starting agents with a scheduler's tool, for which `scheduler_tool.sh` stands in.

use crate::harness::{Outcome, Sandbox};

const SLURM: &str = "SLURM_JOB_ID=1 SLURM_JOB_NODELIST='n[1-2]' SLURM_TASKS_PER_NODE=2,1";
const WHERE: &str = "sh -c 'echo $PMI_RANK ${VIA-ssh:$LOGGED_IN_TO}'";

fn cluster() -> Sandbox {
    let sandbox = Sandbox::new();
    std::fs::write(sandbox.path("tool.txt"), include_str!("scheduler_tool.sh")).unwrap();
    let script =
        "mkdir bin; for tool in srun pbsdsh blaunch qrsh oarsh; do install tool.txt bin/$tool; done
        mv login bin/; printf '#!/bin/sh\nshift; exec login \"$@\"' >bin/ssh; chmod +x bin/ssh
        printf 'n1\nn1\nn2\n' >nodes; printf 'n1 2 q UNDEFINED\nn2 1 q UNDEFINED\n' >pe";
    sandbox.shell(script).lines();
    sandbox
}

/// Agents call back on loopback only.
fn run(sandbox: &Sandbox, variables: &str, line: &str) -> Outcome {
    sandbox.shell(&format!(
        "unset OMPI_MCA_plm_rsh_agent; PATH=$PWD/bin:$PATH {variables} $MPIRUN --mca oob_tcp_if_include lo {line}"
    ))
}

fn by(tool: &str) -> [String; 3] {
    [(0, 1), (1, 1), (2, 2)].map(|(rank, node)| format!("{rank} {tool}:n{node}"))
}

#[test]
fn each_scheduler_starts_the_agents_with_its_own_tool() {
    let sandbox = cluster();
    for (tool, variables) in [
        ("srun", &*format!("{SLURM} SLURM_CPUS_PER_TASK=1")),
        ("pbsdsh", "PBS_NODEFILE=nodes PBS_JOBCOOKIE=0123456789ABCDEF"),
        ("blaunch", "LSB_JOBID=1 LSB_MCPU_HOSTS='n1 2 n2 1 '"),
        ("qrsh", "JOB_ID=1 PE_HOSTFILE=pe"),
        ("oarsh", "OAR_JOB_ID=1 OAR_NODEFILE=nodes"),
    ] {
        let outcome = run(&sandbox, variables, WHERE);
        assert_eq!(outcome.lines(), by(tool), "{}", outcome.stderr);
    }
    assert_eq!(sandbox.read("calls").matches("srun").count(), 1);
}

#[test]
fn flags_and_variables_choose_the_launcher() {
    let sandbox = cluster();
    for (variable, flags, tool) in [
        ("", "-launcher ssh", "ssh"),
        ("", "-bootstrap lsf", "blaunch"),
        ("", "--mca plm rsh", "ssh"),
        ("", "--mca plm ^slurm", "ssh"),
        ("", "--mca plm_rsh_agent login", "ssh"),
        ("OMPI_MCA_plm_rsh_agent=login", "--mca plm slurm", "srun"),
        ("I_MPI_HYDRA_BOOTSTRAP=ssh", "", "ssh"),
        ("HYDRA_LAUNCHER=ssh", "-launcher slurm", "srun"),
    ] {
        let outcome = run(&sandbox, &format!("{SLURM} {variable}"), &format!("{flags} {WHERE}"));
        assert_eq!(outcome.lines(), by(tool), "{variable} {flags}");
    }
}

#[test]
fn only_other_nodes_of_the_allocation_need_the_tool() {
    let line = format!("-H n1,n2.example,other {WHERE}");
    let outcome = run(&cluster(), &format!("{SLURM} SLURMD_NODENAME=n1"), &line);
    assert_eq!(outcome.lines(), ["0 ssh:", "1 srun:n2", "2 ssh:other"]);
}

#[test]
fn ssh_stands_in_for_a_failing_tool_unless_that_was_chosen() {
    let sandbox = cluster();
    std::fs::write(sandbox.path("forbidden"), "").unwrap();
    let outcome = run(&sandbox, SLURM, WHERE);
    assert_eq!(outcome.failed(0, "warning: mpirun itself started host").lines(), by("ssh"));
    run(&sandbox, SLURM, "-launcher slurm true").failed(1, "srun ended and started no agent");
}

#[test]
fn one_srun_starts_each_parents_children() {
    let sandbox = cluster();
    let variables = "SLURM_JOB_ID=1 SLURM_JOB_NODELIST='n[1-40]' SLURM_TASKS_PER_NODE='1(x40)'";
    let outcome = run(&sandbox, variables, "sh -c '[ $VIA = srun:$STRIDE_JOB_HOST ] && echo'");
    assert_eq!((outcome.lines().len(), &*sandbox.read("calls")), (40, "srun\nsrun\n"));
}

#[test]
fn a_bad_port_range_is_refused() {
    let variables = format!("{SLURM} MPIEXEC_PORT_RANGE=9:8");
    run(&cluster(), &variables, "true")
        .failed(1, "MPIEXEC_PORT_RANGE: \"8\" is not a number from 9");
}
