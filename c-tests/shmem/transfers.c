// Put and get in every form, on the heap and on global variables.
// ranks: 1 3
// cflags: -loshmem
// tags: once
#include "pes.h"

enum { LONGEST = 1 << 19 };
static _Alignas(16) char global[LONGEST];
static uint64_t arrived;

#define TYPED(N, T) \
    static void typed_##N(T *shared) { \
        T mine[4] = {me + 1, me + 2, me + 3, me + 4}, got[4] = {0}; \
        memset(shared, 0, 12 * sizeof *shared); \
        shmem_barrier_all(); \
        shmem_##N##_p(shared, mine[3], right); \
        shmem_ctx_##N##_put(SHMEM_CTX_DEFAULT, shared + 1, mine, 2, right); \
        shmem_put_nbi(shared + 3, mine + 2, 1, right); \
        shmem_iput(SHMEM_CTX_DEFAULT, shared + 4, mine, 2, 3, 2, right); \
        shmem_##N##_ibput(shared + 7, mine, 3, 2, 2, 2, right); \
        shmem_barrier_all(); \
        const int wanted[12] = {4, 1, 2, 3, 1, 0, 4, 1, 2, 0, 3, 4}; \
        for (int i = 0; i < 12; i++) CHECK_EQ(shared[i], wanted[i] ? left + wanted[i] : 0); \
        CHECK_EQ(shmem_g((const T *)shared, right), me + 4); \
        shmem_##N##_iget(got, shared, 3, 2, 2, right); \
        shmem_get_nbi(got + 1, shared + 3, 2, right); \
        shmem_quiet(); \
        CHECK(got[0] == mine[3] && got[1] == mine[2] && got[2] == mine[0] && got[3] == mine[1]); \
        shmem_ibget(got, shared + 7, 2, 3, 2, 2, right); \
        for (int i = 0; i < 4; i++) CHECK(got[i] == mine[i]); \
        shmem_barrier_all(); \
    }
RMA_TYPES(TYPED)

static void lengths(char *shared) {
    char *mine = allocate(LONGEST);
    void (*const puts[])(void *, const void *, size_t, int) = {shmem_put8, shmem_put16, shmem_put32, shmem_put64, shmem_put128};
    for (size_t count = 0, turn = 0; 16 * count < LONGEST; count = 3 * count + 1, turn++) {
        size_t bytes = count << turn % 5;
        shared[bytes] = 77;
        shmem_barrier_all();
        fill_pattern(mine, bytes, me);
        puts[turn % 5](shared, mine, count, right);
        memset(mine, 0, bytes);
        shmem_pe_quiet(&right, 1);
        shmem_sync_all();
        CHECK_PATTERN(shared, bytes, left);
        CHECK_EQ(shared[bytes], 77);
        shmem_getmem(mine, shared, bytes, right);
        CHECK_PATTERN(mine, bytes, me);
        shmem_barrier_all();
    }
    shmem_putmem(NULL, NULL, 0, right);
    shmem_iget64(NULL, NULL, 1, 1, 0, right);
    free(mine);
}

/* A strided transfer touches no gap, whichever way its strides run. */
static void strides(long *shared) {
    enum { COUNT = 5000 };
    long *mine = allocate(3 * COUNT * sizeof *mine);
    for (int stride = -11; stride <= 11; stride += 2) {
        long span = COUNT * labs(stride), *first = stride < 0 ? shared + span + stride : shared;
        for (long i = 0; i < span; i++) shared[i] = -1;
        for (long i = 0; i < 3 * COUNT; i++) mine[i] = i + me;
        shmem_barrier_all();
        shmem_long_iput(first, mine, stride, 3, COUNT, right);
        shmem_barrier_all();
        for (long i = 0; i < span; i++) CHECK_EQ(shared[i], i % stride ? -1 : (shared + i - first) / stride * 3 + left);
        shmem_iget64(mine + 1, first, 3, stride, COUNT, right);
        for (long i = 0; i < 3 * COUNT; i++) CHECK_EQ(mine[i], i + me - (i % 3 == 1));
        shmem_barrier_all();
    }
    free(mine);
}

/* A signal, or a flag behind a fence, never overtakes its data. */
static void ordering(char *shared) {
    char *mine = allocate(LONGEST);
    for (uint64_t round = 1; round <= 12; round++) {
        size_t bytes = LONGEST >> round;
        fill_pattern(mine, bytes, round);
        if (round % 3 == 0) shmem_putmem_signal(shared, mine, bytes, &arrived, round, SHMEM_SIGNAL_SET, right);
        if (round % 3 == 1) shmem_put_signal_nbi(shared, mine, bytes, &arrived, 1, SHMEM_SIGNAL_ADD, right);
        if (round % 3 == 2) shmem_putmem_nbi(shared, mine, bytes, right), shmem_fence(), shmem_signal_add(&arrived, 1, right);
        CHECK_EQ(shmem_signal_wait_until(&arrived, SHMEM_CMP_GT, round - 1), round);
        CHECK_PATTERN(shared, bytes, round);
        shmem_barrier_all();
    }
    shmem_signal_set(SHMEM_CTX_DEFAULT, &arrived, 0, right);
    shmem_barrier_all();
    CHECK_EQ(shmem_signal_fetch(&arrived), 0);
    shmem_barrier_all();
    free(mine);
}

int main(void) {
    start();
    /* The heap's second block lies across the end of its first window. */
    void *places[] = {shmem_malloc(3 * LONGEST / 2), shmem_malloc(LONGEST), global};
    for (int i = 0; i < COUNT_OF(places); i++) {
#define RUN(N, T) typed_##N(places[i]);
        RMA_TYPES(RUN)
        lengths(places[i]);
        strides(places[i]);
        ordering(places[i]);
    }
    return finish();
}
