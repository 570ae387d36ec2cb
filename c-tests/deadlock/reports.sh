#!/bin/bash
# A job that cannot finish is explained and ended. All jobs run at once, since they only sleep.
# tags: erroneous
# case: one_host
# case: two_hosts
source "$(dirname "$0")/../common/check.sh"

mpicc -Wall -Wextra -Werror -pthread "$ROOT/c-tests/deadlock/programs/stuck.c" -o stuck
flags=(--timeout 30)
[[ $1 == one_host ]] || flags+=(-launcher fork -hosts "a,b" --bind-to none -x UCX_NET_DEVICES=lo)
jobs=()

# reports RANKS PROGRAM LINE...: the report holds each of these whole lines.
reports() {
    (
        status=0
        mpirun "${flags[@]}" -n "$1" ./stuck "$2" >/dev/null 2>"$2.log" || status=$?
        for line in "mpirun: deadlock: no rank can go on" "${@:3}"; do
            sed -E 's/^  //; s/#[0-9a-f]{4}/#ID/' "$2.log" | grep -qxF -- "$line" || fail "no '$line' in: $(cat "$2.log")"
        done
        same "$status" 35
    ) &
    jobs+=($!)
}

reports 6 ring "ranks 0-5: MPI_Recv from own rank+1, tag 3, on MPI_COMM_WORLD" \
    "cycle: rank 0 -> rank 1 -> rank 2 -> rank 3 -> rank 4 -> rank 5 -> rank 0"
reports 2 sends "rank 1: MPI_Send to rank 0, tag 4, on MPI_COMM_WORLD" "cycle: rank 0 -> rank 1 -> rank 0" \
    "a send may wait for its receive: use MPI_Sendrecv or MPI_Isend"
reports 3 wrong_tag "rank 0: MPI_Recv from rank 1, tag 8, on MPI_COMM_WORLD" "ranks 1-2: MPI_Finalize on MPI_COMM_WORLD" \
    "near miss: rank 1 sent tag 7; rank 0 waits for tag 8"
reports 3 wrong_places 'rank 0: MPI_Probe from rank 2 (there 0), tag 5, on communicator "two\nlines"' \
    "rank 2: MPI_Recv from any source, any tag, on MPI_COMM_WORLD" \
    'near miss: rank 2 sent tag 5 on MPI_COMM_WORLD; rank 0 waits on communicator "two\nlines"' \
    "near miss: rank 2 sent tag 6; rank 1 waits for rank 0"
reports 3 wrong_destination "near miss: rank 0 sent tag 9 to rank 2; rank 1 waits for it"
reports 4 collective "ranks 0-1,3: MPI_Allreduce on MPI_COMM_WORLD" "cycle: rank 0 -> rank 2 -> rank 0"
reports 2 requests "rank 1: MPI_Wait for a non-blocking barrier on MPI_COMM_WORLD" \
    "rank 0: MPI_Waitany for a receive from rank 1, tag 1, on MPI_COMM_WORLD; for a send to rank 1, tag 2, on MPI_COMM_WORLD"
reports 2 locks 'rank 0: MPI_Win_lock for the lock of rank 1 on window "grid"' "cycle: rank 0 -> rank 1 -> rank 0"
reports 3 epochs 'rank 0: MPI_Win_start for rank 2 on window "grid"' 'rank 1: MPI_Win_wait on window "grid"' \
    'rank 2: MPI_Win_fence on window "grid"'
reports 2 freed_send "rank 0: MPI_Finalize for a send to rank 1, tag 2" "rank 1: exited"
reports 1 spawned "rank 0: MPI_Recv from rank 0 of spawned job 1, tag 1, on communicator #ID (size 1)" \
    "cycle: rank 0 -> rank 0 of spawned job 1 -> rank 0"
failed=0
for job in "${jobs[@]}"; do wait "$job" || failed=1; done
exit "$failed"
