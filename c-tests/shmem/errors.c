// A mistake ends the job with a message that names the routine and the cause.
// cflags: -loshmem
// env: SHMEM_SYMMETRIC_SIZE=64k
// tags: once erroneous
// exit: 1
// case: early
// expect: shmem_long_p: it was called before shmem_init, or after shmem_finalize$
// case: late
// expect: shmem_long_p: it was called before shmem_init, or after shmem_finalize$
// case: pe
// expect: shmem_long_p: there is no PE 2: the PEs are 0 to 1$
// case: negative_pe
// expect: shmem_long_atomic_inc: there is no PE -1
// case: team_pe
// expect: shmem_ctx_long_g: there is no PE 1: the team's PEs are 0 to 0$
// case: stack
// expect: shmem_long_put: the address 0x\w+ is not symmetric\n  that is memory from shmem_malloc
// case: past_heap
// expect: shmem_putmem: 65537 bytes at 0x\w+ run past the end of the symmetric heap\n  only 65536 bytes follow
// case: strided_past_heap
// expect: shmem_long_iput: 65544 bytes at 0x\w+ run past the end of the symmetric heap
// case: stride
// expect: shmem_long_ibput: dst is 1, but it must be at least 2$
// case: count
// expect: shmem_long_get: -1 elements are more than memory holds$
// case: null
// expect: shmem_long_get: the address of 8 bytes is NULL$
// case: misaligned
// expect: shmem_long_atomic_inc: the address 0x\w+ is no multiple of 8$
// case: signal
// expect: shmem_long_put_signal: the address 0x\w+ is not symmetric
// case: comparison
// expect: shmem_long_test: cmp is 9, which is no SHMEM_CMP_ constant$
// case: invalid_team
// expect: shmem_team_sync: the team is SHMEM_TEAM_INVALID
// case: destroyed_team
// expect: shmem_team_my_pe: the team was freed
// case: destroyed_context
// expect: shmem_ctx_long_p: the context was freed
// case: root
// expect: shmem_long_broadcast: PE_root is 2, but the PEs are 0 to 1$
// case: active_set
// expect: shmem_barrier: the active set of PE_start 0, logPE_stride 1, PE_size 2 does not lie among the 2 PEs$
// case: unequal_blocks
// expect: shmem_malloc: the PEs did not all make the same call on the symmetric heap
// case: freed_twice
// expect: shmem_free: 0x\w+ did not come from shmem_malloc, or was freed already$
// case: unheld_lock
// expect: shmem_clear_lock: this PE does not hold the lock$
// case: size
// env: SHMEM_SYMMETRIC_SIZE=lots
// expect: shmem_init: SHMEM_SYMMETRIC_SIZE="lots" is not a size
// case: size
// env: SHMEM_SYMMETRIC_SIZE=9000t
// expect: shmem_init: cannot make a symmetric heap of 9895604649984000 bytes
// case: deadlock
// tags: native
// exit: nonzero
// expect: rank 0.*shmem_long_wait_until on SHMEM_TEAM_WORLD
// expect: rank 1.*shmem_set_lock for rank 0
// expect: errors.c:\d+
#include "pes.h"

static long global, work[SHMEM_SYNC_SIZE];

int main(int argc, char **argv) {
#define IS(name) (argc > 1 && !strcmp(argv[1], name))
    if (IS("early")) shmem_long_p(&global, 1, 0);
    start();
    long stack[4] = {0}, *heap = shmem_malloc(64);
    shmem_team_t row, alone;
    shmem_ctx_t ctx;
    shmem_team_split_2d(SHMEM_TEAM_WORLD, pes, NULL, 0, &row, NULL, 0, &alone);
    shmem_team_create_ctx(alone, 0, &ctx);
    if (IS("late")) shmem_finalize(), shmem_long_p(&global, 1, 0);
    if (IS("pe")) shmem_p(&global, 1, pes);
    if (IS("negative_pe")) shmem_atomic_inc(heap, -1);
    if (IS("team_pe")) shmem_g(ctx, heap, 1);
    if (IS("stack")) shmem_put(stack, heap, 1, right);
    if (IS("past_heap")) shmem_putmem(heap, allocate(65537), 65537, right);
    if (IS("strided_past_heap")) shmem_iput(heap, stack, 8192, 1, 2, right);
    if (IS("stride")) shmem_ibput(heap, stack, 1, 2, 2, 2, right);
    if (IS("count")) shmem_get(stack, heap, -1, right);
    if (IS("null")) shmem_long_get(NULL, heap, 1, right);
    if (IS("misaligned")) shmem_atomic_inc((long *)((char *)heap + 4), right);
    if (IS("signal")) shmem_put_signal(heap, stack, 1, (uint64_t *)stack, 1, SHMEM_SIGNAL_SET, right);
    if (IS("comparison")) shmem_test(heap, 9, 0);
    if (IS("invalid_team")) shmem_team_sync(SHMEM_TEAM_INVALID);
    if (IS("destroyed_team")) shmem_team_destroy(row), shmem_team_my_pe(row);
    if (IS("destroyed_context")) shmem_team_destroy(alone), shmem_p(ctx, heap, 1, 0);
    if (IS("root")) shmem_broadcast(row, heap, &global, 1, pes);
    if (IS("active_set")) shmem_barrier(0, 1, pes, work);
    if (IS("unequal_blocks")) shmem_malloc(8 + me);
    if (IS("freed_twice")) shmem_free(heap), shmem_free(heap);
    if (IS("unheld_lock")) shmem_clear_lock(&global);
    if (IS("deadlock")) {
        if (me == 0) shmem_set_lock(&global);
        shmem_barrier_all();
        if (me == 0) shmem_wait_until(heap, SHMEM_CMP_EQ, 1);
        shmem_set_lock(&global);
    }
    FAIL("the mistake went unnoticed");
}
