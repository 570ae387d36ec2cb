/* A rank that waits sleeps, in whichever call. This counts CPU time, so a busy machine cannot fail it. */
// ranks: 5
// tags: once
#include "check.h"

#include <time.h>

enum { WAIT_MS = 600, RECEIVER = 1, PROBER, SENDER };

static double cpu_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_PROCESS_CPUTIME_ID, &now);
    return now.tv_sec * 1e3 + now.tv_nsec / 1e6;
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Barrier(MPI_COMM_WORLD);
    double start = cpu_ms();
    if (world_rank == 0) {
        sleep_ms(WAIT_MS);
        for (int rank = RECEIVER; rank <= PROBER; rank++) MPI_Send(NULL, 0, MPI_INT, rank, 0, MPI_COMM_WORLD);
        MPI_Recv(NULL, 0, MPI_INT, SENDER, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    }
    if (world_rank == PROBER) MPI_Probe(0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    if (world_rank == RECEIVER || world_rank == PROBER) MPI_Recv(NULL, 0, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    if (world_rank == SENDER) MPI_Ssend(NULL, 0, MPI_INT, 0, 0, MPI_COMM_WORLD);
    MPI_Barrier(MPI_COMM_WORLD);
    double used = cpu_ms() - start;
    CHECK_MSG(used < WAIT_MS / 10, "%.0f ms of CPU time in a wait of %d ms", used, WAIT_MS);
    return MPI_Finalize();
}
