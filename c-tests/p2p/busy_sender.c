/* Long messages arrive while their sender computes outside MPI: from the first one on, and also when the sender's
 * buffers have room for only some. */
// ranks: 2
// tags: once one-host
#include "single_copy.h"

#include <sched.h>

enum { BYTES = 4 << 20, MOST_MESSAGES = 20, ROUNDS = 30 };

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
        int messages = round % 2 ? 1 : MOST_MESSAGES, each = BYTES / messages;
        if (world_rank == 0) {
            MPI_Request requests[MOST_MESSAGES];
            memset(message, round, BYTES);
            for (int i = 0; i < messages; i++) MPI_Isend(message + i * each, each, MPI_CHAR, 1, 0, MPI_COMM_WORLD, &requests[i]);
            while (*received < round) sched_yield();
            MPI_Waitall(messages, requests, MPI_STATUSES_IGNORE);
        } else {
            if (round % 4 == 0) usleep(5000);
            for (int i = 0; i < messages; i++) MPI_Recv(message + i * each, each, MPI_CHAR, 0, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
            for (int at = 0; at < messages * each; at += 509) CHECK_EQ(message[at], round);
            *received = round;
        }
    }
    MPI_Win_free(&window);
    return MPI_Finalize();
}
