/* Ranks pass long eager messages on, so that each sends from bytes that it has just read in somebody's bounce buffer,
 * while others leave theirs unread for a while and the buffers go round. */
// ranks: 2 4
// variant: STRIDE_EAGER_LIMIT=1m
// variant: STRIDE_UNEXPECTED_LIMIT=100k
// variant: STRIDE_RINGS=1
#include "messages.h"

enum { ROUNDS = 60, MOST_MESSAGES = 48, LONGEST = 70000 };
static const int SIZES[] = {2048, 3000, 16384, 16385, 40000, 65536, LONGEST};
static unsigned char out[MOST_MESSAGES][LONGEST], in[MOST_MESSAGES][LONGEST];

/* Every rank sends a burst to the one `distance` ahead. A burst of the longest outgrows its bounce buffers. */
static void relay(int round, Random *shared) {
    int distance = random_in(shared, 1, world_size - 1), late = random_in(shared, 0, world_size - 1);
    int messages = random_in(shared, 0, 2) ? random_in(shared, 1, 4) : MOST_MESSAGES, sizes[MOST_MESSAGES];
    int to = (world_rank + distance) % world_size, from = (world_rank + world_size - distance) % world_size;
    MPI_Request requests[2 * MOST_MESSAGES];
    for (int i = 0; i < messages; i++) {
        sizes[i] = SIZES[random_in(shared, 0, COUNT_OF(SIZES) - 1)];
        fill_pattern(out[i], sizes[i], (round * MOST_MESSAGES + i) * world_size + world_rank);
        MPI_Isend(out[i], sizes[i], MPI_BYTE, to, 0, WORLD, &requests[i]);
    }
    if (world_rank == late) sleep_ms(1);
    for (int i = 0; i < messages; i++) {
        /* Progress between the posts lets a receive meet a message of which only some pieces have come. */
        MPI_Iprobe(from, 1, WORLD, &(int){0}, MPI_STATUS_IGNORE);
        MPI_Irecv(in[i], LONGEST, MPI_BYTE, from, 0, WORLD, &requests[messages + i]);
    }
    MPI_Status statuses[2 * MOST_MESSAGES];
    MPI_Waitall(2 * messages, requests, statuses);
    for (int i = 0; i < messages; i++) {
        check_status(&statuses[messages + i], from, 0, sizes[i]);
        CHECK_PATTERN(in[i], sizes[i], (round * MOST_MESSAGES + i) * world_size + from);
    }
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    Random shared = {7};
    for (int round = 0; round < ROUNDS; round++) relay(round, &shared);
    return MPI_Finalize();
}
