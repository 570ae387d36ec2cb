// Starting and ending, alone and beside MPI, and threads.
// ranks: 3
// cflags: -loshmem
// tags: once
// case: again
// env: SHMEM_INFO=1 SMA_SYMMETRIC_SIZE=2m SHMEM_DEBUG=1
// expect: ^OpenSHMEM 1.6, Stride MPI
// expect: ^  SHMEM_SYMMETRIC_SIZE .*: 2097152$
// expect: rank 2: symmetric heap: 2097152 bytes at
// case: mpi_outside
// case: mpi_inside
// case: mpi_overlapping
// case: start_pes
// case: threads
// case: global_exit 7
// exit: 7
// expect: last words
// case: global_exit 0
// expect: last words
// reject: mpirun|stride
#include "pes.h"

#include <pthread.h>

static int is_running(void) {
    int answer;
    shmem_query_initialized(&answer);
    return answer;
}

static void use_shmem(void) {
    static int global;
    int *block = shmem_calloc(1, sizeof *block), before = global;
    shmem_barrier_all();
    shmem_atomic_add(block, me + 1, right);
    shmem_atomic_inc(&global, right);
    shmem_barrier_all();
    CHECK(*block == left + 1 && global == before + 1);
}

static void use_mpi(void) {
    static int from;
    CHECK_EQ(world_size, pes);
    MPI_Sendrecv(&me, 1, MPI_INT, right, 0, &from, 1, MPI_INT, left, 0, MPI_COMM_WORLD, MPI_STATUS_IGNORE);
    CHECK_EQ(from, left);
}

static void again(void) {
    for (int round = 0; round < 2; round++) {
        int level, major, minor;
        char name[SHMEM_MAX_NAME_LEN];
        CHECK(!is_running());
        start();
        CHECK(shmem_init_thread(SHMEM_THREAD_SERIALIZED, &level) == 0 && level == SHMEM_THREAD_SERIALIZED);
        shmem_finalize();
        shmem_query_thread(&level), shmem_info_get_version(&major, &minor), shmem_info_get_name(name);
        CHECK(is_running() && level == SHMEM_THREAD_SERIALIZED && major == 1 && minor == 6);
        CHECK_STR(name, "Stride MPI");
        use_shmem();
        shmem_finalize();
    }
}

enum { THREADS = 3, ROUNDS = 100 };
static long counter, turns[THREADS], work[THREADS][SHMEM_SYNC_SIZE], sums[THREADS], partial[THREADS][SHMEM_REDUCE_MIN_WRKDATA_SIZE];

static void *work_in_thread(void *argument) {
    long own = (long)argument;
    shmem_ctx_t ctx;
    CHECK_EQ(shmem_ctx_create(SHMEM_CTX_PRIVATE, &ctx), 0);
    for (int round = 0; round < ROUNDS; round++) shmem_atomic_inc(ctx, &counter, right);
    shmem_ctx_destroy(ctx);
    shmem_p(&turns[(own + 1) % THREADS], (own + 1) % THREADS + 1, right);
    shmem_wait_until(&turns[own], SHMEM_CMP_NE, 0);
    shmem_long_sum_to_all(&sums[own], &turns[own], 1, 0, 0, pes, partial[own], work[own]);
    CHECK_EQ(sums[own], (own + 1) * pes);
    return NULL;
}

static void threads(void) {
    int level;
    pthread_t ids[THREADS];
    CHECK(shmem_init_thread(SHMEM_THREAD_MULTIPLE, &level) == 0 && level == SHMEM_THREAD_MULTIPLE);
    find_place();
    /* A lower level for MPI must not take the lock away. */
    MPI_Init(NULL, NULL);
    for (long i = 0; i < THREADS; i++) CHECK(!pthread_create(&ids[i], NULL, work_in_thread, (void *)i));
    for (int i = 0; i < THREADS; i++) pthread_join(ids[i], NULL);
    shmem_barrier_all();
    CHECK_EQ(counter, THREADS * ROUNDS);
    MPI_Finalize(), shmem_finalize();
}

int main(int argc, char **argv) {
#define IS(name) (argc > 1 && !strcmp(argv[1], name))
    if (IS("again")) again();
    if (IS("threads")) threads();
    if (IS("mpi_outside")) MPI_Init(NULL, NULL), start(), use_shmem(), use_mpi(), finish(), use_mpi(), MPI_Finalize();
    if (IS("mpi_inside")) start(), MPI_Init(NULL, NULL), use_mpi(), use_shmem(), MPI_Finalize(), use_shmem(), finish();
    if (IS("mpi_overlapping")) start(), MPI_Init(NULL, NULL), use_shmem(), finish(), use_mpi(), MPI_Finalize();
    if (IS("start_pes")) start_pes(0), start_pes(0), find_place(), CHECK(_my_pe() == me && _num_pes() == pes), use_shmem();
    if (IS("global_exit")) {
        start();
        if (me == 1) printf("last words"), shmem_global_exit(atoi(argv[2]));
        shmem_barrier_all();
        FAIL("the barrier ended");
    }
    CHECK(pes > 0);
    return 0;
}
