/* A collective whose send and receive buffers share memory gives what it would with two buffers. */
// tags: erroneous once
// case: accepted
// ranks: 1 2 3 18
// case: returned
// case: own_block
// mpirun: --check
// exit: 1
// expect: check: error: sendbuf and recvbuf are the same memory\n  in MPI_Allgatherv at \S*aliased_buffers.c:\d+
// case: first_block
// mpirun: --check
// exit: 1
// expect: rank 1: check: error: sendbuf and recvbuf are the same memory\n  in MPI_Gather at
#include "../coll/forms.h"

enum { GATHER, GATHERV, ALLGATHER, ALLGATHERV, SCATTER, SCATTERV, ALLTOALL, ALLTOALLV };
enum { REDUCE = ALLTOALLV + 1, ALLREDUCE, REDUCE_SCATTER, SCAN, KINDS };

/* The `v` forms lay their blocks out in reverse, except on the receive side of an alltoall. */
static int call(int kind, int *in, int *out, int count, int root) {
    int counts[size], rising[size], falling[size];
    MPI_Datatype type = MPI_INT;
    for (int i = 0; i < size; i++) counts[i] = count, rising[i] = i * count, falling[i] = (size - 1 - i) * count;
    switch (kind) {
    case GATHER: return CALL(Gather, Igather, in, count, type, out, count, type, root, comm);
    case GATHERV: return CALL(Gatherv, Igatherv, in, count, type, out, counts, falling, type, root, comm);
    case ALLGATHER: return CALL(Allgather, Iallgather, in, count, type, out, count, type, comm);
    case ALLGATHERV: return CALL(Allgatherv, Iallgatherv, in, count, type, out, counts, falling, type, comm);
    case SCATTER: return CALL(Scatter, Iscatter, in, count, type, out, count, type, root, comm);
    case SCATTERV: return CALL(Scatterv, Iscatterv, in, counts, falling, type, out, count, type, root, comm);
    case ALLTOALL: return CALL(Alltoall, Ialltoall, in, count, type, out, count, type, comm);
    case ALLTOALLV: return CALL(Alltoallv, Ialltoallv, in, counts, falling, type, out, counts, rising, type, comm);
    case REDUCE: return CALL(Reduce, Ireduce, in, out, count, type, MPI_BXOR, root, comm);
    case ALLREDUCE: return CALL(Allreduce, Iallreduce, in, out, count, type, MPI_BXOR, comm);
    case REDUCE_SCATTER: return CALL(Reduce_scatter, Ireduce_scatter, in, out, counts, type, MPI_BXOR, comm);
    default: return CALL(Scan, Iscan, in, out, count, type, MPI_BXOR, comm);
    }
}

/* The side with one block, or else the input, starts `offset` items into the other. */
static void compare(int kind, int count, int offset, int root) {
    size_t bytes = 2 * sizeof(int) * size * count;
    int *input = allocate(bytes), *expected = allocate(bytes), *both = allocate(bytes);
    int scatters = kind == SCATTER || kind == SCATTERV, from = scatters ? 0 : offset, to = scatters ? offset : 0;
    fill_pattern(input, bytes, rank), fill_pattern(expected, bytes, rank), fill_pattern(both, bytes, rank);
    CHECK_OK(call(kind, input + from, expected + to, count, root));
    CHECK_OK(call(kind, both + from, both + to, count, root));
    CHECK_MSG(!memcmp(both, expected, bytes), "kind %d, form %d, count %d, offset %d", kind, form, count, offset);
    free(input), free(expected), free(both);
}

static void accepted(void) {
    const int counts[] = {2, 20000};
    for (form = 0; form < FORMS; form++)
        for (int kind = 0; kind < KINDS; kind++)
            for (int i = 0; i < (size < 10 ? COUNT_OF(counts) : 1); i++) {
                int count = counts[i], own = kind == GATHERV || kind == ALLGATHERV || kind == SCATTERV ? size - 1 - rank : rank;
                compare(kind, count, 0, size / 2), compare(kind, count, 1, 0);
                if (kind < ALLTOALL) compare(kind, count, own * count, size / 2);
            }
}

/* Open MPI's ABI has no such error, and no ABI has one for the other overlaps. */
static void returned(void) {
#if defined(STRIDE_ABI_OPENMPI) || defined(OPEN_MPI)
    const int class = MPI_SUCCESS;
#else
    const int class = MPI_ERR_BUFFER;
#endif
    int both[2] = {0};
    errors_return();
    for (form = 0; form < FORMS; form++) {
        CHECK_CLASS(call(ALLGATHER, both + rank, both, 1, 0), class);
        CHECK_CLASS(call(ALLREDUCE, both, both, 1, 0), class);
        compare(GATHER, 2, 0, 1);
    }
}

int main(int argc, char **argv) {
    int both[2] = {0};
    MPI_Init(&argc, &argv);
    use_world();
    if (!strcmp(argv[1], "accepted")) accepted();
    if (!strcmp(argv[1], "returned")) returned();
    if (!strcmp(argv[1], "own_block")) call(ALLGATHERV, both + 1 - rank, both, 1, 0);
    if (!strcmp(argv[1], "first_block")) call(GATHER, both, both, 1, 1);
    return finalize();
}
