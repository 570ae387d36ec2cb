/* Sends that far outrun their receives arrive in order, in bounded memory. A case is their number and the bound. */
// tags: once
// case: 100000 64
// case: 2000000 256
// tags: soak
#include "check.h"

#include <sys/resource.h>

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    int messages = atoi(argv[1]), data[256] = {0};
    /* Polling takes in whatever the library is willing to hold. */
    for (double end = MPI_Wtime() + messages * 2e-6; world_rank == 1 && MPI_Wtime() < end;)
        MPI_Iprobe(0, 1, MPI_COMM_WORLD, &(int){0}, MPI_STATUS_IGNORE);
    for (int number = 0; number < messages; number++)
        if (world_rank == 0) {
            data[0] = data[255] = number;
            MPI_Send(data, 256, MPI_INT, 1, 0, MPI_COMM_WORLD);
        } else {
            MPI_Recv(data, 256, MPI_INT, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            CHECK(data[0] == number && data[255] == number);
        }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    CHECK_MSG(usage.ru_maxrss < atoi(argv[2]) * 1024, "the rank grew to %ld KiB", usage.ru_maxrss);
    return MPI_Finalize();
}
