/* The standard wants one order for all collectives, but the other MPIs let these two cross, and mpi4py relies on it. */
// ranks: 2 3
// tags: erroneous once
#include "check.h"

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    for (int first = 0; first < 10; first++) {
        int sum = 1;
        MPI_Request request;
        if (world_rank != first % world_size) MPI_Barrier(MPI_COMM_WORLD);
        MPI_Iallreduce(MPI_IN_PLACE, &sum, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD, &request);
        if (world_rank == first % world_size) MPI_Barrier(MPI_COMM_WORLD);
        MPI_Wait(&request, MPI_STATUS_IGNORE);
        CHECK_EQ(sum, world_size);
    }
    return MPI_Finalize();
}
