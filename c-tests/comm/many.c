/* 100,000 communicators are alive at once, work, and take little memory. */
// tags: once
#include "communicators.h"

#include <sys/resource.h>

enum { ALIVE = 100000, MOST_KIB = 128 << 10 };

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm *comms = allocate(ALIVE * sizeof *comms);
    for (int i = 0; i < ALIVE; i++)
        if (i % 100) MPI_Comm_dup(comms[i - 1], &comms[i]);
        else MPI_Comm_split(MPI_COMM_WORLD, 0, 0, &comms[i]);
    for (int i = 0; i < ALIVE; i += 97) {
        int sum;
        MPI_Allreduce(&i, &sum, 1, MPI_INT, MPI_SUM, comms[i]);
        CHECK_EQ(sum, i * world_size);
    }
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    CHECK_MSG(usage.ru_maxrss < MOST_KIB, "%ld KiB are in use", usage.ru_maxrss);
    for (int i = 0; i < ALIVE; i++) MPI_Comm_free(&comms[i]);
    free(comms);
    return MPI_Finalize();
}
