/* OpenSHMEM's rows, in the calls of version 1.4, which Open MPI has too. PE 0 accesses PE 1. */
#include "../bench.h"

#include <shmem.h>

enum { BATCH = 64, STRIDE = 2, HEAP_BYTES = 4 * MIB };
static long counter, rounds, work[2][SHMEM_REDUCE_SYNC_SIZE];
static double *symmetric, *result, *partial;
static long *words;

static void put(void) {
    for (int i = 0; i < BATCH && rank == 0; i++) shmem_putmem(result, outgoing, bytes, 1), shmem_quiet();
}

static void get(void) {
    for (int i = 0; i < BATCH && rank == 0; i++) shmem_getmem(incoming, symmetric, bytes, 1);
}

static void iput(void) {
    if (rank == 0) shmem_double_iput(result, outgoing, STRIDE, STRIDE, bytes / 8, 1), shmem_quiet();
}

static void iget(void) {
    if (rank == 0) shmem_double_iget(incoming, symmetric, STRIDE, STRIDE, bytes / 8, 1);
}

static void ping_pong(void) {
    rounds++;
    if (rank == 0) shmem_long_p(&words[0], rounds, 1);
    shmem_long_wait_until(&words[0], SHMEM_CMP_EQ, rounds);
    if (rank == 1) shmem_long_p(&words[0], rounds, 0);
}

static void fetch_add(void) {
    for (int i = 0; i < BATCH && rank == 0; i++) CHECK_EQ(shmem_long_atomic_fetch_add(&words[8], 1, 1), counter++);
}

static void compare_swap(void) {
    for (int i = 0; i < BATCH && rank == 0; i++, counter++)
        CHECK_EQ(shmem_long_atomic_compare_swap(&words[8], counter, counter + 1, 1), counter);
}

/* Two calls in a row need two work arrays. */
static void sum(void) {
    for (int turn = 0; turn < 2; turn++)
        shmem_double_sum_to_all(result, symmetric, bytes / 8, 0, 0, ranks, partial + turn * HEAP_BYTES / 16, work[turn]);
}

static void verify_put(void) {
    shmem_barrier_all();
    for (long i = 0; i < bytes / 8 && rank == 1; i++) CHECK(result[i] == content(0, i));
}

static void verify_get(void) {
    if (rank == 0) verify_from(1);
}

static void verify_strided(const double *data, int source) {
    for (long i = 0; i < bytes / 8 * STRIDE && rank != source; i++) CHECK(data[i] == (i % STRIDE ? 0 : content(source, i)));
}

static void verify_iput(void) { shmem_barrier_all(), verify_strided(result, 0); }
static void verify_iget(void) { verify_strided(incoming, 1); }

static void verify_sum(void) {
    for (long i = 0; i < bytes / 8; i++) CHECK(result[i] == content(0, i) + content(1, i));
}

static void measure_afresh(Row row, int payload) {
    memset(result, 0, HEAP_BYTES);
    shmem_barrier_all();
    measure(row, payload);
}

void measure_shmem(void) {
    for (int i = 0; i < SHMEM_REDUCE_SYNC_SIZE; i++) work[0][i] = work[1][i] = SHMEM_SYNC_VALUE;
    shmem_init();
    symmetric = shmem_malloc(HEAP_BYTES), result = shmem_malloc(HEAP_BYTES), partial = shmem_malloc(HEAP_BYTES);
    words = shmem_calloc(16, sizeof *words);
    for (long i = 0; i < HEAP_BYTES / 8; i++) symmetric[i] = content(rank, i);
    const int payloads[] = {8, 4 * KIB, MIB};
    for (int p = 0; p < COUNT_OF(payloads); p++) {
        measure_afresh((Row){"put", put, verify_put, BATCH, 1}, payloads[p]);
        measure_afresh((Row){"get", get, verify_get, BATCH, 1}, payloads[p]);
        measure_afresh((Row){"sum", sum, verify_sum, 2, 1}, payloads[p]);
    }
    measure((Row){"put_and_wait", ping_pong, NULL, 2, 1}, 8);
    measure((Row){"fetch_add", fetch_add, NULL, BATCH, 1}, 8);
    measure((Row){"compare_swap", compare_swap, NULL, BATCH, 1}, 8);
    measure((Row){"barrier", shmem_barrier_all, NULL, 1, 1}, 0);
    measure_afresh((Row){"strided_put", iput, verify_iput, 1, STRIDE}, 256 * KIB);
    measure_afresh((Row){"strided_get", iget, verify_iget, 1, STRIDE}, 256 * KIB);
    shmem_finalize();
    /* Open MPI ends MPI with it. */
    int is_over;
    MPI_Finalized(&is_over);
    if (is_over) exit(0);
}
