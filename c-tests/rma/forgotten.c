/* A window that is never freed does not hold up the end. */
// ranks: 3
// tags: erroneous
#include "check.h"

int main(int argc, char **argv) {
    static int forgotten;
    MPI_Win win;
    MPI_Init(&argc, &argv);
    CHECK_OK(MPI_Win_create(&forgotten, sizeof forgotten, 1, MPI_INFO_NULL, MPI_COMM_WORLD, &win));
    return MPI_Finalize();
}
