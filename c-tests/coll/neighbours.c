/* Neighbourhood collectives on a grid that has edges and repeated neighbours, and on a lopsided graph. */
// ranks: 1 2 5
// tags: once
#include "forms.h"

enum { MOST = 8, UNTOUCHED = -1 };

/* Block i comes from `sources[i]`, which sent it as its block `sent_as[i]`. */
static void exchange(int count, const int *sources, const int *sent_as) {
    int out[MOST], in[5][MOST], ones[MOST], places[MOST];
    MPI_Aint bytes[MOST];
    MPI_Datatype types[MOST];
    for (int i = 0; i < MOST; i++)
        out[i] = 100 * rank + i, ones[i] = 1, places[i] = i, bytes[i] = i * sizeof(int), types[i] = MPI_INT;
    for (form = 0; form < FORMS; form++) {
        memset(in, UNTOUCHED, sizeof in);
        CHECK_OK(CALL(Neighbor_allgather, Ineighbor_allgather, out, 1, MPI_INT, in[0], 1, MPI_INT, comm));
        CHECK_OK(CALL(Neighbor_allgatherv, Ineighbor_allgatherv, out, 1, MPI_INT, in[1], ones, places, MPI_INT, comm));
        CHECK_OK(CALL(Neighbor_alltoall, Ineighbor_alltoall, out, 1, MPI_INT, in[2], 1, MPI_INT, comm));
        CHECK_OK(CALL(Neighbor_alltoallv, Ineighbor_alltoallv, out, ones, places, MPI_INT, in[3], ones, places, MPI_INT, comm));
        CHECK_OK(CALL(Neighbor_alltoallw, Ineighbor_alltoallw, out, ones, bytes, types, in[4], ones, bytes, types, comm));
        for (int call = 0; call < 5; call++)
            for (int i = 0; i < MOST; i++) {
                int absent = i >= count || sources[i] == MPI_PROC_NULL;
                CHECK_EQ(in[call][i], absent ? UNTOUCHED : 100 * sources[i] + (call < 2 ? 0 : sent_as[i]));
            }
    }
    MPI_Comm_free(&comm);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    use_world();
    CHECK(size <= MOST);
    int sources[MOST], destinations[MOST], sent_as[MOST];
    for (int periodic = 0; periodic < 2; periodic++) {
        MPI_Cart_create(MPI_COMM_WORLD, 3, (int[]){size, 1, 1}, (int[]){periodic, 1, 0}, 0, &comm);
        for (int i = 0; i < 6; i += 2) MPI_Cart_shift(comm, i / 2, 1, sources + i, sources + i + 1);
        exchange(6, sources, (int[]){1, 0, 3, 2, 5, 4});
    }
    /* Each rank sends to all higher ones. */
    for (int i = 0; i < MOST; i++) sources[i] = i, sent_as[i] = rank - i - 1, destinations[i] = rank + 1 + i;
    int weights[MOST] = {0};
    MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, rank, sources, weights, size - 1 - rank, destinations, weights,
                                   MPI_INFO_NULL, 0, &comm);
    exchange(rank, sources, sent_as);
    return MPI_Finalize();
}
