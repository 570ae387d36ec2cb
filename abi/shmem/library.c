/* liboshmem: each routine passes its arguments and a description of itself to one of the engine's few functions.
 * It is a library of its own so that a program can still link ours for MPI and another for OpenSHMEM. */
#include "engine.h"

#include <string.h>

/* Hints and work arrays. */
#pragma GCC diagnostic ignored "-Wunused-parameter"

/* In the routines that take a context, their parameter hides this. */
static const shmem_ctx_t ctx = SHMEM_CTX_DEFAULT;

#define STRIDE_PRODUCT(count, size) (size && count > SIZE_MAX / size ? SIZE_MAX : count * size)
#define STRIDE_TEAM(handle) (&(Members){.team = handle})
#define STRIDE_ACTIVE_SET (&(Members){SHMEM_TEAM_INVALID, true, PE_start, logPE_stride, PE_size, pSync})
#define STRIDE_NEW_TEAM(config, mask, handle) (&(NewTeam){config, mask, handle})

#define WORD(T) union { uint64_t bits; T typed; }
#define BITS(T, value) ({ WORD(T) word = {0}; word.typed = value; word.bits; })
#define STRIDE_ATOMIC(T, dest, value, cond) \
    ({ (WORD(T)){stride_shmem_atomic(&routine, ctx, dest, BITS(T, value), BITS(T, cond), pe)}.typed; })

#define NUMBER(T) \
    _Generic((T)0, float: STRIDE_REAL, double: STRIDE_REAL, long double: STRIDE_REAL, float _Complex: STRIDE_COMPLEX, \
             double _Complex: STRIDE_COMPLEX, default: (T)-1 / 2 == 0 ? STRIDE_SIGNED : STRIDE_UNSIGNED)

/* The usual name is weak, so that a profiling library can replace it. */
#define STRIDE_SHMEM_ROUTINE(RESULT, NAME, PARAMETERS, T, VARIANT, ...) \
    RESULT p##NAME PARAMETERS { \
        __attribute__((unused)) static Routine routine = {#NAME, NULL, sizeof(T), NUMBER(T), VARIANT}; \
        __VA_ARGS__; \
    } \
    RESULT(NAME) PARAMETERS __attribute__((weak, alias("p" #NAME)));
#include <stride/shmem/routines.h>
