/* Each fallback: its exact warning, given once, our line after it, the trace, and right results. */
// tags: once
// env: STRIDE_COLL_TRACE=1 "HWLOC_SYNTHETIC=package:2 core:2 pu:1"
// env: UCX_BUILTIN_ALLREDUCE_ALGORITHM=8 UCX_BUILTIN_BARRIER_ALGORITHM=7 UCX_BUILTIN_BCAST_ALGORITHM=4
// reject: (?s)in place of.*in place of
// case: unequal-nodes
// ranks: 3
// mpirun: -launcher fork -hosts a:2,b:1 --bind-to core
// expect: ^Current algorithm don't support ppn unbalance case, switch to default algorithm$
// expect: ^stride: barrier: nodes hold from 1 to 2 ranks, so algorithm 2 runs in place of 7$
// expect: ^stride: bcast requested=4 ran=2 ranks=3 nodes=2 reason=unequal-nodes$
// expect: (?s)allreduce requested=8 ran=2 .*allreduce requested=8 ran=4 ranks=3 nodes=2 reason=unequal-nodes
// case: split-nodes
// ranks: 4
// mpirun: -launcher fork -hosts a:2,b:2 --map-by node --bind-to core
// expect: ^Current algorithm demand rank number is continous\. Switch default algorithm whose performance may be not the best$
// expect: ^stride: barrier: on its node, rank 2 follows rank 0, so algorithm 2 runs in place of 7$
// expect: ^stride: allreduce requested=8 ran=2 ranks=4 nodes=2 reason=ranks-not-consecutive$
// case: non-commutative
// ranks: 4
// mpirun: --bind-to core --map-by core
// expect: ^Current algorithm does not support non commutative operation, and switch to Recursive doubling or Ring Algorithm which may have unexpected performance$
// expect: (?s)ran=8 .*ran=1 ranks=4 nodes=1 reason=non-commutative.*ran=4 ranks=4 nodes=1 reason=non-commutative
// case: large-datatype
// ranks: 4
// mpirun: --bind-to core --map-by core
// expect: ^Current algorithm does not support large datatype, and switch to Recursive doubling or Ring Algorithm which may have unexpected performance$
// expect: ^stride: allreduce: an element has 36 bytes and UCX_BUILTIN_LARGE_DATATYPE_THRESHOLD is 32, so algorithm 1
// expect: (?s)ran=8 .*ran=1 ranks=4 nodes=1 reason=large-datatype.*ran=4 ranks=4 nodes=1 reason=large-datatype
// case: unequal-sockets
// ranks: 3
// mpirun: --bind-to core --map-by core
// expect: ^Warning: process number in every socket must be same in socket-aware algorithm, please make sure ppn must be even and '--map-by socket' included\. Switch to corresponding node-aware algorithm already$
// expect: ^stride: allreduce requested=8 ran=7 ranks=3 nodes=1 reason=unequal-sockets$
// expect: ^stride: barrier requested=7 ran=6 ranks=3 nodes=1 reason=unequal-sockets$
// case: one-rank-per-socket
// ranks: 4
// mpirun: -launcher fork -hosts a:2,b:2 --map-by socket --rank-by core --bind-to core
// expect: ^stride: allreduce requested=8 ran=7 ranks=4 nodes=2 reason=one-rank-per-socket$
// expect: ^stride: barrier requested=7 ran=6 ranks=4 nodes=2 reason=one-rank-per-socket$
// reject: in place of
// case: unbound
// ranks: 4
// mpirun: --bind-to none
// expect: ^A socket-aware algorithm needs every rank bound within one socket
// expect: ^stride: allreduce requested=8 ran=7 ranks=4 nodes=1 reason=not-bound-to-socket$
// case: irregular-units
// ranks: 3
// env: UCX_BUILTIN_ALLREDUCE_ALGORITHM=14 UCX_BUILTIN_BARRIER_ALGORITHM=1
// mpirun: --bind-to core --map-by core
// expect: ^stride: allreduce: sockets hold from 1 to 2 ranks, so algorithm 12 runs in place of 14$
#include "matrix.h"
#include "trio.h"

enum { LONG = 1100, FIELDS = 9 };

static void multiply_matrices(int count) {
    static Matrix matrices[LONG];
    MPI_Op op;
    MPI_Op_create(multiply, 0, &op);
    for (int i = 0; i < count; i++) matrices[i] = matrix_of(rank, i);
    MPI_Datatype type = matrix_type(1);
    MPI_Allreduce(MPI_IN_PLACE, matrices, count, type, op, comm);
    MPI_Type_free(&type), MPI_Op_free(&op);
    for (int i = 0; i < count; i++) {
        Matrix want = product(0, size, i);
        CHECK(!memcmp(matrices + i, &want, sizeof want));
    }
}

static void add_fields(void *in, void *inout, int *count, MPI_Datatype *type) {
    (void)type;
    for (int i = 0; i < *count * FIELDS; i++) ((int *)inout)[i] += ((int *)in)[i];
}

static void add_records(int count) {
    static int records[LONG * FIELDS];
    MPI_Datatype type;
    MPI_Op op;
    MPI_Type_contiguous(FIELDS, MPI_INT, &type), MPI_Type_commit(&type), MPI_Op_create(add_fields, 1, &op);
    for (int i = 0; i < count * FIELDS; i++) records[i] = i;
    MPI_Allreduce(MPI_IN_PLACE, records, count, type, op, comm);
    MPI_Type_free(&type), MPI_Op_free(&op);
    for (int i = 0; i < count * FIELDS; i++) CHECK_EQ(records[i], size * i);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    use_world();
    trio(4095), trio(4096);
    if (!strcmp(argv[1], "non-commutative")) multiply_matrices(1), multiply_matrices(LONG);
    if (!strcmp(argv[1], "large-datatype")) add_records(1), add_records(LONG);
    return MPI_Finalize();
}
