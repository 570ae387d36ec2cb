// ranks: 4
// tags: once erroneous
// cflags: -Wno-stringop-overread -Wno-stringop-overflow
#include "../comm/communicators.h"

static void whole_graph(void) {
    int index[] = {2, 3, 4}, edges[] = {1, 2, 0, 0}, got[4] = {-1, -1, -1, -1}, got_index[3], nodes, count;
    MPI_Comm graph;
    CHECK_CLASS(MPI_Graph_create(MPI_COMM_WORLD, 3, ((int[]){2, 1, 4}), edges, 0, &graph), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Graph_create(MPI_COMM_WORLD, 2, index, edges, 0, &graph), MPI_ERR_TOPOLOGY);
    CHECK_CLASS(MPI_Graph_create(MPI_COMM_WORLD, 5, index, edges, 0, &graph), MPI_ERR_ARG);
    MPI_Graph_create(MPI_COMM_WORLD, 3, index, edges, 0, &graph);
    CHECK_EQ(graph == MPI_COMM_NULL, world_rank == 3);
    if (world_rank == 3) return;
    MPI_Graphdims_get(graph, &nodes, &count);
    CHECK(nodes == 3 && count == 4);
    MPI_Graph_neighbors(graph, 0, 1, got);
    CHECK(got[0] == 1 && got[1] == -1);
    MPI_Graph_get(graph, 3, 4, got_index, got);
    CHECK(!memcmp(got_index, index, sizeof index) && !memcmp(got, edges, sizeof edges));
    MPI_Graph_neighbors_count(graph, world_rank, &count);
    CHECK_EQ(count, world_rank ? 1 : 2);
    MPI_Neighbor_allgather(&world_rank, 1, MPI_INT, got, 1, MPI_INT, graph);
    CHECK(!memcmp(got, &edges[index[world_rank] - count], count * sizeof *got));
    MPI_Comm_free(&graph);
}

/* Each rank has an edge to itself, and two to the next. A weight is ten times the source plus the edge's number. */
static void check_ring(MPI_Comm graph, int is_weighted) {
    int in, out, weighted, sources[3], destinations[3], in_weights[3] = {0}, out_weights[3] = {0}, got[3];
    MPI_Dist_graph_neighbors_count(graph, &in, &out, &weighted);
    CHECK(in == 3 && out == 3 && weighted == is_weighted);
    MPI_Dist_graph_neighbors(graph, 3, sources, in_weights, 3, destinations, out_weights);
    MPI_Neighbor_alltoall(out_weights, 1, MPI_INT, got, 1, MPI_INT, graph);
    int source_sum = 0, destination_sum = 0;
    for (int edge = 0; edge < 3; edge++) {
        source_sum += sources[edge];
        destination_sum += destinations[edge];
        CHECK_EQ(got[edge], in_weights[edge]);
        CHECK_EQ(in_weights[edge] / 10, weighted ? sources[edge] : 0);
    }
    CHECK_EQ(source_sum, world_rank + 2 * ((world_rank + 3) % 4));
    CHECK_EQ(destination_sum, world_rank + 2 * ((world_rank + 1) % 4));
    MPI_Comm_free(&graph);
}

static void distributed_graphs(void) {
    int me = world_rank, next = (me + 1) % 4, before = (me + 3) % 4, far = (me + 2) % 4;
    MPI_Comm graph;
    MPI_Dist_graph_create_adjacent(MPI_COMM_WORLD, 3, (int[]){me, before, before},
                                   (int[]){10 * me, 10 * before + 1, 10 * before + 2}, 3, (int[]){me, next, next},
                                   (int[]){10 * me, 10 * me + 1, 10 * me + 2}, MPI_INFO_NULL, 0, &graph);
    check_ring(graph, 1);
    /* Here a rank gives edges that are not its own, and the two parallel ones come from different ranks. */
    int sources[] = {far, next}, degrees[] = {2, 1}, destinations[] = {far, before, far};
    int weights[] = {10 * far, 10 * far + 1, 10 * next + 2};
    for (int weighted = 0; weighted < 2; weighted++) {
        MPI_Dist_graph_create(MPI_COMM_WORLD, 2, sources, degrees, destinations, weighted ? weights : MPI_UNWEIGHTED,
                              MPI_INFO_NULL, 1, &graph);
        check_ring(graph, weighted);
    }
    CHECK_CLASS(MPI_Dist_graph_create(MPI_COMM_WORLD, 1, (int[]){4}, degrees, destinations, weights, MPI_INFO_NULL, 0,
                                      &graph),
                MPI_ERR_RANK);
    CHECK_CLASS(MPI_Dist_graph_create(MPI_COMM_WORLD, 2, sources, degrees, destinations, MPI_WEIGHTS_EMPTY,
                                      MPI_INFO_NULL, 0, &graph),
                MPI_ERR_ARG);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    errors_return();
    whole_graph();
    distributed_graphs();
    return MPI_Finalize();
}
