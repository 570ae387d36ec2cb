/* Ranks that outnumber the CPUs move among them, which must leave their affinity as it was. */
// ranks: 8
// tags: once one-host
#include "check.h"

#include <sched.h>

int main(int argc, char **argv) {
    cpu_set_t before, after;
    sched_getaffinity(0, sizeof before, &before);
    MPI_Init(&argc, &argv);
    for (int round = 0; round < 2000; round++) MPI_Barrier(MPI_COMM_WORLD);
    sched_getaffinity(0, sizeof after, &after);
    CHECK(CPU_EQUAL(&before, &after));
    return MPI_Finalize();
}
