#!/bin/bash
# Ranks form one job behind wrappers that close descriptors or make namespaces, and a child without a peer's
# launcher variables is a job of one.
# case: closed_descriptors
# case: namespaces
# case: variables_removed
source "$(dirname "$0")/../common/check.sh"

mpicc "$ROOT/c-tests/faults/programs/workout.c" -o workout

closed_descriptors() {
    local call='import subprocess, sys; sys.exit(subprocess.call(sys.argv[1:]))'
    same "$(mpirun -n 3 python3 -c "$call" ./workout)" "right at 3 ranks"
    # The descriptor's number has come to mean something else.
    # shellcheck disable=SC2016
    same "$(mpirun -n 2 bash -c 'eval "exec ./workout $PMI_FD</dev/null"')" "right at 2 ranks"
    same "$(mpirun -n 2 python3 -c "$call" ./workout ./workout | xargs)" "right at 1 ranks right at 2 ranks"
    matches "$(mpirun -n 2 python3 -c "$call" sh -c './workout && ./workout' 2>&1 || true)" \
        'another MPI program has already run as rank'
}

namespaces() {
    unshare --pid --net --fork --mount-proc true || skip "needs namespaces"
    local flags
    for flags in "--pid --fork --mount-proc" --net "--pid --net --fork --user --map-root-user"; do
        # shellcheck disable=SC2086
        same "$(mpirun -n 3 unshare $flags ./workout)" "right at 3 ranks"
    done
}

variables_removed() {
    local prefix
    for prefix in PMI_ OMPI_; do
        same "$(mpirun -n 2 bash -c "unset \${!$prefix@} \${!PMIX_@}; ./workout" | xargs)" \
            "right at 1 ranks right at 1 ranks"
    done
}

"$1"
