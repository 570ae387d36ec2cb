/* What the tests of OpenSHMEM share. */
#include "check.h"

#include <shmem.h>

static int me, pes, left, right;

static inline void find_place(void) {
    world_rank = me = shmem_my_pe(), pes = shmem_n_pes();
    left = (me + pes - 1) % pes, right = (me + 1) % pes;
    if (getenv("CHECK_RANKS")) CHECK_EQ(pes, atoi(getenv("CHECK_RANKS")));
}

static inline void start(void) {
    shmem_init();
    find_place();
}

static inline int finish(void) {
    shmem_finalize();
    return 0;
}

/* The tests' own lists, so that a mistake in the header's shows. */
#define AMO_TYPES(X) \
    X(int, int) X(long, long) X(longlong, long long) X(uint, unsigned) X(ulong, unsigned long) \
    X(ulonglong, unsigned long long) X(int32, int32_t) X(int64, int64_t) X(uint32, uint32_t) X(uint64, uint64_t) \
    X(size, size_t) X(ptrdiff, ptrdiff_t)
#define RMA_TYPES(X) \
    AMO_TYPES(X) X(float, float) X(double, double) X(longdouble, long double) X(char, char) X(schar, signed char) \
    X(short, short) X(uchar, unsigned char) X(ushort, unsigned short) X(int8, int8_t) X(int16, int16_t) \
    X(uint8, uint8_t) X(uint16, uint16_t)
