/* Threads share one passive epoch, and each fences a window of its own. */
// ranks: 2
// cflags: -pthread
#include "windows.h"

#include <pthread.h>

enum { THREADS = 3, TURNS = 100, INTS = 2000, COUNTER = THREADS * INTS };
static Window common, own[THREADS];

static void *work(void *argument) {
    int thread = (int)(intptr_t)argument, one = 1, sent[INTS], got[INTS], before;
    for (int turn = 1; turn <= TURNS; turn++) {
        int count = turn % 2 ? INTS : 3;
        MPI_Aint place = thread * INTS * sizeof(int);
        for (int i = 0; i < count; i++) sent[i] = turn * INTS + i;
        MPI_Put(sent, count, MPI_INT, ring(1), place, count, MPI_INT, common.win);
        MPI_Fetch_and_op(&one, &before, MPI_INT, ring(1), COUNTER * sizeof(int), MPI_SUM, common.win);
        if (thread) MPI_Win_flush(ring(1), common.win); else MPI_Win_flush_all(common.win);
        MPI_Get(got, count, MPI_INT, ring(1), place, count, MPI_INT, common.win);
        MPI_Win_flush_local(ring(1), common.win);
        CHECK(!memcmp(sent, got, count * sizeof(int)));

        MPI_Win_fence(0, own[thread].win);
        MPI_Put(&turn, 1, MPI_INT, ring(1), 0, 1, MPI_INT, own[thread].win);
        MPI_Win_fence(0, own[thread].win);
        CHECK_EQ(*(int *)own[thread].memory, turn);
    }
    return NULL;
}

int main(int argc, char **argv) {
    int provided;
    pthread_t threads[THREADS];
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
    common = window_make(ON_MALLOC, (COUNTER + 1) * sizeof(int));
    for (int i = 0; i < THREADS; i++) own[i] = window_make(ON_MALLOC, sizeof(int));
    epoch_open(&common, LOCK_ALL, 1);
    for (intptr_t i = 0; i < THREADS; i++) CHECK_EQ(pthread_create(&threads[i], NULL, work, (void *)i), 0);
    for (int i = 0; i < THREADS; i++) pthread_join(threads[i], NULL);
    epoch_complete(&common, LOCK_ALL, 1), epoch_close(&common, LOCK_ALL);
    CHECK_EQ(((int *)common.memory)[COUNTER], THREADS * TURNS);
    for (int i = 0; i < THREADS; i++) window_free(&own[i]);
    window_free(&common);
    return MPI_Finalize();
}
