/* Threads that have long waited in each kind of call stay asleep while another works, and each wakes for its own
 * message, whether the working thread is then inside MPI or not. */
// ranks: 2
// tags: once
// variant: STRIDE_SPIN_MICROSECONDS=0 STRIDE_EAGER_LIMIT=0
#include "check.h"

#include <pthread.h>
#include <sys/resource.h>

enum { THREADS = 20, TRIPS = 2000, WORK_TAG = 100, NEVER_TAG };
static long wakings[THREADS];

static void *await(void *argument) {
    int thread = (long)argument, other = !world_rank, got = -1, index;
    MPI_Request requests[2];
    MPI_Message message;
    struct rusage usage;
    switch (thread % 5) {
    case 0: MPI_Recv(&got, 1, MPI_INT, other, thread, MPI_COMM_WORLD, MPI_STATUS_IGNORE); break;
    case 1:
        MPI_Mprobe(MPI_ANY_SOURCE, thread, MPI_COMM_WORLD, &message, MPI_STATUS_IGNORE);
        MPI_Mrecv(&got, 1, MPI_INT, &message, MPI_STATUS_IGNORE);
        break;
    case 2:
        MPI_Recv_init(&got, 1, MPI_INT, other, thread, MPI_COMM_WORLD, requests);
        MPI_Start(requests), MPI_Wait(requests, MPI_STATUS_IGNORE), MPI_Request_free(requests);
        break;
    case 3:
        MPI_Irecv(NULL, 0, MPI_INT, other, NEVER_TAG, MPI_COMM_WORLD, &requests[0]);
        MPI_Irecv(&got, 1, MPI_INT, other, thread, MPI_COMM_WORLD, &requests[1]);
        MPI_Waitany(2, requests, &index, MPI_STATUS_IGNORE);
        MPI_Cancel(&requests[0]), MPI_Wait(&requests[0], MPI_STATUS_IGNORE);
        break;
    default:
        MPI_Isendrecv(NULL, 0, MPI_INT, MPI_PROC_NULL, 0, &got, 1, MPI_INT, other, thread, MPI_COMM_WORLD, requests);
        MPI_Wait(requests, MPI_STATUS_IGNORE);
    }
    CHECK_EQ(got, thread);
    getrusage(RUSAGE_THREAD, &usage);
    wakings[thread] = usage.ru_nvcsw;
    return NULL;
}

static void ping_pong(int trips) {
    for (int step = 0; step < 2 * trips; step++)
        if (step % 2 == world_rank) MPI_Send(NULL, 0, MPI_INT, !world_rank, WORK_TAG, MPI_COMM_WORLD);
        else MPI_Recv(NULL, 0, MPI_INT, !world_rank, WORK_TAG, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
}

int main(int argc, char **argv) {
    pthread_t threads[THREADS];
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &(int){0});
    double start = MPI_Wtime();
    for (long i = 0; i < THREADS; i++) CHECK(!pthread_create(&threads[i], NULL, await, (void *)i)), sleep_ms(2);
    ping_pong(TRIPS);
    long total = 0;
    for (int i = 0; i < THREADS; i++) {
        int thread = i * 7 % THREADS;
        if (i % 2) sleep_ms(2);
        MPI_Send(&thread, 1, MPI_INT, !world_rank, thread, MPI_COMM_WORLD);
        if (i % 4 < 2) ping_pong(10);
        CHECK(!pthread_join(threads[thread], NULL));
        total += wakings[thread];
    }
    /* The thread that keeps watch looks every millisecond, which adds up on an emulated machine. A message that woke
     * every thread would make the rest twice the bound. */
    CHECK_MSG(total - (MPI_Wtime() - start) * 1000 < THREADS * TRIPS / 2, "the threads went to sleep %ld times", total);
    return MPI_Finalize();
}
