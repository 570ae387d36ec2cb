/* Wrong arguments give errors. Ranks that disagree get errors too, and the communicator still works. */
// ranks: 2 4
// tags: erroneous once one-host
// case:
// case: wide
// ranks: 34
#include "forms.h"

/* On shared cores one rank combines a medium vector for all. */
enum { MEDIUM = 3000, LONG = 40000 };
static int in[LONG + 1], out[LONG + 1];

static void still_works(void) {
    int total;
    CHECK_OK(MPI_Allreduce(&rank, &total, 1, MPI_INT, MPI_SUM, comm));
    CHECK_EQ(total, size * (size - 1) / 2);
}

static void local_mistakes(void) {
    int counts[size], displacements[size];
    for (int i = 0; i < size; i++) counts[i] = i == 1 ? -1 : 1, displacements[i] = i;
    still_works(); /* From its second call on, a communicator has fast paths. */
    CHECK_CLASS(CALL(Bcast, Ibcast, in, 1, MPI_INT, size, comm), MPI_ERR_ROOT);
    CHECK_CLASS(CALL(Bcast, Ibcast, in, 1, MPI_INT, MPI_ROOT, comm), MPI_ERR_ROOT);
    CHECK_CLASS(CALL(Bcast, Ibcast, in, -1, MPI_INT, 0, comm), MPI_ERR_COUNT);
    CHECK_CLASS(CALL(Bcast, Ibcast, NULL, 1, MPI_INT, 0, comm), MPI_ERR_BUFFER);
    CHECK_CLASS(CALL(Bcast, Ibcast, in, 1, MPI_DATATYPE_NULL, 0, comm), MPI_ERR_TYPE);
    CHECK_CLASS(CALL(Allreduce, Iallreduce, out, MPI_IN_PLACE, 1, MPI_INT, MPI_SUM, comm), MPI_ERR_BUFFER);
    CHECK_CLASS(CALL(Allreduce, Iallreduce, out, in, 1, MPI_DOUBLE, MPI_BAND, comm), MPI_ERR_OP);
    CHECK_CLASS(CALL(Allreduce, Iallreduce, out, in, 1, MPI_INT, MPI_REPLACE, comm), MPI_ERR_OP);
    CHECK_CLASS(CALL(Alltoall, Ialltoall, out, 1, MPI_INT, NULL, 1, MPI_INT, comm), MPI_ERR_BUFFER);
    CHECK_CLASS(CALL(Scan, Iscan, out, in, 1, MPI_INT, MPI_REPLACE, comm), MPI_ERR_OP);
    CHECK_CLASS(CALL(Allgatherv, Iallgatherv, out, 1, MPI_INT, in, counts, displacements, MPI_INT, comm), MPI_ERR_COUNT);
    CHECK_CLASS(CALL(Allgatherv, Iallgatherv, out, 1, MPI_INT, in, NULL, displacements, MPI_INT, comm), MPI_ERR_ARG);
    CHECK_CLASS(CALL(Neighbor_alltoall, Ineighbor_alltoall, out, 1, MPI_INT, in, 1, MPI_INT, comm), MPI_ERR_TOPOLOGY);
#if !defined(STRIDE_ABI_OPENMPI) && !defined(OPEN_MPI)
    CHECK_CLASS(CALL(Allreduce, Iallreduce, in, in, 1, MPI_INT, MPI_SUM, comm), MPI_ERR_BUFFER);
    CHECK_CLASS(CALL(Alltoall, Ialltoall, in, 1, MPI_INT, in, 1, MPI_INT, comm), MPI_ERR_BUFFER);
    CHECK_CLASS(CALL(Allgather, Iallgather, in + rank, 1, MPI_INT, in, 1, MPI_INT, comm), MPI_ERR_BUFFER);
#else
    /* Open MPI takes these for calls in place, and programs that were built for it may rely on that. */
    in[0] = 1;
    CHECK_OK(CALL(Allreduce, Iallreduce, in, in, 1, MPI_INT, MPI_SUM, comm));
    CHECK_EQ(in[0], size);
#endif
}

/* The last rank gives one count and the others another. */
static void unequal_counts(int last, int others) {
    int is_last = rank == size - 1, count = is_last ? last : others;
    in[count] = 77;
    int code = CALL(Bcast, Ibcast, in, count, MPI_INT, 0, comm);
    if (is_last) CHECK_CLASS(code, last < others ? MPI_ERR_TRUNCATE : MPI_ERR_NOT_SAME);
    code = CALL(Reduce, Ireduce, out, in, count, MPI_INT, MPI_SUM, size - 1, comm);
    CHECK(!is_last || code != MPI_SUCCESS);
    code = CALL(Allreduce, Iallreduce, out, in, count, MPI_INT, MPI_SUM, comm);
    CHECK(!is_last || code != MPI_SUCCESS);
    code = CALL(Alltoall, Ialltoall, out, count / size, MPI_INT, in, count / size, MPI_INT, comm);
    if (is_last && last / size < others / size) CHECK(code != MPI_SUCCESS);
    CHECK_EQ(in[count], 77);
    still_works();
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    errors_return();
    use_world();
    for (form = 0; form < FORMS; form++) {
        local_mistakes();
        unequal_counts(0, 3), unequal_counts(9, 1), unequal_counts(4, 40);
    }
    /* In shared memory the ranks compare their calls first, so even sizes far apart are caught. */
    form = BLOCKING;
    unequal_counts(1, LONG), unequal_counts(LONG, 1);
    CHECK_OK(MPI_Bcast(in, LONG, MPI_INT, 0, comm));
    unequal_counts(1, LONG), unequal_counts(LONG, 1), unequal_counts(LONG, LONG - 1);
    unequal_counts(1, MEDIUM), unequal_counts(MEDIUM, 1), unequal_counts(MEDIUM, LONG), unequal_counts(LONG, MEDIUM);
    if (size == 2) {
        int code = rank ? MPI_Barrier(comm) : MPI_Allreduce(out, in, 1, MPI_INT, MPI_SUM, comm);
        CHECK_CLASS(code, MPI_ERR_NOT_SAME);
        CHECK_CLASS(MPI_Reduce(out, in, 1, MPI_INT, MPI_SUM, rank, comm), MPI_ERR_ROOT);
        int counts[] = {rank ? 1 : LONG - 1, rank ? LONG - 1 : 1};
        CHECK_CLASS(MPI_Reduce_scatter(out, in, counts, MPI_INT, MPI_SUM, comm), MPI_ERR_NOT_SAME);
        still_works();
    }
    return MPI_Finalize();
}
