#!/bin/bash
# Memory checkers find nothing in a job that starts, reduces a number and ends.
# case: valgrind
# case: sanitizer
source "$(dirname "$0")/../common/check.sh"
sum=$ROOT/c-tests/tools/projects/sum.c

if [[ $1 == valgrind ]]; then
    mpicc "$sum" -o sum
    mpirun -n 2 valgrind -q --leak-check=full --error-exitcode=9 ./sum >log 2>&1 || fail "$(cat log)"
else
    mpicc -fsanitize=address "$sum" -o sum
    mpirun -n 2 ./sum >log 2>&1 || fail "$(cat log)"
fi
check_sum "$(cat log)"
same "$(wc -l <log)" 1
