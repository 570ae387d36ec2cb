#!/bin/bash
# Programs under other launchers. They run on the test hosts, where the ports that launchers open are out of reach.
# case: hydra
# case: hydra_across_hosts
# case: open_mpi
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

open_mpi() {
    local status=0 launch=(/usr/bin/mpirun.openmpi --allow-run-as-root --oversubscribe -H "a:2,b:2,c" -x UCX_TLS)
    # Its remote command is a list, which the usual agent cannot exec.
    sed 's/&& exec /; /' /run/enter-host >agent && chmod +x agent
    export OMPI_MCA_plm_rsh_agent=$PWD/agent
    mpicc "$ROOT/c-tests/hosts/programs/launched.c" -o launched
    same "$("${launch[@]}" -n 5 ./exchange 2>&1)" "5 ranks on 3 nodes"
    same "$("${launch[@]}" -n 2 ./launched child 2>&1)" "the child is one of 1"
    same "$("${launch[@]}" --map-by node -n 1 ./launched names : -n 1 ./launched names 2>&1)" "program 1 found a port"
    "${launch[@]}" -n 3 ./launched abort >log 2>&1 || status=$?
    same $status 7
}

"$1"
