#!/bin/bash
# The long runs in scripts/rigs/guest. Each case compiles out here, and then runs this script again in there.
# tags: conformance
# timeout: 3700
# case: suite rc
# case: suite ud
# case: guide
# case: placement
source "$(dirname "$0")/../common/check.sh"
source "$ROOT/c-tests/rdma/packets.sh"

# More ranks than this take too long on emulated cores.
SUITE=("$ROOT/c-tests/run.py" --prefix "$PREFIX" --mpirun-args="-launcher fork" --hosts "a,b" --quick
    --most-ranks 8 --timeout 600 --reject ' UCX +(ERROR|WARN)|using tcp' p2p rma coll shmem/{transfers,atomics,waiting,teams,collectives})

suite() { UCX_TLS=$1 over_rdma 10000 "${SUITE[@]}"; }

# hyper_mpi_line ALLREDUCE BARRIER BCAST: the command line of Hyper MPI's guide, with rc for Mellanox's rc_x.
hyper_mpi_line() {
    mpirun -launcher fork -np 16 -N 2 --hostfile hf --mca btl ^vader,tcp,openib --map-by socket --rank-by core \
        --bind-to core -x UCX_TLS=sm,rc -x UCX_BUILTIN_ALLREDUCE_ALGORITHM="$1" -x UCX_BUILTIN_BARRIER_ALGORITHM="$2" \
        -x UCX_BUILTIN_BCAST_ALGORITHM="$3" -x UCX_BUILTIN_DEGREE_INTER_FANOUT=7 -x UCX_BUILTIN_DEGREE_INTER_FANIN=7 \
        -x UCX_BUILTIN_DEGREE_INTRA_FANOUT=3 -x UCX_BUILTIN_DEGREE_INTRA_FANIN=8 -x STRIDE_COLL_TRACE=1 ./trio >log 2>&1 ||
        fail "$(cat log)"
}

# With one rank on each socket, Allreduce 8 is 7 and Barrier 7 is 6.
guide() {
    local allreduce barrier bcast turn=0
    printf 'node%d\n' {1..8} >hf
    for allreduce in 8 7 6 5 4 3 2 1 12 13 14; do
        barrier=$((turn % 7 + 1)) bcast=$((turn % 4 + 1)) turn=$((turn + 1))
        over_rdma 100 hyper_mpi_line "$allreduce" "$barrier" "$bcast"
        same "$(grep -c '^rank [0-9]* is right$' log)" 16
        matches "$(cat log)" "allreduce requested=$allreduce ran=$((allreduce == 8 ? 7 : allreduce)) ranks=16 nodes=8"
        matches "$(cat log)" "barrier requested=$barrier ran=$((barrier == 7 ? 6 : barrier)) ranks=16 nodes=8"
        matches "$(cat log)" "bcast requested=$bcast ran=$bcast ranks=16 nodes=8"
        ! grep -E 'UCX +(ERROR|WARN)|using tcp' log || fail "UCX complained"
        echo "Allreduce $allreduce, Barrier $barrier and Bcast $bcast are right"
    done
}

# cpus_of FLAG...: the CPUs that the kernel allows each rank, in the order of the ranks.
cpus_of() {
    # shellcheck disable=SC2016
    mpirun "$@" sh -c 'echo "$PMI_RANK" $(grep Cpus_allowed_list /proc/self/status)' | sort -n | cut -d' ' -f3 | xargs
}

placement() {
    same "$(cat /sys/devices/system/node/node{0,1}/cpulist | xargs)" "0-1 2-3"
    same "$(cpus_of -n 2)" "0-1 2-3"
    same "$(cpus_of -n 4)" "0 1 2 3"
    same "$(cpus_of -n 4 --map-by numa)" "0-1 2-3 0-1 2-3"
    same "$(cpus_of -n 4 --map-by numa --bind-to core)" "0 2 1 3"
    same "$(cpus_of -n 4 --map-by numa --rank-by core --bind-to core)" "0 1 2 3"
    same "$(cpus_of -n 2 --map-by core --bind-to numa)" "0-1 0-1"
    same "$(cpus_of --map-by ppr:1:numa --bind-to core)" "0 2"
    same "$(cpus_of -n 2 --map-by socket:PE=2)" "0-1 2-3"
    same "$(cpus_of -n 2 --bind-to none)" "0-3 0-3"
    same "$(taskset -cp 2,3 "$BASHPID" >/dev/null && cpus_of -n 2)" "2 3"
    echo "Every rank runs where it should"
}

if [[ $1 == --inside ]]; then
    "${@:2}"
else
    [[ $1 != suite ]] || "${SUITE[@]}" --compile-only
    [[ $1 != guide ]] || mpicc "$ROOT/c-tests/rdma/programs/trio.c" -o trio
    exec "$ROOT/scripts/rigs/guest" --seconds 3600 "$0" --inside "$@"
fi
