/* Arithmetic on the floating-point types that Rust lacks. Operands are 16 bytes, aligned to 16. */
#include <float.h>

#if LDBL_MANT_DIG == 113
typedef long double quad;
#else
__extension__ typedef __float128 quad;
#endif

#define ARITHMETIC(name, type)                                                                \
    void stride_##name##_add(type *out, const type *a, const type *b) { *out = *a + *b; }     \
    void stride_##name##_sub(type *out, const type *a, const type *b) { *out = *a - *b; }     \
    void stride_##name##_mul(type *out, const type *a, const type *b) { *out = *a * *b; }     \
    int stride_##name##_less(const type *a, const type *b) { return *a < *b; }                \
    int stride_##name##_is_true(const type *a) { return *a != 0; }                            \
    void stride_##name##_from_truth(type *out, int truth) { *out = truth; }

ARITHMETIC(long_double, long double)
ARITHMETIC(quad, quad)

void stride_long_double_to_quad(quad *out, const long double *a) { *out = *a; }
void stride_quad_to_long_double(long double *out, const quad *a) { *out = (long double)*a; }
