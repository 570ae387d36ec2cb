/* A 3 x 1 x 2 grid that wraps in its first dimension, with one rank left over. */
// ranks: 7
// tags: once erroneous
#include "../comm/communicators.h"

#include <limits.h>

static void check_dims(int nodes, int count, const int *given, const int *want) {
    int dims[5];
    memcpy(dims, given, count * sizeof *dims);
    CHECK_OK(MPI_Dims_create(nodes, count, dims));
    for (int i = 0; i < count; i++) CHECK_EQ(dims[i], want[i]);
}

static void dims(void) {
    check_dims(6, 2, (int[]){0, 0}, (int[]){3, 2});
    check_dims(7, 2, (int[]){0, 0}, (int[]){7, 1});
    check_dims(6, 3, (int[]){0, 3, 0}, (int[]){2, 3, 1});
    check_dims(72, 2, (int[]){0, 0}, (int[]){9, 8});
    check_dims(5040, 3, (int[]){0, 0, 0}, (int[]){21, 16, 15});
    check_dims(98784, 5, (int[5]){0}, (int[]){14, 14, 9, 8, 7});
    check_dims(INT_MAX, 3, (int[]){0, 0, 0}, (int[]){INT_MAX, 1, 1});
    CHECK_OK(MPI_Dims_create(1, 0, NULL));
    CHECK_CLASS(MPI_Dims_create(7, 3, ((int[]){0, 3, 0})), MPI_ERR_DIMS);
    CHECK_CLASS(MPI_Dims_create(12, 2, ((int[]){2, 3})), MPI_ERR_DIMS);
    CHECK_CLASS(MPI_Dims_create(4, 2, ((int[]){-2, 0})), MPI_ERR_DIMS);
    CHECK_CLASS(MPI_Dims_create(0, 1, (int[]){0}), MPI_ERR_DIMS);
}

static void queries(MPI_Comm grid) {
    int sizes[3], periods[3], at[3], rank, from, to;
    MPI_Topo_test(grid, &rank);
    CHECK_EQ(rank, MPI_CART);
    MPI_Cart_get(grid, 3, sizes, periods, at);
    CHECK(sizes[0] == 3 && sizes[1] == 1 && sizes[2] == 2 && periods[0] && !periods[1] && !periods[2]);
    CHECK(at[0] == world_rank / 2 && at[1] == 0 && at[2] == world_rank % 2);
    MPI_Cart_rank(grid, (int[]){-4, 0, 1}, &rank);
    CHECK_EQ(rank, 5);
    MPI_Cart_shift(grid, 0, INT_MIN, &from, &to); /* INT_MIN is 1 modulo 3. */
    CHECK(from == (world_rank + 4) % 6 && to == (world_rank + 2) % 6);
    int none = MPI_PROC_NULL, got[6] = {none, none, none, none, none, none};
    int want[6] = {from, to, none, none, at[2] ? world_rank - 1 : none, at[2] ? none : world_rank + 1};
    MPI_Neighbor_allgather(&world_rank, 1, MPI_INT, got, 1, MPI_INT, grid);
    CHECK(!memcmp(got, want, sizeof want));
    MPI_Cart_shift(grid, 2, 1, &from, &to);
    CHECK(from == want[4] && to == want[5]);
    CHECK_CLASS(MPI_Cart_rank(grid, ((int[]){0, 0, 2}), &rank), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Cart_coords(grid, 6, 3, at), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Cart_coords(grid, 0, 2, at), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Cart_shift(grid, 3, 1, &from, &to), MPI_ERR_ARG);
}

static void check_slice(MPI_Comm grid, const int *kept, int count, int first, int step) {
    MPI_Comm slice;
    int dimensions;
    MPI_Cart_sub(grid, kept, &slice);
    MPI_Cartdim_get(slice, &dimensions);
    CHECK_EQ(dimensions, kept[0] + kept[1] + kept[2]);
    check_and_free(slice, count, first, step);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    errors_return();
    dims();
    MPI_Comm grid, copy;
    int sizes[] = {3, 1, 2}, periods[] = {1, 0, 0}, number;
    CHECK_CLASS(MPI_Cart_create(MPI_COMM_WORLD, 2, ((int[]){1 << 16, 1 << 16}), periods, 0, &grid), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Cart_create(MPI_COMM_WORLD, 1, (int[]){0}, periods, 0, &grid), MPI_ERR_DIMS);
    CHECK_CLASS(MPI_Cartdim_get(MPI_COMM_WORLD, &number), MPI_ERR_TOPOLOGY);
    MPI_Cart_map(MPI_COMM_WORLD, 3, sizes, periods, &number);
    CHECK_EQ(number, world_rank < 6 ? world_rank : MPI_UNDEFINED);
    MPI_Cart_create(MPI_COMM_WORLD, 3, sizes, periods, 1, &grid);
    CHECK_EQ(grid == MPI_COMM_NULL, world_rank == 6);
    if (grid != MPI_COMM_NULL) {
        MPI_Comm_dup(grid, &copy);
        MPI_Comm_free(&grid);
        queries(copy);
        check_slice(copy, (int[]){1, 1, 0}, 3, world_rank % 2, 2);
        check_slice(copy, (int[]){0, 0, 1}, 2, world_rank / 2 * 2, 1);
        check_slice(copy, (int[]){0, 0, 0}, 1, world_rank, 1);
        MPI_Comm_split(copy, 0, 0, &grid);
        MPI_Topo_test(grid, &number);
        CHECK_EQ(number, MPI_UNDEFINED);
        MPI_Comm_free(&grid);
        MPI_Comm_free(&copy);
    }
    return MPI_Finalize();
}
