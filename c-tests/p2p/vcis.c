/* Threads on communicators of their own stream messages side by side. Short standard ones take the rings of VCIs and
 * all others the connection, yet each communicator's arrive in order, however they are received. */
// ranks: 1 2 3
// tags: erroneous
// variant: STRIDE_SPIN_MICROSECONDS=0
// variant: STRIDE_UNEXPECTED_LIMIT=0
#include "messages.h"

#include <pthread.h>

enum { THREADS = 4, ROUNDS = 150, WINDOW = 40, LONGEST = 20000 };

typedef struct {
    MPI_Comm comm;
    int thread;
} Stream;

/* Most rounds are all short, so that the rings have long runs. */
static int length_of(Random *random, int round) {
    return random_in(random, 0, round % 5 || random_in(random, 0, 3) ? 60 : round % 10 ? 4200 : LONGEST);
}

static void receive_window(MPI_Comm comm, int way, char (*in)[LONGEST], MPI_Request *requests, MPI_Status *statuses) {
    int is_done = 0;
    if (way == 0) MPI_Waitall(WINDOW, requests, statuses);
    while (way == 1 && !is_done) MPI_Testall(WINDOW, requests, &is_done, statuses);
    for (int i = 0; i < WINDOW; i++) {
        if (way == 2) MPI_Wait(&requests[WINDOW - 1 - i], &statuses[WINDOW - 1 - i]);
        if (way == 4) MPI_Probe(MPI_ANY_SOURCE, MPI_ANY_TAG, comm, &statuses[i]), CHECK_EQ(statuses[i].MPI_TAG, i);
        if (way >= 3) MPI_Recv(in[i], LONGEST, MPI_BYTE, previous_rank(), i % 2 ? i : MPI_ANY_TAG, comm, &statuses[i]);
    }
}

static void *stream(void *argument) {
    const Stream *own = argument;
    Random lengths = {own->thread}, ways = {own->thread * 100 + world_rank};
    char(*out)[LONGEST] = allocate(2 * WINDOW * LONGEST), (*in)[LONGEST] = out + WINDOW;
    for (int round = 0; round < ROUNDS; round++) {
        MPI_Request sends[WINDOW], receives[WINDOW];
        MPI_Status statuses[WINDOW];
        int bytes[WINDOW], way = random_in(&ways, 0, 4), first = (own->thread * ROUNDS + round) * WINDOW;
        for (int i = 0; way < 3 && i < WINDOW; i++)
            MPI_Irecv(in[i], LONGEST, MPI_BYTE, previous_rank(), round % 7 ? i : MPI_ANY_TAG, own->comm, &receives[i]);
        for (int i = 0; i < WINDOW; i++) {
            fill_pattern(out[i], bytes[i] = length_of(&lengths, round), first + i);
            int is_synchronous = round % 4 == 0 && !random_in(&ways, 0, 19);
            (is_synchronous ? MPI_Issend : MPI_Isend)(out[i], bytes[i], MPI_BYTE, next_rank(), i, own->comm, &sends[i]);
        }
        receive_window(own->comm, way, in, receives, statuses);
        MPI_Waitall(WINDOW, sends, MPI_STATUSES_IGNORE);
        for (int i = 0; i < WINDOW; i++) {
            check_status(&statuses[i], previous_rank(), i, bytes[i]);
            CHECK_PATTERN(in[i], bytes[i], first + i);
        }
        /* The engine's tables grow and shrink under the other threads. */
        if (round % 25 == 0) {
            MPI_Comm copy;
            MPI_Comm_dup(own->comm, &copy), MPI_Comm_free(&copy);
        }
    }
    free(out);
    return NULL;
}

/* These go through a ring by now, and only the engine can end them. */
static void unusual_receives(MPI_Comm comm) {
    int values[2] = {1, 2}, got = 0, freed = 0;
    MPI_Request request;
    MPI_Comm_set_errhandler(comm, MPI_ERRORS_RETURN);
    MPI_Irecv(&got, 1, MPI_INT, previous_rank(), 0, comm, &request);
    MPI_Send(values, 2, MPI_INT, next_rank(), 0, comm);
    CHECK_CLASS(MPI_Wait(&request, MPI_STATUS_IGNORE), MPI_ERR_TRUNCATE);
    CHECK_EQ(got, 1);

    MPI_Irecv(&freed, 1, MPI_INT, previous_rank(), 1, comm, &request), MPI_Request_free(&request);
    MPI_Irecv(&got, 1, MPI_INT, previous_rank(), 1, comm, &request);
    for (int i = 0; i < 2; i++) MPI_Send(&values[i], 1, MPI_INT, next_rank(), 1, comm);
    MPI_Comm_free(&comm);
    MPI_Wait(&request, MPI_STATUS_IGNORE);
    CHECK_EQ(freed, 1), CHECK_EQ(got, 2);
}

int main(int argc, char **argv) {
    MPI_Init_thread(&argc, &argv, MPI_THREAD_MULTIPLE, &(int){0});
    /* The first and the last share a VCI. */
    MPI_Comm comms[9];
    for (int i = 0; i < COUNT_OF(comms); i++) MPI_Comm_dup(WORLD, &comms[i]);
    Stream streams[THREADS] = {{comms[0], 0}, {comms[1], 1}, {comms[2], 2}, {comms[8], 3}};
    pthread_t threads[THREADS];
    for (int t = 1; t < THREADS; t++) CHECK(!pthread_create(&threads[t], NULL, stream, &streams[t]));
    stream(&streams[0]);
    for (int t = 1; t < THREADS; t++) pthread_join(threads[t], NULL);
    unusual_receives(comms[0]);
    for (int i = 1; i < COUNT_OF(comms); i++) MPI_Comm_free(&comms[i]);
    return MPI_Finalize();
}
