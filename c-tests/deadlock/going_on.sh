#!/bin/bash
# The cases in which mpirun speaks, or keeps silent, and the job goes on.
# tags: erroneous
source "$(dirname "$0")/../common/check.sh"

mpicc -pthread "$ROOT/c-tests/deadlock/programs/stuck.c" -o stuck
declare -A pids

start() {
    mpirun --timeout 40 "${@:2}" >"$1" 2>&1 &
    pids[$1]=$!
}

await() {
    for _ in {1..300}; do
        ! grep -qsF -- "$2" "$1" || return 0
        sleep 0.1
    done
    fail "no '$2' in: $(cat "$1")"
}

start report --on-deadlock=report -n 2 ./stuck ring
start off --on-deadlock off -n 2 ./stuck ring
start threaded -n 2 ./stuck threaded
start computing -n 4 ./stuck one_computes
for name in "${!pids[@]}"; do await "$name" started; done
await report "the job is left waiting"
await threaded "the job goes on, since another thread of rank 1 may yet act"
kill -QUIT "${pids[off]}" "${pids[computing]}"
await off "cycle: rank 0 -> rank 1 -> rank 0"
await computing "  ranks 1-3: MPI_Barrier on MPI_COMM_WORLD"
await computing "  rank 0: running"

for name in "${!pids[@]}"; do
    kill -TERM "${pids[$name]}"
    status=0
    wait "${pids[$name]}" || status=$?
    same "$name $status" "$name 143"
done
same "$(grep -c deadlock: report threaded off computing | xargs)" "report:1 threaded:1 off:0 computing:0"
matches "$(mpirun --on-deadlock=maybe true 2>&1)" "end, report or off"
