// ranks: 12
// needs: MPIX_Comm_split_2d
// tags: once erroneous
#include "communicators.h"

#include <limits.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    errors_return();
    MPI_Comm parent, team, row, column;
    CHECK_OK(MPIX_Comm_split_strided(MPI_COMM_WORLD, 0, 1, 8, &parent));
    if (world_rank < 8) {
        CHECK_OK(MPIX_Comm_split_strided(parent, 1, 2, 4, &team));
        MPI_Comm_free(&parent);
        if (world_rank % 2) check_and_free(team, 4, 1, 2);
        else CHECK(team == MPI_COMM_NULL);
    }
    CHECK_OK(MPIX_Comm_split_strided(MPI_COMM_WORLD, 11, -1, 12, &team));
    check_and_free(team, 12, 11, -1);
    CHECK_OK(MPIX_Comm_split_2d(MPI_COMM_WORLD, 3, 4, &row, &column));
    check_and_free(row, 4, world_rank / 4 * 4, 1);
    check_and_free(column, 3, world_rank % 4, 4);

    int strides[][3] = {{1, 4, 4}, {-1, 1, 2}, {12, 1, 1}, {0, 0, 2}, {0, 1, 0}, {1, -1, 3}, {0, INT_MIN, 3}};
    for (int i = 0; i < COUNT_OF(strides); i++) {
        team = MPI_COMM_WORLD;
        CHECK_CLASS(MPIX_Comm_split_strided(MPI_COMM_WORLD, strides[i][0], strides[i][1], strides[i][2], &team),
                    MPI_ERR_ARG);
        CHECK(team == MPI_COMM_NULL);
    }
    int grids[][2] = {{2, 5}, {4, 4}, {-3, -4}, {0, 0}, {4, (1 << 30) + 3}};
    for (int i = 0; i < COUNT_OF(grids); i++)
        CHECK_CLASS(MPIX_Comm_split_2d(MPI_COMM_WORLD, grids[i][0], grids[i][1], &row, &column), MPI_ERR_ARG);
    CHECK_CLASS(MPIX_Comm_split_2d(MPI_COMM_WORLD, world_rank ? 3 : 5, 4, &row, &column), MPI_ERR_NOT_SAME);
    return MPI_Finalize();
}
