/* Usage: exchange [ROUNDS [BYTES]]. In each round every rank sends the next one a numbered short message and a long
 * one. The file `running` appears after the first round. */
#include <mpi.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int main(int argc, char **argv) {
    long rounds = argc > 1 ? atol(argv[1]) : 1;
    int bytes = argc > 2 ? atoi(argv[2]) : 1 << 20, rank, size, nodes;
    MPI_Init(&argc, &argv);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &size);
    int next = (rank + 1) % size, previous = (rank + size - 1) % size;
    char *out = malloc(bytes), *in = malloc(bytes);
    for (long round = 0, got; round < rounds; round++) {
        MPI_Sendrecv(&round, 1, MPI_LONG, next, 0, &got, 1, MPI_LONG, previous, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        memset(out, round + rank, bytes);
        MPI_Sendrecv(out, bytes, MPI_BYTE, next, 0, in, bytes, MPI_BYTE, previous, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
        memset(out, round + previous, bytes);
        if (got != round || memcmp(in, out, bytes)) MPI_Abort(MPI_COMM_WORLD, 2);
        if (round == 0) MPI_Barrier(MPI_COMM_WORLD);
        if (round == 0 && rank == 0) fclose(fopen("running", "w"));
    }
    MPI_Comm node;
    MPI_Comm_split_type(MPI_COMM_WORLD, MPI_COMM_TYPE_SHARED, 0, MPI_INFO_NULL, &node);
    MPI_Comm_rank(node, &nodes);
    nodes = nodes == 0;
    MPI_Allreduce(MPI_IN_PLACE, &nodes, 1, MPI_INT, MPI_SUM, MPI_COMM_WORLD);
    if (rank == 0) printf("%d ranks on %d nodes\n", size, nodes);
    MPI_Comm_free(&node);
    free(out);
    free(in);
    return MPI_Finalize();
}
