/* Every collective in its blocking, non-blocking and persistent form. A payload is a vector, or one rank's block. */
#include "bench.h"

enum { BLOCKING, NONBLOCKING, PERSISTENT, FORMS };
static int form, count, *counts, *starts, *offsets;
static MPI_Datatype *types;
static MPI_Request kept = MPI_REQUEST_NULL;
static MPI_Comm ring;
static MPI_Op user_sum;

#define RUN(name, nonblocking, ...)                                                           \
    do {                                                                                      \
        MPI_Request request;                                                                  \
        if (form == BLOCKING) {                                                               \
            MPI_##name(__VA_ARGS__);                                                          \
        } else if (form == NONBLOCKING) {                                                     \
            MPI_##nonblocking(__VA_ARGS__, &request), MPI_Wait(&request, MPI_STATUS_IGNORE);  \
        } else {                                                                              \
            if (kept == MPI_REQUEST_NULL) INIT(name, __VA_ARGS__, MPI_INFO_NULL, &kept);      \
            MPI_Start(&kept), MPI_Wait(&kept, MPI_STATUS_IGNORE);                             \
        }                                                                                     \
    } while (0)
/* Open MPI has the persistent forms from version 5 on, though it claims MPI 3.1. */
#if MPI_VERSION >= 4 || OMPI_MAJOR_VERSION >= 5
#define INIT(name, ...) MPI_##name##_init(__VA_ARGS__)
enum { KNOWN_FORMS = FORMS };
#else
#define INIT(name, ...) MPI_Abort(team, 1)
enum { KNOWN_FORMS = PERSISTENT };
#endif

#define OUT outgoing, count, MPI_DOUBLE
#define IN incoming, count, MPI_DOUBLE
#define OUT_V outgoing, counts, starts, MPI_DOUBLE
#define IN_V incoming, counts, starts, MPI_DOUBLE
#define SUM(counts, op) outgoing, incoming, counts, MPI_DOUBLE, op
/* The barrier keeps ranks that wait for nobody from running ahead. */
#define BOTH_WAYS(step, ...) static void step(void) { RUN(__VA_ARGS__); }
#define ONE_WAY(step, ...) static void step(void) { RUN(__VA_ARGS__); MPI_Barrier(team); }

BOTH_WAYS(barrier, Barrier, Ibarrier, team)
ONE_WAY(bcast, Bcast, Ibcast, rank ? incoming : outgoing, count, MPI_DOUBLE, 0, team)
ONE_WAY(gather, Gather, Igather, OUT, IN, 0, team)
ONE_WAY(gatherv, Gatherv, Igatherv, OUT, IN_V, 0, team)
ONE_WAY(scatter, Scatter, Iscatter, OUT, IN, 0, team)
ONE_WAY(scatterv, Scatterv, Iscatterv, OUT_V, IN, 0, team)
BOTH_WAYS(allgather, Allgather, Iallgather, OUT, IN, team)
BOTH_WAYS(allgatherv, Allgatherv, Iallgatherv, OUT, IN_V, team)
BOTH_WAYS(alltoall, Alltoall, Ialltoall, OUT, IN, team)
BOTH_WAYS(alltoallv, Alltoallv, Ialltoallv, OUT_V, IN_V, team)
BOTH_WAYS(alltoallw, Alltoallw, Ialltoallw, outgoing, counts, offsets, types, incoming, counts, offsets, types, team)
ONE_WAY(reduce, Reduce, Ireduce, SUM(count, MPI_SUM), 0, team)
BOTH_WAYS(allreduce, Allreduce, Iallreduce, SUM(count, MPI_SUM), team)
BOTH_WAYS(user_allreduce, Allreduce, Iallreduce, SUM(count, user_sum), team)
BOTH_WAYS(reduce_scatter, Reduce_scatter, Ireduce_scatter, SUM(counts, MPI_SUM), team)
ONE_WAY(scan, Scan, Iscan, SUM(count, MPI_SUM), team)
ONE_WAY(exscan, Exscan, Iexscan, SUM(count, MPI_SUM), team)
BOTH_WAYS(neighbor_allgather, Neighbor_allgather, Ineighbor_allgather, OUT, IN, ring)
BOTH_WAYS(neighbor_alltoall, Neighbor_alltoall, Ineighbor_alltoall, OUT, IN, ring)

