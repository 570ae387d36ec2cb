// Atomics and locks: each operation's result, and that none is lost when all PEs contend.
// ranks: 1 4
// cflags: -loshmem
// tags: once
#include "pes.h"

/* The word in the middle is used, and those beside it must stay 0. */
#define TYPED(N, T) \
    static void typed_##N(void) { \
        static T words[3]; \
        T *word = words + 1, old; \
        shmem_##N##_atomic_set(word, (T)-2, right); \
        shmem_fence(); \
        CHECK(shmem_atomic_fetch_inc(word, right) == (T)-2); \
        shmem_atomic_add(SHMEM_CTX_DEFAULT, word, 5, right); \
        shmem_ctx_##N##_atomic_inc(SHMEM_CTX_DEFAULT, word, right); \
        shmem_fence(); \
        CHECK_EQ(shmem_##N##_atomic_compare_swap(word, 4, 9, right), 5); \
        CHECK_EQ(shmem_atomic_compare_swap(word, 5, 7, right), 5); \
        shmem_atomic_fetch_add_nbi(&old, word, 3, right); \
        shmem_quiet(); \
        CHECK_EQ(old, 7); \
        CHECK_EQ(shmem_atomic_swap(word, 1, right), 10); \
        CHECK_EQ(shmem_atomic_fetch((const T *)word, right), 1); \
        shmem_barrier_all(); \
        CHECK(words[0] == 0 && words[1] == 1 && words[2] == 0); \
    }
AMO_TYPES(TYPED)

static void others(void) {
    static uint32_t bits = 12;
    static float single = 1.5f;
    static double twice;
    static int old;
    CHECK_EQ(shmem_atomic_fetch_and(&bits, 10, right), 12);
    CHECK_EQ(shmem_atomic_fetch_or(&bits, 9, right), 8);
    shmem_uint32_atomic_xor(&bits, 3, right);
    CHECK(shmem_atomic_swap(&single, -0.25f, right) == 1.5f);
    shmem_double_set(&twice, 1e300, right);
    CHECK_EQ(shmem_fadd(&old, 2, right), 0);
    CHECK_EQ(shmem_int_cswap(&old, 2, -8, right), 2);
    shmem_barrier_all();
    CHECK(bits == 10 && single == -0.25f && twice == 1e300 && old == -8);
}

enum { ROUNDS = 200 };

static void contention(long *counter) {
    static long tickets, all_tickets;
    tickets = 0;
    for (int round = 0; round < ROUNDS; round++) tickets += shmem_atomic_fetch_add(counter, 1, 0);
    shmem_sum_reduce(SHMEM_TEAM_WORLD, &all_tickets, &tickets, 1);
    CHECK_EQ(all_tickets, ROUNDS * pes * (ROUNDS * pes - 1) / 2);
}

static void locking(long *lock, long *guarded) {
    for (int round = 0; round < ROUNDS / 4; round++) {
        if (round % 3) shmem_set_lock(lock);
        else while (shmem_test_lock(lock)) {}
        shmem_p(guarded, shmem_g(guarded, pes - 1) + 1, pes - 1);
        shmem_clear_lock(lock);
    }
    shmem_barrier_all();
    CHECK_EQ(shmem_g(guarded, pes - 1), ROUNDS / 4 * pes);
    CHECK_EQ(*lock, 0);
    shmem_barrier_all();
    if (me == 0) CHECK_EQ(shmem_test_lock(lock), 0);
    shmem_barrier_all();
    CHECK_EQ(shmem_test_lock(lock), 1);
    shmem_barrier_all();
    if (me == 0) shmem_clear_lock(lock);
}

int main(void) {
    start();
#define RUN(N, T) typed_##N();
    AMO_TYPES(RUN)
    others();
    static long global[3];
    long *places[] = {shmem_calloc(3, sizeof(long)), global};
    for (int i = 0; i < COUNT_OF(places); i++) {
        contention(places[i]);
        locking(places[i] + 1, places[i] + 2);
    }
    return finish();
}
