/* The message rate of one rank's threads, each on a communicator of its own. */
#include "bench.h"

#include <pthread.h>
#include <sched.h>

enum { MOST_THREADS = 2, IN_FLIGHT = 32, BURSTS = 4000, APART = 512 };

static MPI_Comm comms[MOST_THREADS];
static int threads;

static void *send_bursts(void *argument) {
    long thread = (long)argument;
    MPI_Request requests[2 * IN_FLIGHT];
    for (int burst = 0; burst < BURSTS; burst++) {
        for (int i = 0; i < IN_FLIGHT; i++) MPI_Irecv(&incoming[thread * APART + i], 1, MPI_DOUBLE, rank, i, comms[thread], &requests[i]);
        for (int i = 0; i < IN_FLIGHT; i++) MPI_Isend(&outgoing[i], 1, MPI_DOUBLE, rank, i, comms[thread], &requests[IN_FLIGHT + i]);
        MPI_Waitall(2 * IN_FLIGHT, requests, MPI_STATUSES_IGNORE);
    }
    return NULL;
}

static void run_threads(void) {
    pthread_t others[MOST_THREADS];
    for (long thread = 1; thread < threads; thread++) CHECK(!pthread_create(&others[thread], NULL, send_bursts, (void *)thread));
    send_bursts(0);
    for (int thread = 1; thread < threads; thread++) CHECK(!pthread_join(others[thread], NULL));
}

static void verify_bursts(void) {
    for (int thread = 0; thread < threads; thread++)
        for (int i = 0; i < IN_FLIGHT; i++) CHECK(incoming[thread * APART + i] == content(rank, i));
}

void measure_thread_rates(void) {
    /* Launchers bind a lone rank to one core. */
    cpu_set_t all;
    memset(&all, 0xff, sizeof all), sched_setaffinity(0, sizeof all, &all);
    for (int thread = 0; thread < MOST_THREADS; thread++) MPI_Comm_dup(team, &comms[thread]);
    for (threads = 1; threads <= MOST_THREADS; threads++) {
        const char *name = threads == 1 ? "one_thread" : "two_threads";
        measure((Row){name, run_threads, verify_bursts, BURSTS * IN_FLIGHT * threads, MOST_THREADS * APART}, 8);
    }
    for (int thread = 0; thread < MOST_THREADS; thread++) MPI_Comm_free(&comms[thread]);
}
