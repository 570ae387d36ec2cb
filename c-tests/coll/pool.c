/* Communicators beyond the pool of shared memory work by messages, and freed ones give their memory back. */
// ranks: 3
// tags: once one-host
// env: STRIDE_COLL_TRACE=1
// expect: allreduce requested=0 ran=12 ranks=3
// expect: allreduce requested=0 ran=1 ranks=3
// expect: alltoall requested=0 ran=shared-memory ranks=3
// reject: alltoall requested=0 ran=direct
#include "check.h"

enum { COMMUNICATORS = 70, LONG = 6000 };
static int in[LONG], out[LONG];

static void sum(MPI_Comm comm, int count) {
    int size;
    MPI_Comm_size(comm, &size);
    in[count - 1] = 0;
    MPI_Allreduce(out, in, count, MPI_INT, MPI_SUM, comm);
    CHECK_EQ(in[count - 1], size * (count - 1));
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    for (int i = 0; i < LONG; i++) out[i] = i;
    /* The pools of ranks 0 and 1 run dry before that of rank 2. */
    MPI_Comm pair, copies[COMMUNICATORS];
    MPI_Comm_split(MPI_COMM_WORLD, world_rank / 2, 0, &pair);
    sum(pair, LONG);
    for (int i = 0; i < COMMUNICATORS; i++) MPI_Comm_dup(MPI_COMM_WORLD, copies + i);
    for (int i = 0; i < COMMUNICATORS; i++) sum(copies[i], 1), sum(copies[i], LONG);
    for (int i = 0; i < COMMUNICATORS; i++) MPI_Comm_free(copies + i);
    MPI_Comm_free(&pair);

    /* A root frees its communicator while the others still read its broadcasts. */
    for (int turn = 0; turn < COMMUNICATORS; turn++) {
        MPI_Barrier(MPI_COMM_WORLD);
        MPI_Comm_dup(MPI_COMM_WORLD, copies);
        MPI_Alltoall(out, LONG / 3, MPI_INT, in, LONG / 3, MPI_INT, copies[0]);
        CHECK_EQ(in[LONG / 3], world_rank * (LONG / 3));
        for (int i = 0; i < 3; i++) {
            if (world_rank == 0) fill_pattern(in, 2000, turn + i);
            MPI_Bcast(in, 2000, MPI_BYTE, 0, copies[0]);
            CHECK_PATTERN(in, 2000, turn + i);
        }
        MPI_Comm_free(copies);
    }
    return MPI_Finalize();
}
