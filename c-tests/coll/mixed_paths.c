/* A plain array takes a fast path and a type with gaps does not, so the ranks of one call may differ in their paths. */
// ranks: 2 3
// tags: once
#include "check.h"

enum { CALLS = 1500, MOST = 65537, GAP = -1 };
enum { BCAST, ALLTOALL, ALLGATHER, ALLREDUCE, BARRIER };
/* On both sides of what fits a slot, a piece of a broadcast and a traded buffer. */
static const int COUNTS[] = {0, 1, 12, 13, 124, 125, 1024, 4095, 4097, 16383, 16384, 65536, MOST};

static int item(int call, int rank, int index) { return call + 7 * rank + 31 * index; }

static int expected(int kind, int call, int root, int count, int index) {
    if (kind == BCAST) return item(call, root, index);
    if (kind == ALLGATHER) return item(call, index / count, index % count);
    if (kind == ALLTOALL) return item(call, index / count, world_rank * count + index % count);
    return world_size * item(call, 0, index) + 7 * world_size * (world_size - 1) / 2;
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Datatype gapped;
    MPI_Type_create_resized(MPI_INT, 0, 2 * sizeof(int), &gapped);
    MPI_Type_commit(&gapped);
    int *in = allocate(2 * MOST * world_size * sizeof *in), *out = allocate(2 * MOST * world_size * sizeof *out);
    Random common = {1}, own = {2 + world_rank};
    for (int call = 0; call < CALLS; call++) {
        int kind = random_in(&common, BCAST, BARRIER), root = random_in(&common, 0, world_size - 1);
        int count = COUNTS[random_in(&common, 0, call % 8 ? 6 : COUNT_OF(COUNTS) - 1)];
        int total = kind == BARRIER ? 0 : kind == ALLTOALL || kind == ALLGATHER ? count * world_size : count;
        int step = kind == ALLREDUCE ? 1 : random_in(&own, 1, 2);
        MPI_Datatype type = step == 1 ? MPI_INT : gapped;
        for (int i = 0; i < total * step; i++) in[i] = i % step ? GAP : item(call, world_rank, i / step), out[i] = GAP;
        if (kind == BCAST && world_rank == root) memcpy(out, in, total * step * sizeof *in);

        if (kind == BCAST) MPI_Bcast(out, count, type, root, MPI_COMM_WORLD);
        if (kind == ALLTOALL) MPI_Alltoall(in, count, type, out, count, type, MPI_COMM_WORLD);
        if (kind == ALLGATHER) MPI_Allgather(in, count, type, out, count, type, MPI_COMM_WORLD);
        if (kind == ALLREDUCE) MPI_Allreduce(in, out, count, type, MPI_SUM, MPI_COMM_WORLD);
        if (kind == BARRIER) MPI_Barrier(MPI_COMM_WORLD);

        for (int i = 0; i < total * step; i++)
            CHECK_MSG(out[i] == (i % step ? GAP : expected(kind, call, root, count, i / step)),
                      "call %d of kind %d and count %d has %d at %d", call, kind, count, out[i], i);
    }
    free(in), free(out);
    MPI_Type_free(&gapped);
    return MPI_Finalize();
}
