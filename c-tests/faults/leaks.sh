#!/bin/bash
# Memory checkers find nothing in a job that uses messages, a collective and a window.
# case: valgrind
# case: sanitizer
source "$(dirname "$0")/../common/check.sh"
source=$ROOT/c-tests/faults/programs/workout.c

if [[ $1 == valgrind ]]; then
    mpicc -DCOUNT=20000 "$source" -o workout
    mpirun -n 2 valgrind -q --leak-check=full --error-exitcode=9 ./workout >log 2>&1 || fail "$(cat log)"
else
    mpicc -fsanitize=address -DCOUNT=20000 "$source" -o workout
    mpirun -n 2 ./workout >log 2>&1 || fail "$(cat log)"
fi
same "$(cat log)" "right at 2 ranks"
