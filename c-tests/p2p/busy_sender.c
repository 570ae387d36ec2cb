/* A long message arrives while its sender computes outside MPI, from the first one on. */
// ranks: 2
// tags: once one-host
#include "single_copy.h"

#include <sched.h>

enum { BYTES = 1 << 20, ROUNDS = 30 };

int main(int argc, char **argv) {
    static char message[BYTES];
    volatile int *received;
    MPI_Aint size;
    int unit;
    MPI_Win window;
    MPI_Init(&argc, &argv);
    if (!has_single_copy()) skip_test("single copy is denied");
    MPI_Win_allocate_shared(sizeof(int), 1, MPI_INFO_NULL, MPI_COMM_WORLD, &received, &window);
    MPI_Win_shared_query(window, 0, &size, &unit, &received);
    if (world_rank == 0) *received = 0;
    MPI_Barrier(MPI_COMM_WORLD);
    for (int round = 1; round <= ROUNDS; round++) {
        if (world_rank == 0) {
            MPI_Request request;
            memset(message, round, BYTES);
            MPI_Isend(message, BYTES, MPI_CHAR, 1, 0, MPI_COMM_WORLD, &request);
            while (*received < round) sched_yield();
            MPI_Wait(&request, MPI_STATUS_IGNORE);
        } else {
            MPI_Recv(message, BYTES, MPI_CHAR, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            for (int at = 0; at < BYTES; at += 509) CHECK_EQ(message[at], round);
            *received = round;
        }
    }
    MPI_Win_free(&window);
    return MPI_Finalize();
}
