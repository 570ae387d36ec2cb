#!/bin/bash
# A job in tight or unusual surroundings works, or says what it lacks.
# case: small_shm
# case: copy_denied
# case: ordinary_user
# case: nested
# case: other_user
# case: descriptors
# case: memory
source "$(dirname "$0")/../common/check.sh"

mpicc "$ROOT/c-tests/faults/programs/workout.c" -o workout
as_nobody=(setpriv --reuid 65534 --regid 65534 --clear-groups)

needs_root() { ((EUID == 0)) || skip "needs root"; }

small_shm() {
    unshare --mount true || skip "needs a mount namespace"
    same "$(unshare --mount sh -c 'mount -t tmpfs -o size=1m tmpfs /dev/shm && mpirun -n 4 ./workout')" "right at 4 ranks"
}

copy_denied() {
    mpicc "$ROOT/c-tests/faults/programs/workout.c" "$ROOT/c-tests/common/check.c" \
        -D_GNU_SOURCE -Wl,--wrap=MPI_Init,--wrap=MPI_Init_thread -ldl -o denied
    same "$(CHECK_DENY_SINGLE_COPY=1 mpirun -n 4 ./denied)" "right at 4 ranks"
}

ordinary_user() {
    needs_root
    "$ROOT/scripts/install" "$PREFIX" installed >/dev/null
    chmod a+rx .
    same "$("${as_nobody[@]}" installed/bin/mpirun -n 3 ./workout)" "right at 3 ranks"
}

nested() {
    same "$(mpirun -n 2 ./workout './workout && mpirun -n 3 ./workout' | xargs)" \
        "right at 1 ranks right at 3 ranks right at 2 ranks"
}

# The job's shared memory has no name, so the way to it is through a rank's descriptors.
other_user() {
    needs_root
    cat >look <<END
found=\$(find /proc/\$1/fd -lname '/memfd:*')
[ -n "\$found" ] || exit 1
for file in \$found; do ! ${as_nobody[*]} head -c1 \$file 2>/dev/null || exit 1; done
END
    # shellcheck disable=SC2016
    same "$(mpirun -n 2 ./workout 'sh look $PPID')" "right at 2 ranks"
}

# works_or_explains ULIMIT_FLAG REGEX LIMIT...: the first limit must be too low, and the last enough.
works_or_explains() {
    local limit status statuses=()
    for limit in "${@:3}"; do
        status=0
        mpirun -n 4 bash -c "ulimit $1 $limit && exec ./workout" >log 2>&1 || status=$?
        ((status < 128)) || fail "status $status under ulimit $1 $limit: $(cat log)"
        ((status == 0)) || matches "$(cat log)" "$2"
        statuses+=("$status")
    done
    ((statuses[0] != 0 && status == 0)) || fail "the statuses are ${statuses[*]}"
}

descriptors() { works_or_explains -n 'Too many open files|descriptors|Error 24' 5 6 7 8 10 12 16 64; }
memory() { works_or_explains -v 'memory|failed to map' 10000 16000 24000 40000 100000 400000 8000000; }

"$1"
