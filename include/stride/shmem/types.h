/* OpenSHMEM's tables of types. Each calls X(its part of a routine's name, the type, A).
 * A list whose name ends in _DISTINCT has no two names for one type, as C11's generic selection demands. */
#ifndef STRIDE_SHMEM_TYPES_H
#define STRIDE_SHMEM_TYPES_H

#define STRIDE_SHMEM_SIGNED(X, A) X(_int, int, A) X(_long, long, A) X(_longlong, long long, A)
#define STRIDE_SHMEM_UNSIGNED(X, A) \
    X(_uint, unsigned int, A) X(_ulong, unsigned long, A) X(_ulonglong, unsigned long long, A)
#define STRIDE_SHMEM_SHORT_UNSIGNED(X, A) X(_uchar, unsigned char, A) X(_ushort, unsigned short, A)
#define STRIDE_SHMEM_INT_8_16(X, A) X(_int8, int8_t, A) X(_int16, int16_t, A)
#define STRIDE_SHMEM_INT_32_64(X, A) X(_int32, int32_t, A) X(_int64, int64_t, A)
#define STRIDE_SHMEM_UINT_8_16(X, A) X(_uint8, uint8_t, A) X(_uint16, uint16_t, A)
#define STRIDE_SHMEM_UINT_32_64(X, A) X(_uint32, uint32_t, A) X(_uint64, uint64_t, A)
#define STRIDE_SHMEM_FLOATS(X, A) X(_float, float, A) X(_double, double, A)
#define STRIDE_SHMEM_REALS(X, A) STRIDE_SHMEM_FLOATS(X, A) X(_longdouble, long double, A)
#define STRIDE_SHMEM_COMPLEX(X, A) X(_complexf, float _Complex, A) X(_complexd, double _Complex, A)
#define STRIDE_SHMEM_SHORTS(X, A) X(_short, short, A) X(_ushort, unsigned short, A)
#define STRIDE_SHMEM_OLD_INTEGERS(X, A) X(_short, short, A) STRIDE_SHMEM_SIGNED(X, A)

#define STRIDE_SHMEM_AMO_DISTINCT(X, A) STRIDE_SHMEM_SIGNED(X, A) STRIDE_SHMEM_UNSIGNED(X, A)
#define STRIDE_SHMEM_AMO_ALIASES(X, A) \
    STRIDE_SHMEM_INT_32_64(X, A) STRIDE_SHMEM_UINT_32_64(X, A) X(_size, size_t, A) X(_ptrdiff, ptrdiff_t, A)
#define STRIDE_SHMEM_AMO(X, A) STRIDE_SHMEM_AMO_DISTINCT(X, A) STRIDE_SHMEM_AMO_ALIASES(X, A)
#define STRIDE_SHMEM_EXTENDED_AMO_DISTINCT(X, A) STRIDE_SHMEM_AMO_DISTINCT(X, A) STRIDE_SHMEM_FLOATS(X, A)
#define STRIDE_SHMEM_EXTENDED_AMO(X, A) STRIDE_SHMEM_AMO(X, A) STRIDE_SHMEM_FLOATS(X, A)
#define STRIDE_SHMEM_BITWISE_AMO_DISTINCT(X, A) STRIDE_SHMEM_UNSIGNED(X, A) STRIDE_SHMEM_INT_32_64(X, A)
#define STRIDE_SHMEM_BITWISE_AMO(X, A) STRIDE_SHMEM_BITWISE_AMO_DISTINCT(X, A) STRIDE_SHMEM_UINT_32_64(X, A)

#define STRIDE_SHMEM_WAIT_DISTINCT(X, A) STRIDE_SHMEM_AMO_DISTINCT(X, A) STRIDE_SHMEM_SHORTS(X, A)
#define STRIDE_SHMEM_WAIT(X, A) STRIDE_SHMEM_AMO(X, A) STRIDE_SHMEM_SHORTS(X, A)

#define STRIDE_SHMEM_RMA_DISTINCT(X, A) \
    X(_char, char, A) X(_schar, signed char, A) X(_short, short, A) STRIDE_SHMEM_SHORT_UNSIGNED(X, A) \
    STRIDE_SHMEM_AMO_DISTINCT(X, A) STRIDE_SHMEM_REALS(X, A)
#define STRIDE_SHMEM_RMA(X, A) \
    STRIDE_SHMEM_RMA_DISTINCT(X, A) STRIDE_SHMEM_AMO_ALIASES(X, A) STRIDE_SHMEM_INT_8_16(X, A) STRIDE_SHMEM_UINT_8_16(X, A)

#define STRIDE_SHMEM_BITWISE_DISTINCT(X, A) \
    STRIDE_SHMEM_BITWISE_AMO_DISTINCT(X, A) STRIDE_SHMEM_SHORT_UNSIGNED(X, A) STRIDE_SHMEM_INT_8_16(X, A)
#define STRIDE_SHMEM_BITWISE(X, A) \
    STRIDE_SHMEM_BITWISE_DISTINCT(X, A) STRIDE_SHMEM_UINT_8_16(X, A) STRIDE_SHMEM_UINT_32_64(X, A) X(_size, size_t, A)
#define STRIDE_SHMEM_ARITHMETIC_DISTINCT(X, A) STRIDE_SHMEM_RMA_DISTINCT(X, A) STRIDE_SHMEM_COMPLEX(X, A)
#define STRIDE_SHMEM_ARITHMETIC(X, A) STRIDE_SHMEM_RMA(X, A) STRIDE_SHMEM_COMPLEX(X, A)

/* For the routines that are named by their elements' bits. */
#define STRIDE_SHMEM_SIZES_32_64(X, A) X(32, uint32_t, A) X(64, uint64_t, A)
#define STRIDE_SHMEM_SIZES(X, A) X(8, uint8_t, A) X(16, uint16_t, A) STRIDE_SHMEM_SIZES_32_64(X, A) X(128, double _Complex, A)

#endif
