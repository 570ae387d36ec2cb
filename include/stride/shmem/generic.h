/* C11's type-generic forms. Each chooses a typed routine by what its first pointer points to. */
#ifndef STRIDE_SHMEM_GENERIC_H
#define STRIDE_SHMEM_GENERIC_H

#include "types.h"

#define STRIDE_SHMEM_FIRST(first, ...) (first)
#define STRIDE_SHMEM_SECOND(first, second, ...) (second)
#define STRIDE_SHMEM_CASE(N, T, SUFFIX) , T: shmem##N##SUFFIX
#define STRIDE_SHMEM_CTX_CASE(N, T, SUFFIX) , T: shmem_ctx##N##SUFFIX
#define STRIDE_SHMEM_IF_FIRST_IS(T, THEN, ELSE, ...) _Generic(STRIDE_SHMEM_FIRST(__VA_ARGS__, ), T: THEN, default: ELSE)
#define STRIDE_SHMEM_AFTER_ANY_CTX(...) \
    STRIDE_SHMEM_IF_FIRST_IS(shmem_ctx_t, STRIDE_SHMEM_SECOND(__VA_ARGS__, ), STRIDE_SHMEM_FIRST(__VA_ARGS__, ), __VA_ARGS__)

/* The pointer comes first, or after a team, or after a context that may be left out. */
#define STRIDE_SHMEM_LOCAL(TYPES, SUFFIX, ...) \
    _Generic(*STRIDE_SHMEM_FIRST(__VA_ARGS__, ) STRIDE_SHMEM_##TYPES(STRIDE_SHMEM_CASE, SUFFIX))(__VA_ARGS__)
#define STRIDE_SHMEM_ON_TEAM(TYPES, SUFFIX, ...) \
    _Generic(*STRIDE_SHMEM_SECOND(__VA_ARGS__, ) STRIDE_SHMEM_##TYPES(STRIDE_SHMEM_CASE, SUFFIX))(__VA_ARGS__)
#define STRIDE_SHMEM_ON_CTX(TYPES, SUFFIX, ...) \
    STRIDE_SHMEM_IF_FIRST_IS(shmem_ctx_t, \
        _Generic(*STRIDE_SHMEM_AFTER_ANY_CTX(__VA_ARGS__) STRIDE_SHMEM_##TYPES(STRIDE_SHMEM_CTX_CASE, SUFFIX)), \
        _Generic(*STRIDE_SHMEM_AFTER_ANY_CTX(__VA_ARGS__) STRIDE_SHMEM_##TYPES(STRIDE_SHMEM_CASE, SUFFIX)), __VA_ARGS__)(__VA_ARGS__)

#define shmem_put(...) STRIDE_SHMEM_ON_CTX(RMA_DISTINCT, _put, __VA_ARGS__)
#define shmem_get(...) STRIDE_SHMEM_ON_CTX(RMA_DISTINCT, _get, __VA_ARGS__)
#define shmem_p(...) STRIDE_SHMEM_ON_CTX(RMA_DISTINCT, _p, __VA_ARGS__)
#define shmem_g(...) STRIDE_SHMEM_ON_CTX(RMA_DISTINCT, _g, __VA_ARGS__)
#define shmem_put_nbi(...) STRIDE_SHMEM_ON_CTX(RMA_DISTINCT, _put_nbi, __VA_ARGS__)
#define shmem_get_nbi(...) STRIDE_SHMEM_ON_CTX(RMA_DISTINCT, _get_nbi, __VA_ARGS__)
#define shmem_iput(...) STRIDE_SHMEM_ON_CTX(RMA_DISTINCT, _iput, __VA_ARGS__)
#define shmem_iget(...) STRIDE_SHMEM_ON_CTX(RMA_DISTINCT, _iget, __VA_ARGS__)
#define shmem_ibput(...) STRIDE_SHMEM_ON_CTX(RMA_DISTINCT, _ibput, __VA_ARGS__)
#define shmem_ibget(...) STRIDE_SHMEM_ON_CTX(RMA_DISTINCT, _ibget, __VA_ARGS__)
#define shmem_put_signal(...) STRIDE_SHMEM_ON_CTX(RMA_DISTINCT, _put_signal, __VA_ARGS__)
#define shmem_put_signal_nbi(...) STRIDE_SHMEM_ON_CTX(RMA_DISTINCT, _put_signal_nbi, __VA_ARGS__)

#define shmem_atomic_set(...) STRIDE_SHMEM_ON_CTX(EXTENDED_AMO_DISTINCT, _atomic_set, __VA_ARGS__)
#define shmem_atomic_fetch(...) STRIDE_SHMEM_ON_CTX(EXTENDED_AMO_DISTINCT, _atomic_fetch, __VA_ARGS__)
#define shmem_atomic_fetch_nbi(...) STRIDE_SHMEM_ON_CTX(EXTENDED_AMO_DISTINCT, _atomic_fetch_nbi, __VA_ARGS__)
#define shmem_atomic_swap(...) STRIDE_SHMEM_ON_CTX(EXTENDED_AMO_DISTINCT, _atomic_swap, __VA_ARGS__)
#define shmem_atomic_swap_nbi(...) STRIDE_SHMEM_ON_CTX(EXTENDED_AMO_DISTINCT, _atomic_swap_nbi, __VA_ARGS__)
#define shmem_atomic_compare_swap(...) STRIDE_SHMEM_ON_CTX(AMO_DISTINCT, _atomic_compare_swap, __VA_ARGS__)
#define shmem_atomic_compare_swap_nbi(...) STRIDE_SHMEM_ON_CTX(AMO_DISTINCT, _atomic_compare_swap_nbi, __VA_ARGS__)
#define shmem_atomic_inc(...) STRIDE_SHMEM_ON_CTX(AMO_DISTINCT, _atomic_inc, __VA_ARGS__)
#define shmem_atomic_fetch_inc(...) STRIDE_SHMEM_ON_CTX(AMO_DISTINCT, _atomic_fetch_inc, __VA_ARGS__)
#define shmem_atomic_fetch_inc_nbi(...) STRIDE_SHMEM_ON_CTX(AMO_DISTINCT, _atomic_fetch_inc_nbi, __VA_ARGS__)
#define shmem_atomic_add(...) STRIDE_SHMEM_ON_CTX(AMO_DISTINCT, _atomic_add, __VA_ARGS__)
#define shmem_atomic_fetch_add(...) STRIDE_SHMEM_ON_CTX(AMO_DISTINCT, _atomic_fetch_add, __VA_ARGS__)
#define shmem_atomic_fetch_add_nbi(...) STRIDE_SHMEM_ON_CTX(AMO_DISTINCT, _atomic_fetch_add_nbi, __VA_ARGS__)
#define shmem_atomic_and(...) STRIDE_SHMEM_ON_CTX(BITWISE_AMO_DISTINCT, _atomic_and, __VA_ARGS__)
#define shmem_atomic_fetch_and(...) STRIDE_SHMEM_ON_CTX(BITWISE_AMO_DISTINCT, _atomic_fetch_and, __VA_ARGS__)
#define shmem_atomic_fetch_and_nbi(...) STRIDE_SHMEM_ON_CTX(BITWISE_AMO_DISTINCT, _atomic_fetch_and_nbi, __VA_ARGS__)
#define shmem_atomic_or(...) STRIDE_SHMEM_ON_CTX(BITWISE_AMO_DISTINCT, _atomic_or, __VA_ARGS__)
#define shmem_atomic_fetch_or(...) STRIDE_SHMEM_ON_CTX(BITWISE_AMO_DISTINCT, _atomic_fetch_or, __VA_ARGS__)
#define shmem_atomic_fetch_or_nbi(...) STRIDE_SHMEM_ON_CTX(BITWISE_AMO_DISTINCT, _atomic_fetch_or_nbi, __VA_ARGS__)
#define shmem_atomic_xor(...) STRIDE_SHMEM_ON_CTX(BITWISE_AMO_DISTINCT, _atomic_xor, __VA_ARGS__)
#define shmem_atomic_fetch_xor(...) STRIDE_SHMEM_ON_CTX(BITWISE_AMO_DISTINCT, _atomic_fetch_xor, __VA_ARGS__)
#define shmem_atomic_fetch_xor_nbi(...) STRIDE_SHMEM_ON_CTX(BITWISE_AMO_DISTINCT, _atomic_fetch_xor_nbi, __VA_ARGS__)
#define shmem_signal_add(...) STRIDE_SHMEM_IF_FIRST_IS(shmem_ctx_t, shmem_ctx_signal_add, shmem_signal_add, __VA_ARGS__)(__VA_ARGS__)
#define shmem_signal_set(...) STRIDE_SHMEM_IF_FIRST_IS(shmem_ctx_t, shmem_ctx_signal_set, shmem_signal_set, __VA_ARGS__)(__VA_ARGS__)

#define shmem_wait_until(...) STRIDE_SHMEM_LOCAL(WAIT_DISTINCT, _wait_until, __VA_ARGS__)
#define shmem_wait_until_all(...) STRIDE_SHMEM_LOCAL(WAIT_DISTINCT, _wait_until_all, __VA_ARGS__)
#define shmem_wait_until_any(...) STRIDE_SHMEM_LOCAL(WAIT_DISTINCT, _wait_until_any, __VA_ARGS__)
#define shmem_wait_until_some(...) STRIDE_SHMEM_LOCAL(WAIT_DISTINCT, _wait_until_some, __VA_ARGS__)
#define shmem_wait_until_all_vector(...) STRIDE_SHMEM_LOCAL(WAIT_DISTINCT, _wait_until_all_vector, __VA_ARGS__)
#define shmem_wait_until_any_vector(...) STRIDE_SHMEM_LOCAL(WAIT_DISTINCT, _wait_until_any_vector, __VA_ARGS__)
#define shmem_wait_until_some_vector(...) STRIDE_SHMEM_LOCAL(WAIT_DISTINCT, _wait_until_some_vector, __VA_ARGS__)
#define shmem_test(...) STRIDE_SHMEM_LOCAL(WAIT_DISTINCT, _test, __VA_ARGS__)
#define shmem_test_all(...) STRIDE_SHMEM_LOCAL(WAIT_DISTINCT, _test_all, __VA_ARGS__)
#define shmem_test_any(...) STRIDE_SHMEM_LOCAL(WAIT_DISTINCT, _test_any, __VA_ARGS__)
#define shmem_test_some(...) STRIDE_SHMEM_LOCAL(WAIT_DISTINCT, _test_some, __VA_ARGS__)
#define shmem_test_all_vector(...) STRIDE_SHMEM_LOCAL(WAIT_DISTINCT, _test_all_vector, __VA_ARGS__)
#define shmem_test_any_vector(...) STRIDE_SHMEM_LOCAL(WAIT_DISTINCT, _test_any_vector, __VA_ARGS__)
#define shmem_test_some_vector(...) STRIDE_SHMEM_LOCAL(WAIT_DISTINCT, _test_some_vector, __VA_ARGS__)

#define shmem_sync(...) STRIDE_SHMEM_IF_FIRST_IS(shmem_team_t, shmem_team_sync, shmem_sync, __VA_ARGS__)(__VA_ARGS__)
#define shmem_broadcast(...) STRIDE_SHMEM_ON_TEAM(RMA_DISTINCT, _broadcast, __VA_ARGS__)
#define shmem_collect(...) STRIDE_SHMEM_ON_TEAM(RMA_DISTINCT, _collect, __VA_ARGS__)
#define shmem_fcollect(...) STRIDE_SHMEM_ON_TEAM(RMA_DISTINCT, _fcollect, __VA_ARGS__)
#define shmem_alltoall(...) STRIDE_SHMEM_ON_TEAM(RMA_DISTINCT, _alltoall, __VA_ARGS__)
#define shmem_alltoalls(...) STRIDE_SHMEM_ON_TEAM(RMA_DISTINCT, _alltoalls, __VA_ARGS__)
#define shmem_max_reduce(...) STRIDE_SHMEM_ON_TEAM(RMA_DISTINCT, _max_reduce, __VA_ARGS__)
#define shmem_min_reduce(...) STRIDE_SHMEM_ON_TEAM(RMA_DISTINCT, _min_reduce, __VA_ARGS__)
#define shmem_and_reduce(...) STRIDE_SHMEM_ON_TEAM(BITWISE_DISTINCT, _and_reduce, __VA_ARGS__)
#define shmem_or_reduce(...) STRIDE_SHMEM_ON_TEAM(BITWISE_DISTINCT, _or_reduce, __VA_ARGS__)
#define shmem_xor_reduce(...) STRIDE_SHMEM_ON_TEAM(BITWISE_DISTINCT, _xor_reduce, __VA_ARGS__)
#define shmem_sum_reduce(...) STRIDE_SHMEM_ON_TEAM(ARITHMETIC_DISTINCT, _sum_reduce, __VA_ARGS__)
#define shmem_prod_reduce(...) STRIDE_SHMEM_ON_TEAM(ARITHMETIC_DISTINCT, _prod_reduce, __VA_ARGS__)
#define shmem_sum_inscan(...) STRIDE_SHMEM_ON_TEAM(ARITHMETIC_DISTINCT, _sum_inscan, __VA_ARGS__)
#define shmem_sum_exscan(...) STRIDE_SHMEM_ON_TEAM(ARITHMETIC_DISTINCT, _sum_exscan, __VA_ARGS__)

/* Deprecated */
#define shmem_add(...) shmem_atomic_add(__VA_ARGS__)
#define shmem_inc(...) shmem_atomic_inc(__VA_ARGS__)
#define shmem_fadd(...) shmem_atomic_fetch_add(__VA_ARGS__)
#define shmem_finc(...) shmem_atomic_fetch_inc(__VA_ARGS__)
#define shmem_cswap(...) shmem_atomic_compare_swap(__VA_ARGS__)
#define shmem_set(...) shmem_atomic_set(__VA_ARGS__)
#define shmem_swap(...) shmem_atomic_swap(__VA_ARGS__)
#define shmem_fetch(...) shmem_atomic_fetch(__VA_ARGS__)

#endif
