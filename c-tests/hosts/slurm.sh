#!/bin/bash
# Jobs under a real Slurm of two nodes, which has no ssh and whose names for the nodes are not their host names.
# tags: conformance
# timeout: 300
# case: batch_script
# case: from_the_login_host
# case: lost_agent
# case: srun_starts_ranks pmi2
# case: srun_starts_ranks pmix
# case: constant_requests
# case: foreign_binary
source "$(dirname "$0")/../common/check.sh"
[[ -v SLURM_CONF && -e /run/enter-host ]] || exec "$ROOT/scripts/rigs/slurm" "$0" "$@"

export UCX_TLS=tcp
programs=$ROOT/c-tests/hosts/programs
mpicc "$programs/exchange.c" -o exchange
mpicc "$programs/launched.c" -o launched

# Drops what srun says to --cpu-bind=none on a cluster such as this.
without_notice() { grep -v 'lacks support for cpu binding'; }

batch_script() {
    cat >program <<'END'
#!/bin/sh
echo "$(hostname) $OMP_NUM_THREADS ${SLURM_STEP_ID-batch}" >where.$PMI_RANK
exec ./exchange
END
    chmod +x program
    sbatch --quiet --wait -o log "$ROOT/examples/job.sbatch" || fail "$(cat log)"
    same "$(without_notice <log)" "8 ranks on 2 nodes"
    same "$(cat where.{0,3,4,7} | xargs)" "a 2 batch a 2 batch b 2 0 b 2 0"
}

from_the_login_host() {
    same "$(salloc --quiet -N 2 -n 3 sh -c 'mpirun ./exchange && mpirun -N 1 ./exchange' 2>&1 | without_notice | xargs)" \
        "3 ranks on 2 nodes 2 ranks on 2 nodes"
}

lost_agent() {
    # shellcheck disable=SC2016
    ! salloc --quiet -N 2 mpirun -N 1 sh -c '[ $PMI_RANK = 0 ] || kill -KILL $PPID; exec sleep 600' >log 2>&1 || fail "it succeeded"
    matches "$(cat log)" "lost host n2: its agent or the link to it died"
    timeout 30 sh -c 'while grep -qsxE "sleep|stride-agent" /proc/[0-9]*/comm; do sleep 0.2; done' || fail "a process is left"
}

srun_starts_ranks() {
    local launch=(srun --quiet --mpi="$1" -N 2) layout status=0
    for layout in block cyclic; do
        same "$("${launch[@]}" -n 5 -m $layout ./exchange 2>&1)" "5 ranks on 2 nodes"
    done
    same "$("${launch[@]}" -n 2 ./launched child 2>&1)" "the child is one of 1"
    "${launch[@]}" -n 3 ./launched abort >log 2>&1 || status=$?
    ((status != 0)) || fail "an aborted job succeeded: $(cat log)"
    ! srun --mpi=none -n 2 ./exchange >log 2>&1 || fail "it succeeded: $(cat log)"
    matches "$(cat log)" "shows a parallel job, but its launcher speaks neither PMI-1 nor PMIx"
}

# The most requests that a rank of so many makes in MPI_Init.
most_requests() {
    # shellcheck disable=SC2016
    srun --mpi=pmi2 -N 2 -n "$1" sh -c 'exec strace -e trace=sendto,getpgid -o "$0.$PMI_RANK" ./launched start' "trace-$1"
    for trace in "trace-$1".*; do sed '/^getpgid/q' "$trace" | grep -c '"cmd='; done | sort -n | tail -n 1
}

constant_requests() {
    local few many
    few=$(most_requests 4) many=$(most_requests 20)
    echo "$few requests at 4 ranks, and $many at 20"
    # Rank 0 makes one more if it happens to lead its node.
    ((few > 5 && many <= few + 1)) || fail "the requests grow with the job"
}

foreign_binary() {
    local setting
    mpicc.mpich "$ROOT/c-tests/tools/projects/sum.c" -o sum
    for setting in LD_LIBRARY_PATH="$PREFIX/lib" LD_AUDIT="$PREFIX/lib/stride/libstride_swap.so"; do
        check_sum "$(srun --mpi=pmix -N 2 env "$setting" ./sum)"
    done
}

"$@"
