/* A seeded mix of calls in which roots and senders run ahead of slow ranks, from several threads at once. */
// ranks: 2 5
// variant: STRIDE_SPIN_MICROSECONDS=0
// tags: once
#include "check.h"
#include <pthread.h>

enum { THREADS = 2, CALLS = 400, MOST = 20000 };
static MPI_Comm comms[THREADS];

static void *work(void *argument) {
    MPI_Comm comm = *(MPI_Comm *)argument;
    int *data = allocate(MOST * sizeof(int)), *sums = allocate(MOST * sizeof(int)), root = 0;
    Random random = {(MPI_Comm *)argument - comms + 1};
    for (int call = 0; call < CALLS; call++) {
        int count = random_in(&random, 1, random_in(&random, 0, 15) ? 300 : MOST), reduces = call / 25 % 2;
        if (call % 25 == 0) root = random_in(&random, 0, world_size - 1);
        if (random_in(&random, 0, 40 * world_size) == world_rank) sleep_ms(1);
        for (int i = 0; i < count; i++) data[i] = reduces || world_rank == root ? call + i : -1;
        if (reduces) MPI_Reduce(data, sums, count, MPI_INT, MPI_SUM, root, comm);
        else MPI_Bcast(data, count, MPI_INT, root, comm);
        for (int i = 0; i < count; i++)
            CHECK(data[i] == call + i && (!reduces || world_rank != root || sums[i] == world_size * (call + i)));
    }
    free(data), free(sums);
    return NULL;
}

int main(int argc, char **argv) {
    int provided;
    pthread_t threads[THREADS];
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
    for (int i = 0; i < THREADS; i++) MPI_Comm_dup(MPI_COMM_WORLD, comms + i);
    for (int i = 0; i < THREADS; i++) CHECK(!pthread_create(threads + i, NULL, work, comms + i));
    for (int i = 0; i < THREADS; i++) CHECK(!pthread_join(threads[i], NULL));
    for (int i = 0; i < THREADS; i++) MPI_Comm_free(comms + i);
    return MPI_Finalize();
}
