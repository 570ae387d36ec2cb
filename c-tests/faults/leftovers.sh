#!/bin/bash
# Deaths that no rank's status tells of: a program's inside a script that goes on, and mpirun's own.
# tags: erroneous
# case: script_goes_on
# case: script_outlasts_finalize
# case: mpirun_killed
source "$(dirname "$0")/../common/check.sh"

mpicc "$ROOT/c-tests/faults/programs/workout.c" -o workout

script_goes_on() {
    local status=0
    mpirun --timeout 30 -n 2 bash -c "./workout 'kill -KILL \$PPID'; sleep 600" 2>log || status=$?
    same "$status" 1
    matches "$(cat log)" "^mpirun: rank 0 on host .* ended without calling MPI_Finalize"
}

script_outlasts_finalize() {
    same "$(mpirun -n 1 bash -c './workout; sleep 0.8; echo saved' | xargs)" "right at 1 ranks saved"
}

# Prints the processes that mpirun_killed started.
survivors() { grep -lszx "TMPDIR=$PWD/files" /proc/[0-9]*/environ || true; }

mpirun_killed() {
    mkdir files
    mkfifo ready
    TMPDIR=$PWD/files mpirun -n 3 ./workout 'echo >ready; sleep 600' &
    read -r <ready
    local processes named
    processes=$(survivors)
    (($(wc -l <<<"$processes") >= 5)) || fail "the job is only $processes"
    # Shared memory that has a name would stay behind.
    named=$(for process in $processes; do grep -hE '^\S+ ...s .* /' "${process%/*}/maps" || true; done)
    matches "$named" /memfd:
    same "$(grep -vE '\(deleted\)$|gconv' <<<"$named")" ""
    kill -KILL $!
    for _ in {1..200}; do [[ -z $(survivors) ]] || sleep 0.05; done
    same "$(survivors)$(ls -A files)" ""
}

"$1"
