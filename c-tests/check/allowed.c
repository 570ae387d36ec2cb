/* Correct uses that resemble mistakes: --check must say nothing. */
// mpirun: --check
// ranks: 3
// reject: check:
#include "check.h"

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    MPI_Comm world = MPI_COMM_WORLD;
    int next = (world_rank + 1) % world_size, previous = (world_rank + world_size - 1) % world_size;
    int out[4] = {1, 2, 3, 4}, in[8] = {0}, position = 0, done = 0;
    char packed[64];
    MPI_Datatype strided;
    MPI_Request request;
    MPI_Type_vector(2, 1, 2, MPI_INT, &strided);
    MPI_Type_commit(&strided);

    /* Another layout, and a longer receive. */
    MPI_Sendrecv(out, 1, strided, next, 0, in, 8, MPI_INT, previous, 0, world, MPI_STATUS_IGNORE);
    CHECK_EQ(in[1], 3);
    MPI_Allgather(out, 1, strided, in, 2, MPI_INT, world);
    CHECK_EQ(in[5], 3);

    MPI_Pack(out, 4, MPI_INT, packed, sizeof packed, &position, world);
    MPI_Sendrecv(packed, position, MPI_PACKED, next, 0, in, 4, MPI_INT, previous, 0, world, MPI_STATUS_IGNORE);
    CHECK_EQ(in[3], 4);

    /* The gaps of a send buffer are free, and so is all of it once the send is known to be complete. */
    MPI_Send_init(out, 1, strided, next, 0, world, &request);
    for (int round = 0; round < 2; round++) {
        MPI_Start(&request);
        out[1]++;
        MPI_Recv(in, 2, MPI_INT, previous, 0, world, MPI_STATUS_IGNORE);
        CHECK_EQ(in[0], 1 + round);
        for (done = 0; !done;) MPI_Request_get_status(request, &done, MPI_STATUS_IGNORE);
        out[0]++;
        MPI_Wait(&request, MPI_STATUS_IGNORE);
    }
    MPI_Request_free(&request);
    MPI_Type_free(&strided);
    MPI_Datatype kind;
    MPI_Type_create_f90_integer(4, &kind);
    MPI_Finalize();
    return 0;
}
