/* Going on, the check buffers what a normal run does, and still compares signatures. */
// tags: erroneous once
// case: going_on
// mpirun: --check-continue
// expect: the type signatures of a message \(tag 1\)
// expect: errors in 1 place, and went on
// case: stopping
// tags: native
// mpirun: --check
// exit: 35
#include "check.h"

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int rank, out, in = -1;
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    out = 10 + rank;
    MPI_Send(&out, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD);
    out = 20;
    MPI_Recv(&in, 1, MPI_INT, 1 - rank, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    CHECK_EQ(in, 11 - rank);

    MPI_Barrier(MPI_COMM_WORLD);
    MPI_Bcast(&in, 1, MPI_INT, 0, MPI_COMM_WORLD);
    if (rank == 1) MPI_Recv(&in, 1, MPI_FLOAT, 0, 1, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Bcast(&out, 1, MPI_INT, 0, MPI_COMM_WORLD);
    if (rank == 0) MPI_Send(&out, 1, MPI_INT, 1, 1, MPI_COMM_WORLD);
    CHECK_EQ(in, rank ? 20 : 11);
    return MPI_Finalize();
}
