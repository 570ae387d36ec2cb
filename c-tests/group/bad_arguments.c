// ranks: 3
// tags: once erroneous
#include "check.h"

#include <limits.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    errors_return();
    MPI_Group world, made;
    int number;
    MPI_Comm_group(MPI_COMM_WORLD, &world);
    CHECK_CLASS(MPI_Group_incl(world, 1, (int[]){3}, &made), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Group_excl(world, 1, (int[]){-1}, &made), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Group_incl(world, 2, ((int[]){1, 1}), &made), MPI_ERR_RANK);
    CHECK_CLASS(MPI_Group_incl(world, INT_MAX, (int[]){0}, &made), MPI_ERR_ARG);
    CHECK_CLASS(MPI_Group_translate_ranks(world, 1, (int[]){3}, world, &number), MPI_ERR_RANK);
    int bad[][3] = {{0, 2, 0}, {0, 2, -1}, {2, 0, 1}, {0, 3, 1}, {-1, 1, 1}, {INT_MIN, INT_MAX, 1}, {0, INT_MAX, 1}};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        CHECK_CLASS(MPI_Group_range_incl(world, 1, &bad[i], &made), MPI_ERR_ARG);
        CHECK_CLASS(MPI_Group_range_excl(world, 1, &bad[i], &made), MPI_ERR_ARG);
    }
    CHECK_CLASS(MPI_Group_range_incl(world, 2, ((int[][3]){{0, 1, 1}, {1, 2, 1}}), &made), MPI_ERR_ARG);
    /* An end that is never reached need not be a rank. */
    CHECK_OK(MPI_Group_range_incl(world, 1, ((int[][3]){{0, 3, 2}}), &made));
    MPI_Group stale = made;
    MPI_Group_free(&made);
    CHECK_CLASS(MPI_Group_size(stale, &number), MPI_ERR_GROUP);
    CHECK_CLASS(MPI_Group_free(&made), MPI_ERR_GROUP);
    MPI_Group_free(&world);
    return MPI_Finalize();
}
