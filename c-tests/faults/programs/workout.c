/* Uses every kind of shared memory, and checks the results. Rank 0 runs its argument as a shell command in between. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>

#ifndef COUNT
#define COUNT (1 << 19)
#endif

int main(int argc, char **argv) {
    int rank, ranks, wrong = 0, *exposed;
    static int data[COUNT];
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
    int next = (rank + 1) % ranks, previous = (rank + ranks - 1) % ranks;
    MPI_Win window;
    MPI_Win_allocate(sizeof data, sizeof *data, MPI_INFO_NULL, MPI_COMM_WORLD, &exposed, &window);
    for (int i = 0; i < COUNT; i++) data[i] = i + rank;

    if (rank == 0 && argc > 1) wrong += system(argv[1]) != 0;

    MPI_Sendrecv_replace(data, COUNT, MPI_INT, next, 0, previous, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    MPI_Win_fence(0, window);
    MPI_Put(data, COUNT, MPI_INT, previous, 0, COUNT, MPI_INT, window);
    MPI_Win_fence(0, window);
    MPI_Allreduce(exposed, data, COUNT, MPI_INT, MPI_MAX, MPI_COMM_WORLD);
    for (int i = 0; i < COUNT; i++) wrong += exposed[i] != i + rank || data[i] != i + ranks - 1;
    MPI_Win_free(&window);
    if (rank == 0 && !wrong) printf("right at %d ranks\n", ranks);
    MPI_Finalize();
    return wrong != 0;
}
