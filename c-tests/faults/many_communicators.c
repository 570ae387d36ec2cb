// tags: once
#include "check.h"

enum { COMMS = 100000 };

int main(int argc, char **argv) {
    static MPI_Comm comms[COMMS];
    MPI_Init(&argc, &argv);
    for (int c = 0; c < COMMS; c++) MPI_Comm_dup(MPI_COMM_WORLD, &comms[c]);
    for (int c = COMMS - 1; c >= 0; c--) {
        int sum = c;
        if (c % 20 == 0) MPI_Allreduce(MPI_IN_PLACE, &sum, 1, MPI_INT, MPI_SUM, comms[c]);
        CHECK_EQ(sum, c % 20 ? c : c * world_size);
    }
    for (int c = 0; c < COMMS; c++) MPI_Comm_free(&comms[c]);
    return MPI_Finalize();
}
