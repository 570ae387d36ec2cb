/* Sends that finish only if they are buffered do finish, however far past the bound they go. */
// ranks: 3
// tags: once erroneous
// env: STRIDE_UNEXPECTED_LIMIT=256k
// case: barrier 2000 600
// variant: STRIDE_UNEXPECTED_LIMIT=0
// case: barrier 50000 30
// case: poll 2000 250
// case: behind 65536 100
#include "check.h"

#define WORLD MPI_COMM_WORLD

static int bytes, count;

static void receive_all(int source) {
    char *in = allocate(bytes);
    for (int index = 0; index < count; index++) {
        MPI_Status status;
        MPI_Recv(in, bytes, MPI_BYTE, source, MPI_ANY_TAG, WORLD, &status);
        CHECK_EQ(status.MPI_TAG, index);
        CHECK_PATTERN(in, bytes, source + index);
    }
    free(in);
}

/* mpirun cannot see that ranks which poll are stuck, so then the receiver alone must give way. */
static void flood_then_synchronise(int by_polling) {
    char *out = allocate(bytes);
    for (int index = 0; world_rank > 0 && index < count; index++) {
        fill_pattern(out, bytes, world_rank + index);
        MPI_Send(out, bytes, MPI_BYTE, 0, index, WORLD);
    }
    free(out);
    MPI_Request barrier;
    MPI_Ibarrier(WORLD, &barrier);
    for (int done = 0; by_polling && !done;) MPI_Test(&barrier, &done, MPI_STATUS_IGNORE);
    MPI_Wait(&barrier, MPI_STATUS_IGNORE);
    for (int source = 1; world_rank == 0 && source < world_size; source++) receive_all(source);
}

/* A short send needs no receive, even when the long ones before it have used up the bound. */
static void short_behind_long(void) {
    int next = (world_rank + 1) % world_size, previous = (world_rank + world_size - 1) % world_size, got, is_sent;
    char *out = allocate((size_t)bytes * count);
    MPI_Request *sends = allocate(count * sizeof *sends), short_send;
    for (int index = 0; index < count; index++) {
        fill_pattern(out + (size_t)index * bytes, bytes, world_rank + index);
        MPI_Isend(out + (size_t)index * bytes, bytes, MPI_BYTE, next, index, WORLD, &sends[index]);
    }
    /* Once this has gone round twice, every rank has heard of its receiver's bound. */
    for (int lap = 0; lap < 2; lap++)
        MPI_Sendrecv_replace(&(int){0}, 1, MPI_INT, lap ? previous : next, count + 1, lap ? next : previous, count + 1, WORLD,
                             MPI_STATUS_IGNORE);
    MPI_Isend(&world_rank, 1, MPI_INT, next, count, WORLD, &short_send);
    MPI_Barrier(WORLD);
    MPI_Test(&short_send, &is_sent, MPI_STATUS_IGNORE);
    MPI_Barrier(WORLD);
    CHECK(is_sent);
    MPI_Recv(&got, 1, MPI_INT, previous, count, WORLD, MPI_STATUS_IGNORE);
    CHECK_EQ(got, previous);
    receive_all(previous);
    for (int index = 0; index < count; index++) MPI_Wait(&sends[index], MPI_STATUS_IGNORE);
    free(sends);
    free(out);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    bytes = atoi(argv[2]), count = atoi(argv[3]);
    if (strcmp(argv[1], "behind") == 0) short_behind_long();
    else flood_then_synchronise(strcmp(argv[1], "poll") == 0);
    return MPI_Finalize();
}
