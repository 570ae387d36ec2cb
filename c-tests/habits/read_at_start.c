/* A non-blocking or persistent collective has read a short input by the time that it has started. */
// ranks: 2 5
// tags: erroneous once
// case: late
// case: checked
// ranks: 2
// mpirun: --check
// exit: 1
// expect: changed while in flight\n  started by MPI_Iexscan at \S*read_at_start.c:\d+
#include "check.h"

enum { MOST_RANKS = 8, COUNT = 3, SPOILED = -999 };
enum { EXSCAN, SCAN, ALLREDUCE, REDUCE, REDUCE_SCATTER, BCAST, GATHER, SCATTER, ALLGATHER, ALLTOALL, ALLTOALLV, KINDS };

static int in[MOST_RANKS * COUNT], out[MOST_RANKS * COUNT], counts[MOST_RANKS], starts[MOST_RANKS];

#define START(name, nonblocking, ...)                                                              \
    if (persistent) MPI_##name##_init(__VA_ARGS__, MPI_COMM_WORLD, MPI_INFO_NULL, &request);       \
    else MPI_##nonblocking(__VA_ARGS__, MPI_COMM_WORLD, &request);                                 \
    break

static MPI_Request request_for(int kind, int persistent) {
    MPI_Request request;
    switch (kind) {
    case EXSCAN: START(Exscan, Iexscan, in, out, COUNT, MPI_INT, MPI_SUM);
    case SCAN: START(Scan, Iscan, in, out, COUNT, MPI_INT, MPI_SUM);
    case ALLREDUCE: START(Allreduce, Iallreduce, in, out, COUNT, MPI_INT, MPI_SUM);
    case REDUCE: START(Reduce, Ireduce, in, out, COUNT, MPI_INT, MPI_SUM, 0);
    case REDUCE_SCATTER: START(Reduce_scatter, Ireduce_scatter, in, out, counts, MPI_INT, MPI_SUM);
    case BCAST: START(Bcast, Ibcast, world_rank ? out : in, COUNT, MPI_INT, 0);
    case GATHER: START(Gather, Igather, in, COUNT, MPI_INT, out, COUNT, MPI_INT, 0);
    case SCATTER: START(Scatter, Iscatter, in, COUNT, MPI_INT, out, COUNT, MPI_INT, 0);
    case ALLGATHER: START(Allgather, Iallgather, in, COUNT, MPI_INT, out, COUNT, MPI_INT);
    case ALLTOALL: START(Alltoall, Ialltoall, in, COUNT, MPI_INT, out, COUNT, MPI_INT);
    default: START(Alltoallv, Ialltoallv, in, counts, starts, MPI_INT, out, counts, starts, MPI_INT);
    }
    return request;
}

static void prepare(int seed) {
    for (int i = 0; i < COUNT_OF(in); i++) in[i] = 1000 * seed + 100 * world_rank + i, out[i] = 0;
}

static void spoil(void) {
    for (int i = 0; i < COUNT_OF(in); i++) in[i] = SPOILED;
}

/* The late rank keeps the others from finishing inside the call. The reference leaves its input alone. */
static void try(int kind, int persistent, int late) {
    int expected[COUNT_OF(out)];
    spoil();
    MPI_Request request = persistent ? request_for(kind, 1) : MPI_REQUEST_NULL;
    for (int seed = 0; seed <= persistent; seed++) {
        prepare(seed);
        MPI_Request reference = request_for(kind, 0);
        MPI_Wait(&reference, MPI_STATUS_IGNORE);
        memcpy(expected, out, sizeof out);
        prepare(seed);
        if (world_rank == late) sleep_ms(3);
        if (persistent) MPI_Start(&request);
        else request = request_for(kind, 0);
        spoil();
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        CHECK_MSG(!memcmp(out, expected, sizeof out), "kind %d, persistent %d, late rank %d", kind, persistent, late);
    }
    if (persistent) MPI_Request_free(&request);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    for (int i = 0; i < world_size; i++) counts[i] = COUNT, starts[i] = i * COUNT;
    for (int kind = 0; kind < KINDS; kind++)
        for (int late = 0; late < world_size; late++) try(kind, 0, late), try(kind, 1, late);
    return MPI_Finalize();
}
