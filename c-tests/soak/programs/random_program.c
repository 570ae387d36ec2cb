/* random_program SEED STEPS LONG_DELAYS: a valid MPI program made from the seed, which checks all that it moves. */
#include "collectives.h"
#include "windows.h"

#include <pthread.h>

enum { COMMS = 4, MOST_THREADS = 3, STEPS_PER_THREAD = 5 };

static Step step_on(MPI_Comm comm, uint64_t seed, int number) {
    Step step = {.comm = comm, .number = number, .shared = {seed}, .sluggard = -1};
    MPI_Comm_rank(comm, &step.rank), MPI_Comm_size(comm, &step.size);
    step.own.state = random_next(&step.shared) * (2 * world_rank + 1);
    return step;
}

static void communicate(Step *step) {
    static void (*const kinds[])(Step *) = {blocking_messages, nonblocking_messages, nonblocking_messages, flood, stream,
                                            partitioned, barrier, broadcast, exchange, exchange, neighbourhood,
                                            reduction, reduction, one_sided, one_sided};
    kinds[draw(&step->shared, 0, COUNT_OF(kinds) - 1)](step);
}

static void *run_thread(void *argument) {
    Step *step = argument;
    for (int i = 0; i < STEPS_PER_THREAD; i++, step->number++) (i % 2 ? stream : communicate)(step);
    MPI_Comm_free(&step->comm);
    return NULL;
}

/* Threads have no long delays: one that sleeps outside MPI while all others wait is rightly reported. */
static void with_threads(Step *step) {
    int count = draw(&step->shared, 2, MOST_THREADS);
    Step steps[MOST_THREADS];
    pthread_t threads[MOST_THREADS];
    for (int i = 0; i < count; i++) {
        MPI_Comm comm;
        MPI_Comm_dup(step->comm, &comm);
        steps[i] = step_on(comm, random_next(&step->shared), 0);
        CHECK(pthread_create(&threads[i], NULL, run_thread, &steps[i]) == 0);
    }
    for (int i = 0; i < count; i++) pthread_join(threads[i], NULL);
}

/* Two halves of the communicator, joined again through an inter-communicator. */
static MPI_Comm rejoined(Step *step) {
    int is_upper = step->rank >= step->size / 2;
    MPI_Comm half, inter, merged;
    MPI_Comm_split(step->comm, is_upper, 0, &half);
    MPI_Intercomm_create(half, 0, step->comm, is_upper ? 0 : step->size / 2, step->number * MOST_MESSAGES, &inter);
    MPI_Intercomm_merge(inter, !is_upper, &merged);
    MPI_Comm_free(&half), MPI_Comm_free(&inter);
    return merged;
}

static MPI_Comm derived(Step *step) {
    MPI_Comm comm;
    MPI_Request request;
    int way = draw(&step->shared, step->size < 2, 5), colors = draw(&step->shared, 1, 3);
    delay(step);
    if (way == 0) comm = rejoined(step);
    if (way == 1) MPI_Comm_dup(step->comm, &comm);
    if (way == 2) MPI_Comm_idup(step->comm, &comm, &request), await_collective(step, &request);
    if (way == 3) MPI_Comm_split_type(step->comm, MPI_COMM_TYPE_SHARED, -step->rank, MPI_INFO_NULL, &comm);
    if (way > 3) MPI_Comm_split(step->comm, draw(&step->own, 1, colors), draw(&step->own, 0, 99), &comm);
    return comm;
}

int main(int argc, char **argv) {
    CHECK(argc == 4);
    Random random = {strtoull(argv[1], NULL, 10)};
    int steps = atoi(argv[2]), long_delays = atoi(argv[3]), is_threaded = one_in(&random, 2), provided;
    MPI_Init_thread(&argc, &argv, is_threaded ? MPI_THREAD_MULTIPLE : MPI_THREAD_SINGLE, &provided);
    if (world_rank == 0) puts("started");
    int room = 128 << 20;
    void *attached = allocate(room);
    MPI_Buffer_attach(attached, room);
    MPI_Comm comms[COMMS] = {MPI_COMM_WORLD};
    for (int i = 1; i < COMMS; i++) MPI_Comm_dup(MPI_COMM_WORLD, &comms[i]);
    for (int number = 0; number < steps; number++) {
        MPI_Comm comm = comms[draw(&random, 0, COMMS - 1)];
        Step step = step_on(comm, random_next(&random), number);
        int what = draw(&random, 0, 11), replaced = draw(&random, 1, COMMS - 1);
        if (draw(&random, 1, steps) <= long_delays) step.sluggard = draw(&step.shared, 0, step.size - 1);
        if (what < 2) {
            MPI_Comm made = derived(&step);
            MPI_Comm_free(&comms[replaced]);
            comms[replaced] = made;
        } else {
            (what == 2 && is_threaded ? with_threads : communicate)(&step);
        }
    }
    for (int i = 1; i < COMMS; i++) MPI_Comm_free(&comms[i]);
    MPI_Buffer_detach(&attached, &room);
    free(attached);
    return MPI_Finalize();
}
