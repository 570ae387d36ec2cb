/* Threads of one rank send, receive, probe and sleep at once. */
// ranks: 1 2
// variant: STRIDE_SPIN_MICROSECONDS=0
#include "messages.h"

#include <pthread.h>
#include <stdatomic.h>

enum { THREADS = 4, ROUNDS = 60, LONGEST = 50000, SHARED_TAG = 99 };

static atomic_int times_seen[THREADS * ROUNDS];

static void *exchange(void *argument) {
    int thread = (intptr_t)argument;
    Random random = {thread};
    char *out = allocate(LONGEST), *in = allocate(LONGEST);
    for (int round = 0; round < ROUNDS; round++) {
        int bytes = random_in(&random, 0, round % 8 ? 200 : LONGEST), id = thread * ROUNDS + round;
        MPI_Request send;
        MPI_Status status;
        fill_pattern(out, bytes, id);
        (round % 3 ? MPI_Isend : MPI_Issend)(out, bytes, MPI_BYTE, next_rank(), thread, WORLD, &send);
        if (round % 2) MPI_Probe(MPI_ANY_SOURCE, thread, WORLD, &status);
        MPI_Recv(in, LONGEST, MPI_BYTE, previous_rank(), thread, WORLD, &status);
        MPI_Wait(&send, MPI_STATUS_IGNORE);
        check_status(&status, previous_rank(), thread, bytes);
        CHECK_PATTERN(in, bytes, id);

        /* All threads compete for these, and each message goes to exactly one. */
        MPI_Message message;
        int seen;
        MPI_Isend(&id, 1, MPI_INT, next_rank(), SHARED_TAG, WORLD, &send);
        MPI_Mprobe(MPI_ANY_SOURCE, SHARED_TAG, WORLD, &message, MPI_STATUS_IGNORE);
        MPI_Mrecv(&seen, 1, MPI_INT, &message, MPI_STATUS_IGNORE);
        MPI_Wait(&send, MPI_STATUS_IGNORE);
        times_seen[seen]++;
    }
    free(out);
    free(in);
    return NULL;
}

static void *wait_for(void *request) {
    MPI_Wait(request, MPI_STATUS_IGNORE);
    return NULL;
}

/* Nothing arrives from another process, so only the waking thread's own call can end the sleep. */
static void sleeper_is_woken_by_its_own_rank(int by_cancelling) {
    int value = 0;
    pthread_t sleeper;
    MPI_Request receive;
    MPI_Irecv(&value, 1, MPI_INT, 0, 0, MPI_COMM_SELF, &receive);
    MPI_Request same = receive;
    pthread_create(&sleeper, NULL, wait_for, &receive);
    sleep_ms(15);
    if (by_cancelling) MPI_Cancel(&same);
    else MPI_Ssend(&world_size, 1, MPI_INT, 0, 0, MPI_COMM_SELF);
    pthread_join(sleeper, NULL);
    CHECK_EQ(value, by_cancelling ? 0 : world_size);
}

int main(int argc, char **argv) {
    int provided;
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &provided);
    CHECK_EQ(provided, MPI_THREAD_MULTIPLE);
    pthread_t threads[THREADS];
    for (intptr_t t = 0; t < THREADS; t++) pthread_create(&threads[t], NULL, exchange, (void *)t);
    for (int t = 0; t < THREADS; t++) pthread_join(threads[t], NULL);
    for (int id = 0; id < COUNT_OF(times_seen); id++) CHECK_EQ(times_seen[id], 1);
    sleeper_is_woken_by_its_own_rank(0);
    sleeper_is_woken_by_its_own_rank(1);
    return MPI_Finalize();
}
