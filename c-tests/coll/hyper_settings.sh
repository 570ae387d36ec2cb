#!/bin/bash
# Hyper MPI's UCG_* settings choose algorithms by size, reach every host, and must be the same on all ranks.
source "$(dirname "$0")/../common/check.sh"

cat >sizes.c <<'END'
#include <mpi.h>
int main(void) {
    static int values[2048];
    MPI_Init(0, 0);
    for (int count = 512; count <= 2048; count *= 2) MPI_Allreduce(MPI_IN_PLACE, values, count, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    MPI_Bcast(values, 1, MPI_INT, 0, MPI_COMM_WORLD);
    return MPI_Finalize();
}
END
mpicc sizes.c -o sizes
export STRIDE_COLL_TRACE=1 UCX_NET_DEVICES=lo
# requested COLLECTIVE FLAGS...
requested() { mpirun -n 4 "${@:2}" ./sizes 2>&1 | grep -oP "\\b$1 requested=\\K[0-9]+" | uniq | xargs; }

same "$(requested allreduce -x UCG_PLANC_UCX_ALLREDUCE_ATTR=I:1S:200R:0-4096I:4R:4096-8192 -x UCX_BUILTIN_ALLREDUCE_ALGORITHM=12)" "1 4 0"
same "$(requested bcast -x UCG_PLANC_UCX_BCAST_ATTR=I:2G:5-I:1R:4-5)" 1
printf '#!/bin/sh\nshift; exec env -i UCX_NET_DEVICES=lo sh -c "$*"\n' >login
chmod +x login
same "$(UCG_PLANC_UCX_ALLREDUCE_ATTR=I:4 requested allreduce -H localhost:2,b:2 --mca plm_rsh_agent "$PWD/login")" 4

matches "$(mpirun -n 1 ./sizes : -n 1 -x UCG_PLANC_UCX_BCAST_ATTR=I:1 ./sizes 2>&1 || true)" \
    'UCG_PLANC_UCX_BCAST_ATTR is not the same here as on rank 0'
same "$(mpirun -n 2 -x UCG_PLANC_UCX_GATHERV_ATTR=I:4 ./sizes 2>&1 | grep -c 'GATHERV_ATTR .* no effect')" 1

# A collective's own degree acts as the common one does, and on that collective alone.
plan() { env "$2" stride-info plan "$1" --nodes 8 --ppn 2 --algorithm "$3"; }
same "$(plan allreduce UCG_PLANC_UCX_ALLREDUCE_FANIN_INTER_DEGREE=2 7)" "$(plan allreduce UCX_BUILTIN_INTER_DEGREE_FANIN=2 7)"
[[ $(plan allreduce UCX_BUILTIN_INTER_DEGREE_FANIN=2 7) != "$(plan allreduce A=1 7)" ]] || fail "the degree had no effect"
same "$(plan barrier UCG_PLANC_UCX_ALLREDUCE_FANIN_INTER_DEGREE=2 6)" "$(plan barrier A=1 6)"
