/* A barrier, a broadcast and an allreduce, short and long, with their results checked. */
#include <mpi.h>
#include <stdio.h>

enum { LONG = 5001 };

int main(int argc, char **argv) {
    static int data[LONG], sums[LONG];
    int rank, size, right = 1;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    for (int count = 3; count <= LONG; count += LONG - 3) {
        int root = count % size;
        MPI_Barrier(MPI_COMM_WORLD);
        for (int i = 0; i < count; i++) data[i] = rank == root ? i : -1;
        MPI_Bcast(data, count, MPI_INT, root, MPI_COMM_WORLD);
        for (int i = 0; i < count; i++) data[i] += rank;
        MPI_Allreduce(data, sums, count, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
        for (int i = 0; i < count; i++) right &= sums[i] == size * i + size * (size - 1) / 2;
    }
    if (right) printf("rank %d is right\n", rank);
    return MPI_Finalize();
}
