/* Every routine of OpenSHMEM, once. shmem.h, pshmem.h and the library each include this file with their own
 *
 *     STRIDE_SHMEM_ROUTINE(result, name, (parameters), type of an element, variant, body)
 *
 * The headers use the first three. abi/shmem/library.c defines the words in the last two. */
#include "types.h"

#define STRIDE_SHMEM_PLAIN(RESULT, NAME, PARAMETERS, BODY) STRIDE_SHMEM_ROUTINE(RESULT, NAME, PARAMETERS, char, 0, BODY)
/* A routine, and its form that takes a context. */
#define STRIDE_SHMEM_WITH_CTX(RESULT, SUFFIX, PARAMETERS, T, VARIANT, BODY) \
    STRIDE_SHMEM_ROUTINE(RESULT, shmem##SUFFIX, PARAMETERS, T, VARIANT, BODY) \
    STRIDE_SHMEM_ROUTINE(RESULT, shmem_ctx##SUFFIX, STRIDE_SHMEM_AFTER_CTX PARAMETERS, T, VARIANT, BODY)
#define STRIDE_SHMEM_AFTER_CTX(...) (shmem_ctx_t ctx, __VA_ARGS__)

#ifdef __cplusplus
extern "C" {
#endif

/* Start, end and queries */

STRIDE_SHMEM_PLAIN(void, shmem_init, (void), stride_shmem_init(&routine, SHMEM_THREAD_SINGLE, NULL))
STRIDE_SHMEM_PLAIN(int, shmem_init_thread, (int requested, int *provided), return stride_shmem_init(&routine, requested, provided))
STRIDE_SHMEM_PLAIN(void, shmem_finalize, (void), stride_shmem_finalize(&routine))
STRIDE_SHMEM_PLAIN(__attribute__((__noreturn__)) void, shmem_global_exit, (int status), stride_shmem_global_exit(&routine, status))
STRIDE_SHMEM_PLAIN(void, shmem_query_initialized, (int *initialized), *initialized = stride_shmem_is_running())
STRIDE_SHMEM_PLAIN(void, shmem_query_thread, (int *provided), *provided = stride_shmem_thread_level(&routine))
STRIDE_SHMEM_PLAIN(int, shmem_my_pe, (void), return stride_shmem_my_pe(&routine))
STRIDE_SHMEM_PLAIN(int, shmem_n_pes, (void), return stride_shmem_n_pes(&routine))
STRIDE_SHMEM_PLAIN(int, shmem_pe_accessible, (int pe), return pe >= 0 && pe < stride_shmem_n_pes(&routine))
STRIDE_SHMEM_PLAIN(int, shmem_addr_accessible, (const void *addr, int pe), return stride_shmem_addr_accessible(&routine, addr, pe))
STRIDE_SHMEM_PLAIN(void *, shmem_ptr, (const void *dest, int pe), return stride_shmem_ptr(&routine, SHMEM_TEAM_WORLD, dest, pe))
STRIDE_SHMEM_PLAIN(void, shmem_info_get_version, (int *major, int *minor), *major = SHMEM_MAJOR_VERSION; *minor = SHMEM_MINOR_VERSION)
STRIDE_SHMEM_PLAIN(void, shmem_info_get_name, (char *name), strcpy(name, SHMEM_VENDOR_STRING))
/* It is there for a profiling library to replace. */
STRIDE_SHMEM_PLAIN(void, shmem_pcontrol, (int level, ...), )

/* The symmetric heap */

STRIDE_SHMEM_PLAIN(void *, shmem_malloc, (size_t size), return stride_shmem_allocate(&routine, size, 1, false))
STRIDE_SHMEM_PLAIN(void *, shmem_malloc_with_hints, (size_t size, long hints), return stride_shmem_allocate(&routine, size, 1, false))
STRIDE_SHMEM_PLAIN(void *, shmem_calloc, (size_t count, size_t size), return stride_shmem_allocate(&routine, STRIDE_PRODUCT(count, size), 1, true))
STRIDE_SHMEM_PLAIN(void *, shmem_align, (size_t alignment, size_t size), return stride_shmem_allocate(&routine, size, alignment, false))
STRIDE_SHMEM_PLAIN(void *, shmem_realloc, (void *ptr, size_t size), return stride_shmem_reallocate(&routine, ptr, size))
STRIDE_SHMEM_PLAIN(void, shmem_free, (void *ptr), stride_shmem_reallocate(&routine, ptr, 0))

/* Teams */

STRIDE_SHMEM_PLAIN(int, shmem_team_my_pe, (shmem_team_t team), return stride_shmem_team_my_pe(&routine, team))
STRIDE_SHMEM_PLAIN(int, shmem_team_n_pes, (shmem_team_t team), return stride_shmem_team_n_pes(&routine, team))
STRIDE_SHMEM_PLAIN(int, shmem_team_get_config, (shmem_team_t team, long config_mask, shmem_team_config_t *config),
    return stride_shmem_team_get_config(&routine, team, config_mask, config))
STRIDE_SHMEM_PLAIN(int, shmem_team_translate_pe, (shmem_team_t src_team, int src_pe, shmem_team_t dest_team),
    return stride_shmem_team_translate_pe(&routine, src_team, src_pe, dest_team))
STRIDE_SHMEM_PLAIN(int, shmem_team_split_strided,
    (shmem_team_t parent_team, int start, int stride, int size, const shmem_team_config_t *config, long config_mask, shmem_team_t *new_team),
    return stride_shmem_team_split_strided(&routine, parent_team, start, stride, size, STRIDE_NEW_TEAM(config, config_mask, new_team)))
STRIDE_SHMEM_PLAIN(int, shmem_team_split_2d,
    (shmem_team_t parent_team, int xrange, const shmem_team_config_t *xaxis_config, long xaxis_mask, shmem_team_t *xaxis_team,
     const shmem_team_config_t *yaxis_config, long yaxis_mask, shmem_team_t *yaxis_team),
    return stride_shmem_team_split_2d(&routine, parent_team, xrange, STRIDE_NEW_TEAM(xaxis_config, xaxis_mask, xaxis_team),
                                      STRIDE_NEW_TEAM(yaxis_config, yaxis_mask, yaxis_team)))
STRIDE_SHMEM_PLAIN(void, shmem_team_destroy, (shmem_team_t team), stride_shmem_team_destroy(&routine, team))
STRIDE_SHMEM_PLAIN(void *, shmem_team_ptr, (shmem_team_t team, const void *dest, int pe), return stride_shmem_ptr(&routine, team, dest, pe))

/* Contexts and sessions */

STRIDE_SHMEM_PLAIN(int, shmem_ctx_create, (long options, shmem_ctx_t *ctx), return stride_shmem_ctx_create(&routine, SHMEM_TEAM_WORLD, options, ctx))
STRIDE_SHMEM_PLAIN(int, shmem_team_create_ctx, (shmem_team_t team, long options, shmem_ctx_t *ctx),
    return stride_shmem_ctx_create(&routine, team, options, ctx))
STRIDE_SHMEM_PLAIN(void, shmem_ctx_destroy, (shmem_ctx_t ctx), stride_shmem_ctx_destroy(&routine, ctx))
STRIDE_SHMEM_PLAIN(int, shmem_ctx_get_team, (shmem_ctx_t ctx, shmem_team_t *team), *team = stride_shmem_ctx_team(&routine, ctx); return !*team)
/* A session is a hint that nothing here could use, so only its context is checked. */
STRIDE_SHMEM_PLAIN(void, shmem_ctx_session_start, (shmem_ctx_t ctx, long options, const shmem_ctx_session_config_t *config, long config_mask),
    stride_shmem_ctx_team(&routine, ctx))
STRIDE_SHMEM_PLAIN(void, shmem_ctx_session_stop, (shmem_ctx_t ctx), stride_shmem_ctx_team(&routine, ctx))

/* Put and get. P is what the pointers point to. */

#define STRIDE_SHMEM_CONTIGUOUS(PUT, GET, SIGNAL, P, T, VARIANT) \
    STRIDE_SHMEM_WITH_CTX(void, PUT, (P *dest, const P *source, size_t nelems, int pe), T, VARIANT, \
        stride_shmem_put(&routine, ctx, dest, source, nelems, pe)) \
    STRIDE_SHMEM_WITH_CTX(void, GET, (P *dest, const P *source, size_t nelems, int pe), T, VARIANT, \
        stride_shmem_get(&routine, ctx, dest, source, nelems, pe)) \
    STRIDE_SHMEM_WITH_CTX(void, SIGNAL, (P *dest, const P *source, size_t nelems, uint64_t *sig_addr, uint64_t signal, int sig_op, int pe), T, VARIANT, \
        stride_shmem_put_signal(&routine, ctx, dest, source, nelems, pe, sig_addr, signal, sig_op))
#define STRIDE_SHMEM_STRIDED(ELEMENTS, BLOCKS, P, T, VARIANT) \
    STRIDE_SHMEM_WITH_CTX(void, ELEMENTS, (P *dest, const P *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, int pe), T, VARIANT, \
        stride_shmem_strided(&routine, ctx, dest, source, dst, sst, 1, nelems, pe)) \
    STRIDE_SHMEM_WITH_CTX(void, BLOCKS, (P *dest, const P *source, ptrdiff_t dst, ptrdiff_t sst, size_t bsize, size_t nblocks, int pe), T, VARIANT, \
        stride_shmem_strided(&routine, ctx, dest, source, dst, sst, bsize, nblocks, pe))
#define STRIDE_SHMEM_TYPED_RMA(N, T, A) \
    STRIDE_SHMEM_CONTIGUOUS(N##_put, N##_get, N##_put_signal, T, T, 0) \
    STRIDE_SHMEM_CONTIGUOUS(N##_put_nbi, N##_get_nbi, N##_put_signal_nbi, T, T, STRIDE_NONBLOCKING) \
    STRIDE_SHMEM_STRIDED(N##_iput, N##_ibput, T, T, 0) \
    STRIDE_SHMEM_STRIDED(N##_iget, N##_ibget, T, T, STRIDE_GETS) \
    STRIDE_SHMEM_WITH_CTX(void, N##_p, (T *dest, T value, int pe), T, 0, stride_shmem_put(&routine, ctx, dest, &value, 1, pe)) \
    STRIDE_SHMEM_WITH_CTX(T, N##_g, (const T *source, int pe), T, 0, T value; stride_shmem_get(&routine, ctx, &value, source, 1, pe); return value)
#define STRIDE_SHMEM_UNTYPED_RMA(N, T, A) \
    STRIDE_SHMEM_CONTIGUOUS(_put##N, _get##N, _put##N##_signal, void, T, 0) \
    STRIDE_SHMEM_CONTIGUOUS(_put##N##_nbi, _get##N##_nbi, _put##N##_signal_nbi, void, T, STRIDE_NONBLOCKING)
#define STRIDE_SHMEM_SIZED_STRIDED(N, T, A) \
    STRIDE_SHMEM_STRIDED(_iput##N, _ibput##N, void, T, 0) STRIDE_SHMEM_STRIDED(_iget##N, _ibget##N, void, T, STRIDE_GETS)

STRIDE_SHMEM_RMA(STRIDE_SHMEM_TYPED_RMA, )
STRIDE_SHMEM_SIZES(STRIDE_SHMEM_UNTYPED_RMA, )
STRIDE_SHMEM_SIZES(STRIDE_SHMEM_SIZED_STRIDED, )
STRIDE_SHMEM_UNTYPED_RMA(mem, char, )

/* Atomics and signals */

#define STRIDE_SHMEM_FETCHING(NAME, T, PARAMETERS, OPERATION, VALUE, COND) \
    STRIDE_SHMEM_WITH_CTX(T, NAME, PARAMETERS, T, OPERATION | STRIDE_FETCHES, return STRIDE_ATOMIC(T, dest, VALUE, COND)) \
    STRIDE_SHMEM_WITH_CTX(void, NAME##_nbi, (T *fetch, STRIDE_SHMEM_UNWRAP PARAMETERS), T, OPERATION | STRIDE_FETCHES, \
        *fetch = STRIDE_ATOMIC(T, dest, VALUE, COND))
#define STRIDE_SHMEM_UNWRAP(...) __VA_ARGS__
#define STRIDE_SHMEM_UPDATE(NAME, T, OPERATION) \
    STRIDE_SHMEM_WITH_CTX(void, NAME, (T *dest, T value, int pe), T, OPERATION, STRIDE_ATOMIC(T, dest, value, 0))
#define STRIDE_SHMEM_BOTH_UPDATES(NAME, FETCHING, T, OPERATION) \
    STRIDE_SHMEM_UPDATE(NAME, T, OPERATION) STRIDE_SHMEM_FETCHING(FETCHING, T, (T *dest, T value, int pe), OPERATION, value, 0)
#define STRIDE_SHMEM_STANDARD_ATOMICS(N, T, A) \
    STRIDE_SHMEM_BOTH_UPDATES(N##_atomic_add, N##_atomic_fetch_add, T, STRIDE_ADD) \
    STRIDE_SHMEM_WITH_CTX(void, N##_atomic_inc, (T *dest, int pe), T, STRIDE_ADD, STRIDE_ATOMIC(T, dest, 1, 0)) \
    STRIDE_SHMEM_FETCHING(N##_atomic_fetch_inc, T, (T *dest, int pe), STRIDE_ADD, 1, 0) \
    STRIDE_SHMEM_FETCHING(N##_atomic_compare_swap, T, (T *dest, T cond, T value, int pe), STRIDE_COMPARE_SWAP, value, cond)
#define STRIDE_SHMEM_EXTENDED_ATOMICS(N, T, A) \
    STRIDE_SHMEM_BOTH_UPDATES(N##_atomic_set, N##_atomic_swap, T, STRIDE_SWAP) \
    STRIDE_SHMEM_FETCHING(N##_atomic_fetch, T, (const T *dest, int pe), STRIDE_FETCH, 0, 0)
#define STRIDE_SHMEM_BITWISE_ATOMICS(N, T, A) \
    STRIDE_SHMEM_BOTH_UPDATES(N##_atomic_and, N##_atomic_fetch_and, T, STRIDE_AND) \
    STRIDE_SHMEM_BOTH_UPDATES(N##_atomic_or, N##_atomic_fetch_or, T, STRIDE_OR) \
    STRIDE_SHMEM_BOTH_UPDATES(N##_atomic_xor, N##_atomic_fetch_xor, T, STRIDE_XOR)

STRIDE_SHMEM_AMO(STRIDE_SHMEM_STANDARD_ATOMICS, )
STRIDE_SHMEM_EXTENDED_AMO(STRIDE_SHMEM_EXTENDED_ATOMICS, )
STRIDE_SHMEM_BITWISE_AMO(STRIDE_SHMEM_BITWISE_ATOMICS, )
STRIDE_SHMEM_UPDATE(_signal_add, uint64_t, STRIDE_ADD)
STRIDE_SHMEM_UPDATE(_signal_set, uint64_t, STRIDE_SWAP)
STRIDE_SHMEM_ROUTINE(uint64_t, shmem_signal_fetch, (const uint64_t *sig_addr), uint64_t, STRIDE_FETCH | STRIDE_FETCHES,
    return stride_shmem_atomic(&routine, ctx, sig_addr, 0, 0, stride_shmem_my_pe(&routine)))
STRIDE_SHMEM_ROUTINE(uint64_t, shmem_signal_wait_until, (uint64_t *sig_addr, int cmp, uint64_t cmp_value), uint64_t, STRIDE_VALUE,
    return stride_shmem_wait(&routine, sig_addr, 1, NULL, NULL, cmp, &cmp_value))

/* Waiting and testing. The variables may be volatile, as they were before version 1.4. */

#define STRIDE_SHMEM_SETS(ALL, ANY, SOME, RESULT, RETURN, T, VALUE, ADDRESS, VARIANT) \
    STRIDE_SHMEM_ROUTINE(RESULT, ALL, (T *ivars, size_t nelems, const int *status, int cmp, VALUE), T, STRIDE_ALL | VARIANT, \
        RETURN stride_shmem_wait(&routine, ivars, nelems, NULL, status, cmp, ADDRESS)) \
    STRIDE_SHMEM_ROUTINE(size_t, ANY, (T *ivars, size_t nelems, const int *status, int cmp, VALUE), T, STRIDE_ANY | VARIANT, \
        return stride_shmem_wait(&routine, ivars, nelems, NULL, status, cmp, ADDRESS)) \
    STRIDE_SHMEM_ROUTINE(size_t, SOME, (T *ivars, size_t nelems, size_t *indices, const int *status, int cmp, VALUE), T, STRIDE_SOME | VARIANT, \
        return stride_shmem_wait(&routine, ivars, nelems, indices, status, cmp, ADDRESS))
#define STRIDE_SHMEM_WATCHES(NAME, RESULT, RETURN, T, VARIANT) \
    STRIDE_SHMEM_ROUTINE(RESULT, NAME, (volatile T *ivar, int cmp, T cmp_value), T, STRIDE_ALL | VARIANT, \
        RETURN stride_shmem_wait(&routine, ivar, 1, NULL, NULL, cmp, &cmp_value)) \
    STRIDE_SHMEM_SETS(NAME##_all, NAME##_any, NAME##_some, RESULT, RETURN, T, T cmp_value, &cmp_value, VARIANT) \
    STRIDE_SHMEM_SETS(NAME##_all_vector, NAME##_any_vector, NAME##_some_vector, RESULT, RETURN, T, const T *cmp_values, cmp_values, \
        STRIDE_VECTOR | VARIANT)
#define STRIDE_SHMEM_WAITS_AND_TESTS(N, T, A) \
    STRIDE_SHMEM_WATCHES(shmem##N##_wait_until, void, , T, 0) STRIDE_SHMEM_WATCHES(shmem##N##_test, int, return, T, STRIDE_NONBLOCKING)

STRIDE_SHMEM_WAIT(STRIDE_SHMEM_WAITS_AND_TESTS, )

/* Ordering and locks */

STRIDE_SHMEM_PLAIN(void, shmem_fence, (void), stride_shmem_fence(&routine, ctx))
STRIDE_SHMEM_PLAIN(void, shmem_ctx_fence, (shmem_ctx_t ctx), stride_shmem_fence(&routine, ctx))
STRIDE_SHMEM_PLAIN(void, shmem_quiet, (void), stride_shmem_quiet(&routine, ctx))
STRIDE_SHMEM_PLAIN(void, shmem_ctx_quiet, (shmem_ctx_t ctx), stride_shmem_quiet(&routine, ctx))
STRIDE_SHMEM_WITH_CTX(void, _pe_quiet, (const int *target_pes, size_t npes), char, 0, stride_shmem_pe_quiet(&routine, ctx, target_pes, npes))
STRIDE_SHMEM_PLAIN(void, shmem_set_lock, (volatile long *lock), stride_shmem_set_lock(&routine, lock))
STRIDE_SHMEM_PLAIN(int, shmem_test_lock, (volatile long *lock), return stride_shmem_test_lock(&routine, lock))
STRIDE_SHMEM_PLAIN(void, shmem_clear_lock, (volatile long *lock), stride_shmem_clear_lock(&routine, lock))

/* Collectives on teams */

#define STRIDE_SHMEM_MOVES(BROADCAST, COLLECT, FCOLLECT, ALLTOALL, ALLTOALLS, P, T) \
    STRIDE_SHMEM_ROUTINE(int, BROADCAST, (shmem_team_t team, P *dest, const P *source, size_t nelems, int PE_root), T, 0, \
        return stride_shmem_broadcast(&routine, STRIDE_TEAM(team), dest, source, nelems, PE_root)) \
    STRIDE_SHMEM_ROUTINE(int, COLLECT, (shmem_team_t team, P *dest, const P *source, size_t nelems), T, 0, \
        return stride_shmem_collect(&routine, STRIDE_TEAM(team), dest, source, nelems, false)) \
    STRIDE_SHMEM_ROUTINE(int, FCOLLECT, (shmem_team_t team, P *dest, const P *source, size_t nelems), T, 0, \
        return stride_shmem_collect(&routine, STRIDE_TEAM(team), dest, source, nelems, true)) \
    STRIDE_SHMEM_ROUTINE(int, ALLTOALL, (shmem_team_t team, P *dest, const P *source, size_t nelems), T, 0, \
        return stride_shmem_alltoall(&routine, STRIDE_TEAM(team), dest, source, nelems, 1, 1)) \
    STRIDE_SHMEM_ROUTINE(int, ALLTOALLS, (shmem_team_t team, P *dest, const P *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems), T, 0, \
        return stride_shmem_alltoall(&routine, STRIDE_TEAM(team), dest, source, nelems, dst, sst))
#define STRIDE_SHMEM_TYPED_MOVES(N, T, A) \
    STRIDE_SHMEM_MOVES(shmem##N##_broadcast, shmem##N##_collect, shmem##N##_fcollect, shmem##N##_alltoall, shmem##N##_alltoalls, T, T)
#define STRIDE_SHMEM_REDUCE(N, T, SUFFIX) \
    STRIDE_SHMEM_ROUTINE(int, shmem##N##SUFFIX, (shmem_team_t team, T *dest, const T *source, size_t nreduce), T, STRIDE##SUFFIX, \
        return stride_shmem_reduce(&routine, STRIDE_TEAM(team), dest, source, nreduce))

STRIDE_SHMEM_PLAIN(void, shmem_barrier_all, (void), stride_shmem_sync(&routine, STRIDE_TEAM(SHMEM_TEAM_WORLD), true))
STRIDE_SHMEM_PLAIN(void, shmem_sync_all, (void), stride_shmem_sync(&routine, STRIDE_TEAM(SHMEM_TEAM_WORLD), false))
STRIDE_SHMEM_PLAIN(int, shmem_team_sync, (shmem_team_t team), return stride_shmem_sync(&routine, STRIDE_TEAM(team), false))
STRIDE_SHMEM_RMA(STRIDE_SHMEM_TYPED_MOVES, )
STRIDE_SHMEM_MOVES(shmem_broadcastmem, shmem_collectmem, shmem_fcollectmem, shmem_alltoallmem, shmem_alltoallsmem, void, char)
STRIDE_SHMEM_BITWISE(STRIDE_SHMEM_REDUCE, _and_reduce)
STRIDE_SHMEM_BITWISE(STRIDE_SHMEM_REDUCE, _or_reduce)
STRIDE_SHMEM_BITWISE(STRIDE_SHMEM_REDUCE, _xor_reduce)
STRIDE_SHMEM_RMA(STRIDE_SHMEM_REDUCE, _max_reduce)
STRIDE_SHMEM_RMA(STRIDE_SHMEM_REDUCE, _min_reduce)
STRIDE_SHMEM_ARITHMETIC(STRIDE_SHMEM_REDUCE, _sum_reduce)
STRIDE_SHMEM_ARITHMETIC(STRIDE_SHMEM_REDUCE, _prod_reduce)
STRIDE_SHMEM_ARITHMETIC(STRIDE_SHMEM_REDUCE, _sum_inscan)
STRIDE_SHMEM_ARITHMETIC(STRIDE_SHMEM_REDUCE, _sum_exscan)

/* Deprecated: collectives on active sets */

#define STRIDE_SHMEM_SET int PE_start, int logPE_stride, int PE_size
#define STRIDE_SHMEM_SET_MOVES(N, T, A) \
    STRIDE_SHMEM_ROUTINE(void, shmem_broadcast##N, (void *dest, const void *source, size_t nelems, int PE_root, STRIDE_SHMEM_SET, long *pSync), T, 0, \
        stride_shmem_broadcast(&routine, STRIDE_ACTIVE_SET, dest, source, nelems, PE_root)) \
    STRIDE_SHMEM_ROUTINE(void, shmem_collect##N, (void *dest, const void *source, size_t nelems, STRIDE_SHMEM_SET, long *pSync), T, 0, \
        stride_shmem_collect(&routine, STRIDE_ACTIVE_SET, dest, source, nelems, false)) \
    STRIDE_SHMEM_ROUTINE(void, shmem_fcollect##N, (void *dest, const void *source, size_t nelems, STRIDE_SHMEM_SET, long *pSync), T, 0, \
        stride_shmem_collect(&routine, STRIDE_ACTIVE_SET, dest, source, nelems, true)) \
    STRIDE_SHMEM_ROUTINE(void, shmem_alltoall##N, (void *dest, const void *source, size_t nelems, STRIDE_SHMEM_SET, long *pSync), T, 0, \
        stride_shmem_alltoall(&routine, STRIDE_ACTIVE_SET, dest, source, nelems, 1, 1)) \
    STRIDE_SHMEM_ROUTINE(void, shmem_alltoalls##N, \
        (void *dest, const void *source, ptrdiff_t dst, ptrdiff_t sst, size_t nelems, STRIDE_SHMEM_SET, long *pSync), T, 0, \
        stride_shmem_alltoall(&routine, STRIDE_ACTIVE_SET, dest, source, nelems, dst, sst))
#define STRIDE_SHMEM_TO_ALL(NAME, T, VARIANT) \
    STRIDE_SHMEM_ROUTINE(void, NAME, (T *dest, const T *source, int nreduce, STRIDE_SHMEM_SET, T *pWrk, long *pSync), T, VARIANT, \
        stride_shmem_reduce(&routine, STRIDE_ACTIVE_SET, dest, source, nreduce))
#define STRIDE_SHMEM_BITWISE_TO_ALL(N, T, A) \
    STRIDE_SHMEM_TO_ALL(shmem##N##_and_to_all, T, STRIDE_and_reduce) STRIDE_SHMEM_TO_ALL(shmem##N##_or_to_all, T, STRIDE_or_reduce) \
    STRIDE_SHMEM_TO_ALL(shmem##N##_xor_to_all, T, STRIDE_xor_reduce)
#define STRIDE_SHMEM_ORDERED_TO_ALL(N, T, A) \
    STRIDE_SHMEM_TO_ALL(shmem##N##_max_to_all, T, STRIDE_max_reduce) STRIDE_SHMEM_TO_ALL(shmem##N##_min_to_all, T, STRIDE_min_reduce)
#define STRIDE_SHMEM_ARITHMETIC_TO_ALL(N, T, A) \
    STRIDE_SHMEM_TO_ALL(shmem##N##_sum_to_all, T, STRIDE_sum_reduce) STRIDE_SHMEM_TO_ALL(shmem##N##_prod_to_all, T, STRIDE_prod_reduce)

STRIDE_SHMEM_PLAIN(void, shmem_barrier, (STRIDE_SHMEM_SET, long *pSync), stride_shmem_sync(&routine, STRIDE_ACTIVE_SET, true))
STRIDE_SHMEM_PLAIN(void, shmem_sync, (STRIDE_SHMEM_SET, long *pSync), stride_shmem_sync(&routine, STRIDE_ACTIVE_SET, false))
STRIDE_SHMEM_SIZES_32_64(STRIDE_SHMEM_SET_MOVES, )
STRIDE_SHMEM_OLD_INTEGERS(STRIDE_SHMEM_BITWISE_TO_ALL, )
STRIDE_SHMEM_OLD_INTEGERS(STRIDE_SHMEM_ORDERED_TO_ALL, )
STRIDE_SHMEM_REALS(STRIDE_SHMEM_ORDERED_TO_ALL, )
STRIDE_SHMEM_OLD_INTEGERS(STRIDE_SHMEM_ARITHMETIC_TO_ALL, )
STRIDE_SHMEM_REALS(STRIDE_SHMEM_ARITHMETIC_TO_ALL, )
STRIDE_SHMEM_COMPLEX(STRIDE_SHMEM_ARITHMETIC_TO_ALL, )

/* Deprecated: older names. The atomics have them for every type, as other libraries do. */

#define STRIDE_SHMEM_OLD_FETCHING(NAME, T, PARAMETERS, OPERATION, VALUE, COND) \
    STRIDE_SHMEM_ROUTINE(T, NAME, PARAMETERS, T, OPERATION | STRIDE_FETCHES, return STRIDE_ATOMIC(T, dest, VALUE, COND))
#define STRIDE_SHMEM_OLD_STANDARD_ATOMICS(N, T, A) \
    STRIDE_SHMEM_ROUTINE(void, shmem##N##_add, (T *dest, T value, int pe), T, STRIDE_ADD, STRIDE_ATOMIC(T, dest, value, 0)) \
    STRIDE_SHMEM_ROUTINE(void, shmem##N##_inc, (T *dest, int pe), T, STRIDE_ADD, STRIDE_ATOMIC(T, dest, 1, 0)) \
    STRIDE_SHMEM_OLD_FETCHING(shmem##N##_fadd, T, (T *dest, T value, int pe), STRIDE_ADD, value, 0) \
    STRIDE_SHMEM_OLD_FETCHING(shmem##N##_finc, T, (T *dest, int pe), STRIDE_ADD, 1, 0) \
    STRIDE_SHMEM_OLD_FETCHING(shmem##N##_cswap, T, (T *dest, T cond, T value, int pe), STRIDE_COMPARE_SWAP, value, cond)
#define STRIDE_SHMEM_OLD_EXTENDED_ATOMICS(N, T, A) \
    STRIDE_SHMEM_ROUTINE(void, shmem##N##_set, (T *dest, T value, int pe), T, STRIDE_SWAP, STRIDE_ATOMIC(T, dest, value, 0)) \
    STRIDE_SHMEM_OLD_FETCHING(shmem##N##_swap, T, (T *dest, T value, int pe), STRIDE_SWAP, value, 0) \
    STRIDE_SHMEM_OLD_FETCHING(shmem##N##_fetch, T, (const T *dest, int pe), STRIDE_FETCH, 0, 0)
#define STRIDE_SHMEM_OLD_WAIT(N, T, A) \
    STRIDE_SHMEM_ROUTINE(void, shmem##N##_wait, (volatile T *ivar, T cmp_value), T, STRIDE_ALL, \
        stride_shmem_wait(&routine, ivar, 1, NULL, NULL, SHMEM_CMP_NE, &cmp_value))

STRIDE_SHMEM_AMO(STRIDE_SHMEM_OLD_STANDARD_ATOMICS, )
STRIDE_SHMEM_EXTENDED_AMO(STRIDE_SHMEM_OLD_EXTENDED_ATOMICS, )
STRIDE_SHMEM_OLD_FETCHING(shmem_swap, long, (long *dest, long value, int pe), STRIDE_SWAP, value, 0)
STRIDE_SHMEM_OLD_INTEGERS(STRIDE_SHMEM_OLD_WAIT, )
STRIDE_SHMEM_OLD_WAIT(, long, )
STRIDE_SHMEM_ROUTINE(void, shmem_wait_until, (volatile long *ivar, int cmp, long cmp_value), long, STRIDE_ALL,
    stride_shmem_wait(&routine, ivar, 1, NULL, NULL, cmp, &cmp_value))
STRIDE_SHMEM_PLAIN(void, start_pes, (int npes), if (!stride_shmem_is_running()) stride_shmem_init(&routine, SHMEM_THREAD_SINGLE, NULL))
STRIDE_SHMEM_PLAIN(int, _my_pe, (void), return stride_shmem_my_pe(&routine))
STRIDE_SHMEM_PLAIN(int, _num_pes, (void), return stride_shmem_n_pes(&routine))
STRIDE_SHMEM_PLAIN(void *, shmalloc, (size_t size), return stride_shmem_allocate(&routine, size, 1, false))
STRIDE_SHMEM_PLAIN(void *, shmemalign, (size_t alignment, size_t size), return stride_shmem_allocate(&routine, size, alignment, false))
STRIDE_SHMEM_PLAIN(void *, shrealloc, (void *ptr, size_t size), return stride_shmem_reallocate(&routine, ptr, size))
STRIDE_SHMEM_PLAIN(void, shfree, (void *ptr), stride_shmem_reallocate(&routine, ptr, 0))

#ifdef __cplusplus
}
#endif
