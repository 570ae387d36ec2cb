#!/bin/bash
# Programs under other launchers. They run on the test hosts, where the ports that launchers open are out of reach.
# case: hydra
# case: hydra_across_hosts
# case: open_mpi
# tags: conformance
# case: slurm
# tags: conformance
source "$(dirname "$0")/test_hosts.sh"
build_exchange

hydra() {
    local flags
    for flags in "" -pmi-port; do
        same "$(/usr/bin/mpiexec.hydra -launcher fork $flags -n 3 ./exchange 2>&1)" "3 ranks on 1 nodes"
    done
}

hydra_across_hosts() {
    local flags launch=(/usr/bin/mpiexec.hydra -launcher rsh -launcher-exec /run/enter-host -hosts "a,b,c")
    for flags in "" -pmi-port; do
        same "$("${launch[@]}" $flags -n 5 ./exchange 2>&1)" "5 ranks on 3 nodes"
    done
    (($(sent bytes c0 c1) >= 2 << 20)) || fail "host c sent too little"
}

# stops_and_explains COMMAND...
stops_and_explains() {
    ! "$@" >log 2>&1 || fail "it succeeded: $(cat log)"
    matches "$(cat log)" "shows a parallel job, but its launcher does not speak PMI-1"
    ! grep "ranks on" log || fail "a rank ran as a job of one"
}

open_mpi() { stops_and_explains /usr/bin/mpirun.openmpi --allow-run-as-root --oversubscribe -n 2 ./exchange; }

slurm() {
    export SLURM_CONF=$PWD/slurm.conf
    cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=switch
SlurmUser=root
StateSaveLocation=/run/state
SlurmdSpoolDir=/run/spool
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SlurmdParameters=config_overrides
NodeName=switch CPUs=4
PartitionName=all Nodes=ALL Default=YES
END
    # Nothing uses control groups here, and this plugin leaves them alone until something does.
    echo CgroupPlugin=cgroup/v1 >cgroup.conf
    mkdir /run/state /run/spool /run/munge
    chmod 755 /run
    mungekey --create --keyfile /run/key
    trap 'kill $(jobs -p); wait' EXIT
    munged --foreground --key-file /run/key --seed-file /run/seed >munged.log 2>&1 &
    timeout 10 sh -c 'until munge -n >/dev/null 2>&1; do sleep 0.1; done' || fail "$(cat munged.log)"
    slurmctld -D >slurmctld.log 2>&1 &
    slurmd -D >slurmd.log 2>&1 &
    timeout 30 sh -c 'until sinfo -ho %t | grep -qx idle; do sleep 0.2; done' || fail "$(cat slurm*.log)"
    same "$(srun --mpi=pmi2 -n 4 ./exchange 2>&1 | tee /dev/stderr)" "4 ranks on 1 nodes"
    stops_and_explains srun --mpi=none -n 2 ./exchange
}

"$1"
