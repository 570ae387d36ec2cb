// Collectives and scans, on teams and on active sets.
// ranks: 1 5
// cflags: -loshmem
// tags: once
#include "pes.h"

#include <complex.h>

enum { MOST = 3000, MOST_PES = 8 };
static long source[2 * MOST * MOST_PES], dest[3 * MOST * MOST_PES + 1], work[SHMEM_SYNC_SIZE], partial[MOST];

#define TYPED(N, T) \
    static void typed_##N(void) { \
        static T in[2], out[3]; \
        in[0] = me + 1, in[1] = me ? 1 : -2; \
        shmem_##N##_sum_reduce(SHMEM_TEAM_WORLD, out, in, 1); \
        shmem_prod_reduce(SHMEM_TEAM_WORLD, out + 1, in + 1, 1); \
        CHECK(out[0] == (T)(pes * (pes + 1) / 2) && out[1] == (T)-2 && out[2] == 0); \
        shmem_max_reduce(SHMEM_TEAM_WORLD, out, in, 2); \
        CHECK(out[0] == (T)pes && out[1] == (pes == 1 || (T)-2 > 1 ? (T)-2 : 1)); \
        shmem_min_reduce(SHMEM_TEAM_WORLD, out, in, 1); \
        CHECK(out[0] == 1); \
        shmem_sum_inscan(SHMEM_TEAM_WORLD, out, in, 1); \
        shmem_##N##_sum_exscan(SHMEM_TEAM_WORLD, in, in, 1); \
        CHECK(out[0] == (T)((me + 1) * (me + 2) / 2) && in[0] == (T)(me * (me + 1) / 2)); \
        shmem_broadcast(SHMEM_TEAM_WORLD, out, in, 2, 0); \
        CHECK(out[0] == 0 && out[1] == (T)-2 && out[2] == 0); \
    }
RMA_TYPES(TYPED)

static void other_reductions(void) {
    static uint8_t bits[3];
    static double complex twice;
    static float complex single;
    bits[0] = ~(1 << me), bits[1] = 1 << me | 1, bits[2] = 3;
    shmem_and_reduce(SHMEM_TEAM_WORLD, bits, bits, 1);
    shmem_or_reduce(SHMEM_TEAM_WORLD, bits + 1, bits + 1, 1);
    shmem_xor_reduce(SHMEM_TEAM_WORLD, bits + 2, bits + 2, 1);
    CHECK(bits[0] == (uint8_t)(255 << pes) && bits[1] == (1 << pes) - 1 && bits[2] == pes % 2 * 3);
    twice = I, single = 1 + 2 * I;
    shmem_prod_reduce(SHMEM_TEAM_WORLD, &twice, &twice, 1);
    shmem_sum_reduce(SHMEM_TEAM_WORLD, &single, &single, 1);
    CHECK(twice == ((double complex[]){1, I, -1, -I})[pes % 4] && single == pes + 2 * pes * I);
}

static long value(int pe, long index) { return 1000000L * pe + index; }

static void prepare(int own) {
    for (int i = 0; i < COUNT_OF(source); i++) source[i] = value(own, i);
    memset(dest, -1, sizeof dest);
}

/* The even PEs, as a team or, with an invalid one, as an active set. */
static void moves(shmem_team_t team, int count) {
    const int own = me / 2, size = (pes + 1) / 2, root = size - 1;
#define EITHER(name, ...) (prepare(own), team ? (void)shmem_##name(team, __VA_ARGS__) : shmem_##name##64(__VA_ARGS__, 0, 1, size, work))
    EITHER(broadcast, dest, source, count, root);
    for (int i = 0; i <= count; i++) CHECK_EQ(dest[i], i == count || (!team && own == root) ? -1 : value(root, i));
    EITHER(fcollect, dest, source, count);
    for (int i = 0; i < count * size; i++) CHECK_EQ(dest[i], value(i / count, i % count));
    EITHER(collect, dest, source, count * own / size);
    long *next = dest;
    for (int pe = 0; pe < size; pe++)
        for (int i = 0; i < count * pe / size; i++) CHECK_EQ(*next++, value(pe, i));
    CHECK_EQ(*next, -1);
    EITHER(alltoall, dest, source, count);
    for (int i = 0; i < count * size; i++) CHECK_EQ(dest[i], value(i / count, own * count + i % count));
    EITHER(alltoalls, dest, source, 3, 2, count);
    for (int i = 0; i < 3 * count * size; i++) CHECK_EQ(dest[i], i % 3 ? -1 : value(i / 3 / count, 2 * (own * count + i / 3 % count)));
    shmem_long_max_to_all(dest, source, count, 0, 1, size, partial, work);
    for (int i = 0; i < count; i++) CHECK_EQ(dest[i], value(root, i));
}

static void barrier_of_odd_pes(void) {
    static int from = -1;
    int size = pes / 2;
    shmem_p(&from, me, 1 + (me / 2 + 1) % size * 2);
    shmem_barrier(1, 1, size, work);
    CHECK_EQ(from, 1 + (me / 2 + size - 1) % size * 2);
    shmem_sync(1, 1, size, work);
}

int main(void) {
    start();
    CHECK(pes <= MOST_PES);
#define RUN(N, T) typed_##N();
    RMA_TYPES(RUN)
    other_reductions();
    shmem_team_t even;
    shmem_team_split_strided(SHMEM_TEAM_WORLD, 0, 2, (pes + 1) / 2, NULL, 0, &even);
    const int counts[] = {0, 1, 7, MOST};
    for (int i = 0; i < COUNT_OF(counts) && even; i++) moves(even, counts[i]), moves(SHMEM_TEAM_INVALID, counts[i]);
    if (!even) barrier_of_odd_pes();
    for (int i = 0; i < SHMEM_SYNC_SIZE; i++) CHECK_EQ(work[i], SHMEM_SYNC_VALUE);
    return finish();
}
