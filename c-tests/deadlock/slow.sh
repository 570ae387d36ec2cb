#!/bin/bash
# A slow program is never ended, and draws no report.
source "$(dirname "$0")/../common/check.sh"

mpicc -Wall -Wextra -Werror -pthread "$ROOT/c-tests/deadlock/programs/slow.c" -o slow
run() { mpirun --timeout 30 --stdin "${2:-none}" -n 2 ./slow "$1" 2>"$1.log" || fail "status $? from $1: $(cat "$1.log")"; }

jobs=()
for program in sleeps opens_file polls thread_sleeps thread_polls thread_waits generalized stopped traced; do
    run "$program" &
    jobs+=($!)
done
sleep 2 | run reads 1 &
jobs+=($!)
run serves | run connects 0
for job in "${jobs[@]}"; do wait "$job"; done
same "$(grep -i deadlock ./*.log)" ""