static void add(void *in, void *inout, int *length, MPI_Datatype *type) {
    (void)type;
    for (int i = 0; i < *length; i++) ((double *)inout)[i] += ((double *)in)[i];
}

/* `incoming` has a block from each of the first `sources` ranks, which took it from `start`. */
static void verify_blocks(int sources, long start) {
    for (long i = 0; i < (long)sources * count; i++) CHECK(incoming[i] == content(i / count, start + i % count));
}

static void verify_sums(int sources, long start) {
    for (long i = 0; i < count && sources; i++) {
        double sum = 0;
        for (int source = 0; source < sources; source++) sum += content(source, start + i);
        CHECK(incoming[i] == sum);
    }
}

static void gathered(void) { verify_blocks(rank ? 0 : ranks, 0); }
static void scattered(void) { verify_blocks(1, (long)rank * count); }
static void shared(void) { verify_blocks(ranks, 0); }
static void transposed(void) { verify_blocks(ranks, (long)rank * count); }
static void reduced(void) { verify_sums(rank ? 0 : ranks, 0); }
static void summed(void) { verify_sums(ranks, 0); }
static void summed_share(void) { verify_sums(ranks, (long)rank * count); }
static void summed_to_here(void) { verify_sums(rank + 1, 0); }
static void summed_below(void) { verify_sums(rank, 0); }
static void passed_on(void) { verify_from((rank + ranks - 1) % ranks); }

#define ROW(step, verify) {#step, step, verify, 1, ranks}

void measure_forms(int payload) {
    const Row rows[] = {
        ROW(barrier, NULL),           ROW(bcast, verify_from_first), ROW(gather, gathered),
        ROW(gatherv, gathered),       ROW(scatter, scattered),       ROW(scatterv, scattered),
        ROW(allgather, shared),       ROW(allgatherv, shared),       ROW(alltoall, transposed),
        ROW(alltoallv, transposed),   ROW(alltoallw, transposed),    ROW(reduce, reduced),
        ROW(allreduce, summed),       ROW(user_allreduce, summed),   ROW(reduce_scatter, summed_share),
        ROW(scan, summed_to_here),    ROW(exscan, summed_below),     ROW(neighbor_allgather, passed_on),
        ROW(neighbor_alltoall, passed_on),
    };
    int each[ranks], in_items[ranks], in_bytes[ranks], left = (rank + ranks - 1) % ranks, right = (rank + 1) % ranks, weight = 1;
    MPI_Datatype doubles[ranks];
    count = payload / 8, counts = each, starts = in_items, offsets = in_bytes, types = doubles;
    for (int i = 0; i < ranks; i++) counts[i] = count, starts[i] = i * count, offsets[i] = i * payload, types[i] = MPI_DOUBLE;
    MPI_Op_create(add, 1, &user_sum);
    MPI_Dist_graph_create_adjacent(team, 1, &left, &weight, 1, &right, &weight, MPI_INFO_NULL, 0, &ring);
    for (form = 0; form < KNOWN_FORMS; form++)
        for (int i = payload > 8; i < COUNT_OF(rows); i++) {
            char name[40];
            Row row = rows[i];
            snprintf(name, sizeof name, "%s_%s", (char *[]){"blocking", "nonblocking", "persistent"}[form], row.name);
            row.name = name;
            measure(row, payload);
            if (kept != MPI_REQUEST_NULL) MPI_Request_free(&kept);
        }
    MPI_Comm_free(&ring), MPI_Op_free(&user_sum);
}
