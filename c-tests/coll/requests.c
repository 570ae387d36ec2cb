/* Collectives that overlap, that restart, and that outlive their arguments' handles. */
// ranks: 1 4
// tags: once
#include "forms.h"
#include "matrix.h"

static void many_at_once(void) {
    enum { CALLS = 60 };
    int values[CALLS], total;
    MPI_Request requests[CALLS];
    for (int i = 0; i < CALLS; i++) {
        values[i] = i * (rank + 1);
        if (i % 2) MPI_Ibcast(values + i, 1, MPI_INT, i % size, comm, requests + i);
        else MPI_Iallreduce(MPI_IN_PLACE, values + i, 1, MPI_INT, MPI_SUM, comm, requests + i);
    }
    MPI_Allreduce(&size, &total, 1, MPI_INT, MPI_SUM, comm);
    CHECK_EQ(total, size * size);
    for (int step = 0; step < CALLS; step++) {
        int i = rank % 2 ? CALLS - 1 - step : step;
        MPI_Wait(requests + i, MPI_STATUS_IGNORE);
        CHECK_EQ(values[i], i * (i % 2 ? i % size + 1 : size * (size + 1) / 2));
    }
}

/* Ranks may start persistent collectives in different orders. */
static void restarts(void) {
    int own = 0, results[2];
    MPI_Request requests[2];
    MPI_Allreduce_init(&own, results, 1, MPI_INT, MPI_MAX, comm, MPI_INFO_NULL, requests);
    MPI_Scan_init(&own, results + 1, 1, MPI_INT, MPI_SUM, comm, MPI_INFO_NULL, requests + 1);
    for (int turn = 0; turn < 20; turn++) {
        own = turn + rank;
        MPI_Start(requests + own % 2), MPI_Start(requests + !(own % 2));
        MPI_Wait(requests, MPI_STATUS_IGNORE), MPI_Wait(requests + 1, MPI_STATUS_IGNORE);
        CHECK_EQ(results[0], turn + size - 1);
        CHECK_EQ(results[1], (rank + 1) * turn + rank * (rank + 1) / 2);
    }
    MPI_Request_free(requests), MPI_Request_free(requests + 1);
}

static void freed_handles(void) {
    MPI_Comm copy;
    MPI_Op op;
    MPI_Request request;
    MPI_Datatype type = matrix_type(1);
    Matrix own = matrix_of(rank, 0), got, want = product(0, size, 0);
    MPI_Comm_dup(comm, &copy), MPI_Op_create(multiply, 0, &op);
    MPI_Iallreduce(&own, &got, 1, type, op, copy, &request);
    MPI_Type_free(&type), MPI_Op_free(&op), MPI_Comm_free(&copy);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK(!memcmp(&got, &want, sizeof got));
}

/* A rank that waits in a blocking collective still moves its other transfers. */
static void progress_inside_a_barrier(void) {
    enum { BYTES = 1 << 20 };
    char *data = allocate(BYTES);
    MPI_Request request;
    if (rank == 0) fill_pattern(data, BYTES, 5);
    MPI_Ibcast(data, BYTES, MPI_BYTE, 0, comm, &request);
    if (rank == size - 1) MPI_Wait(&request, MPI_STATUS_IGNORE);
    MPI_Barrier(comm);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK_PATTERN(data, BYTES, 5);
    free(data);
}

static void no_items_meet_an_empty_item(void) {
    MPI_Datatype empty;
    MPI_Type_contiguous(0, MPI_INT, &empty), MPI_Type_commit(&empty);
    for (form = 0; form < FORMS; form++) CHECK_OK(CALL(Bcast, Ibcast, NULL, rank % 2, rank % 2 ? empty : MPI_INT, 0, comm));
    MPI_Type_free(&empty);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    use_world();
    many_at_once(), restarts(), freed_handles(), progress_inside_a_barrier(), no_items_meet_an_empty_item();
    return MPI_Finalize();
}
