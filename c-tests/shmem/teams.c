// Teams, contexts and sessions.
// ranks: 1 5
// cflags: -loshmem
// tags: once
#include "pes.h"

/* The team has these PEs of the world, and a context on it numbers them its way. */
static void check_team(shmem_team_t team, int first, int stride, int size) {
    static int from;
    int own = shmem_team_my_pe(team), next = (own + 1) % size;
    CHECK(shmem_team_n_pes(team) == size && first + own * stride == me);
    for (int pe = 0; pe < size; pe++) {
        CHECK_EQ(shmem_team_translate_pe(team, pe, SHMEM_TEAM_WORLD), first + pe * stride);
        CHECK_EQ(shmem_team_translate_pe(SHMEM_TEAM_WORLD, first + pe * stride, team), pe);
        CHECK(shmem_team_ptr(team, &from, pe) == shmem_ptr(&from, first + pe * stride));
    }
    CHECK(shmem_team_translate_pe(team, size, team) == -1 && !shmem_team_ptr(team, &from, size));
    shmem_ctx_t ctx;
    shmem_team_t found;
    CHECK_EQ(shmem_team_create_ctx(team, SHMEM_CTX_PRIVATE, &ctx), 0);
    CHECK(shmem_ctx_get_team(ctx, &found) == 0 && found == team);
    from = -1;
    shmem_sync(team);
    shmem_ctx_session_start(ctx, SHMEM_CTX_SESSION_BATCH, &(shmem_ctx_session_config_t){1}, SHMEM_CTX_SESSION_TOTAL_OPS);
    shmem_p(ctx, &from, me, next);
    shmem_ctx_session_stop(ctx);
    shmem_ctx_destroy(ctx);
    shmem_team_sync(team);
    CHECK_EQ(from, first + (own + size - 1) % size * stride);
    shmem_team_destroy(team);
}

static void strided(int first, int stride, int size) {
    shmem_team_t team;
    shmem_team_config_t config = {3};
    CHECK_EQ(shmem_team_split_strided(SHMEM_TEAM_WORLD, first, stride, size, &config, SHMEM_TEAM_NUM_CONTEXTS, &team), 0);
    int is_member = 0;
    for (int pe = 0; pe < size; pe++) is_member |= first + pe * stride == me;
    CHECK_EQ(team != SHMEM_TEAM_INVALID, is_member);
    config.num_contexts = 0;
    CHECK_EQ(shmem_team_get_config(team, SHMEM_TEAM_NUM_CONTEXTS, &config) == 0, is_member);
    CHECK_EQ(config.num_contexts, 3 * is_member);
    if (is_member) check_team(team, first, stride, size);
}

static void grid(int xrange) {
    shmem_team_t row, column;
    CHECK_EQ(shmem_team_split_2d(SHMEM_TEAM_WORLD, xrange, NULL, 0, &row, NULL, 0, &column), 0);
    int x = me % xrange, first = me - x;
    check_team(row, first, 1, pes - first < xrange ? pes - first : xrange);
    check_team(column, x, xrange, (pes - x + xrange - 1) / xrange);
}

static void refusals(void) {
    const int triplets[][3] = {{0, 1, pes + 1}, {-1, 1, 1}, {0, 1, 0}, {0, 0, 2}, {0, -1, 2}};
    shmem_team_t team, other;
    shmem_ctx_t ctx = SHMEM_CTX_DEFAULT;
    for (int i = 0; i < COUNT_OF(triplets); i++) {
        team = SHMEM_TEAM_WORLD;
        CHECK(shmem_team_split_strided(team, triplets[i][0], triplets[i][1], triplets[i][2], NULL, 0, &team));
        CHECK(team == SHMEM_TEAM_INVALID);
    }
    CHECK(shmem_team_split_2d(SHMEM_TEAM_WORLD, 0, NULL, 0, &team, NULL, 0, &other) && !team && !other);
    CHECK(shmem_team_split_strided(SHMEM_TEAM_INVALID, 0, 1, 1, NULL, 0, &team) && !team);
    CHECK(shmem_team_my_pe(team) == -1 && shmem_team_n_pes(team) == -1);
    CHECK_EQ(shmem_team_translate_pe(SHMEM_TEAM_WORLD, 0, team), -1);
    CHECK(shmem_team_create_ctx(team, 0, &ctx) && ctx == SHMEM_CTX_INVALID);
    CHECK(shmem_ctx_create(1 << 20, &ctx) && shmem_ctx_get_team(ctx, &other) && !other);
    shmem_team_destroy(team), shmem_ctx_destroy(ctx), shmem_ctx_quiet(ctx), shmem_ctx_fence(ctx);
}

static void many_contexts(void) {
    enum { COUNT = 1100 };
    static shmem_ctx_t contexts[COUNT];
    static long sum;
    for (int i = 0; i < COUNT; i++) CHECK_EQ(shmem_ctx_create(0, &contexts[i]), 0);
    for (int i = 0; i < COUNT; i++) shmem_atomic_inc(contexts[i], &sum, right);
    for (int i = 0; i < COUNT; i++) shmem_ctx_destroy(contexts[i]);
    shmem_sync_all();
    CHECK_EQ(sum, COUNT);
}

int main(void) {
    start();
    strided(0, 1, pes);
    strided(pes - 1, -2, (pes + 1) / 2);
    strided(pes / 2, 0, 1);
    for (int xrange = 1; xrange <= pes + 1; xrange++) grid(xrange);
    refusals();
    many_contexts();
    for (int pe = 0; pe < pes; pe++)
        CHECK_EQ(shmem_team_translate_pe(SHMEM_TEAM_WORLD, pe, SHMEM_TEAM_SHARED) >= 0, shmem_ptr(&me, pe) != NULL);
    shmem_team_sync(SHMEM_TEAM_SHARED);
    return finish();
}
