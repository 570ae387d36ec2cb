/* Threads construct at once: each from its own parent, and from one parent with different tags. */
// ranks: 4
// tags: once
#include "communicators.h"

#include <pthread.h>

enum { THREADS = 3, ROUNDS = 15 };
static MPI_Comm parents[THREADS];

static void *construct(void *parent) {
    int thread = (int)((MPI_Comm *)parent - parents), label = thread * 100;
    MPI_Group everyone = range_of(MPI_COMM_WORLD, 0, world_size - 1, 1);
    for (int round = 0; round < ROUNDS; round++) {
        MPI_Comm made[4];
        MPI_Comm_create_group(MPI_COMM_WORLD, everyone, thread, &made[0]);
        MPI_Comm_dup(parents[thread], &made[1]);
        MPI_Comm_split(parents[thread], world_rank % 2, 0, &made[2]);
        MPI_Intercomm_create(made[2], 0, MPI_COMM_WORLD, 1 - world_rank % 2, thread, &made[3]);
        check_peers(made[0], label + world_rank, world_size, label, 1);
        check_peers(made[1], label + world_rank, world_size, label, 1);
        check_peers(made[3], label + world_rank, world_size / 2, label + 1 - world_rank % 2, 2);
        for (int i = 0; i < COUNT_OF(made); i++) MPI_Comm_free(&made[i]);
    }
    MPI_Group_free(&everyone);
    return NULL;
}

int main(int argc, char **argv) {
    int provided;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
    pthread_t threads[THREADS];
    for (int i = 0; i < THREADS; i++) MPI_Comm_dup(MPI_COMM_WORLD, &parents[i]);
    for (int i = 0; i < THREADS; i++) CHECK(!pthread_create(&threads[i], NULL, construct, &parents[i]));
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    for (int i = 0; i < THREADS; i++) MPI_Comm_free(&parents[i]);
    return MPI_Finalize();
}
