// Waits and tests: the comparisons, the sets, and that a sleeper wakes however its variable is written.
// cflags: -loshmem
// tags: once
#include "pes.h"

#define TYPED(N, T) \
    static void typed_##N(void) { \
        static T word = (T)-1; \
        const int is_below = (T)-1 < (T)1; \
        CHECK(shmem_##N##_test(&word, SHMEM_CMP_LT, 1) == is_below && shmem_test(&word, SHMEM_CMP_LE, 1) == is_below); \
        CHECK(shmem_test(&word, SHMEM_CMP_GT, 1) != is_below && shmem_test(&word, SHMEM_CMP_GE, 1) != is_below); \
        CHECK(shmem_test(&word, SHMEM_CMP_EQ, word) && !shmem_test(&word, SHMEM_CMP_NE, word)); \
        CHECK(shmem_test(&word, SHMEM_CMP_LE, word) && !shmem_test(&word, SHMEM_CMP_LT, word)); \
        CHECK(shmem_test(&word, SHMEM_CMP_GE, word) && !shmem_test(&word, SHMEM_CMP_GT, word)); \
        shmem_barrier_all(); \
        shmem_p(&word, 3, right); \
        shmem_##N##_wait_until(&word, SHMEM_CMP_EQ, 3); \
        CHECK_EQ(word, 3); \
    }
#define WAIT_TYPES(X) AMO_TYPES(X) X(short, short) X(ushort, unsigned short)
WAIT_TYPES(TYPED)

static void sets(void) {
    static int words[4] = {0, 5, 0, 7};
    const int values[4] = {0, 5, 1, 7}, odd_only[4] = {1, 0, 2, 0}, none[4] = {1, 1, 1, 1};
    size_t indices[4];
    CHECK(!shmem_test_all(words, 4, NULL, SHMEM_CMP_NE, 0) && shmem_test_all(words, 4, odd_only, SHMEM_CMP_NE, 0));
    CHECK_EQ(shmem_test_any(words, 4, NULL, SHMEM_CMP_GT, 7), SIZE_MAX);
    CHECK_EQ(shmem_test_any_vector(words, 4, NULL, SHMEM_CMP_NE, values), 2);
    CHECK_EQ(shmem_wait_until_some_vector(words, 4, indices, odd_only, SHMEM_CMP_EQ, values), 2);
    CHECK(indices[0] == 1 && indices[1] == 3);
    CHECK_EQ(shmem_wait_until_any(words, 4, none, SHMEM_CMP_EQ, 9), SIZE_MAX);
    CHECK_EQ(shmem_wait_until_some(words, 0, NULL, NULL, SHMEM_CMP_EQ, 9), 0);
    CHECK(shmem_test_all(words, 4, none, SHMEM_CMP_EQ, 9));
    int seen = 0;
    for (int turn = 0; turn < 20; turn++) seen |= 1 << shmem_wait_until_any(words, 4, NULL, SHMEM_CMP_NE, 0);
    CHECK_EQ(seen, 2 | 8);
    shmem_barrier_all();
    shmem_atomic_inc(&words[2], right);
    shmem_wait_until_all_vector(words, 4, NULL, SHMEM_CMP_EQ, values);
    CHECK_EQ(words[2], 1);
}

/* Nothing else happens until PE 1 answers. */
static void sleeper(void) {
    static long flag;
    for (long round = 1; round <= 3; round++) {
        long *there = shmem_ptr(&flag, 1);
        if (me == 1) shmem_long_wait(&flag, round - 1), shmem_p(&flag, flag, 0);
        if (me != 0) continue;
        sleep_ms(30);
        if (round == 1) shmem_atomic_inc(&flag, 1);
        else if (round == 2 || !there) shmem_p(&flag, round, 1);
        else *there = round;
        while (!shmem_test(&flag, SHMEM_CMP_EQ, round)) {}
    }
}

int main(void) {
    start();
#define RUN(N, T) typed_##N();
    WAIT_TYPES(RUN)
    sets();
    sleeper();
    return finish();
}
