/* Every predefined operation against C's own arithmetic, and user operations. */
// ranks: 1
// tags: once
#include "check.h"
#include <complex.h>
#include <stdbool.h>

/* Long enough for the vector loop and its remainder. */
enum { N = 37 };
static Random random_numbers = {7};
#define SMALL random_in(&random_numbers, -3, 3)

#define CHECK_OP(T, type, op, make, result)                                            \
    do {                                                                               \
        T in[N], inout[N + 1], want[N + 1];                                            \
        for (int i = 0; i < N; i++) {                                                  \
            T a = in[i] = (T)(make), b = inout[i] = (T)(make);                         \
            want[i] = (T)(result);                                                     \
        }                                                                              \
        want[N] = inout[N] = 1;                                                        \
        MPI_Reduce_local(in, inout, N, type, op);                                      \
        for (int i = 0; i <= N; i++) CHECK_MSG(inout[i] == want[i], "%s on %s", #op, #type); \
    } while (0)
#define CHECK_FIELD(T, type, make)          \
    CHECK_OP(T, type, MPI_SUM, make, a + b); \
    CHECK_OP(T, type, MPI_PROD, make, a * b)
#define CHECK_REAL(T, type)                           \
    CHECK_FIELD(T, type, SMALL);                      \
    CHECK_OP(T, type, MPI_MAX, SMALL, a > b ? a : b); \
    CHECK_OP(T, type, MPI_MIN, SMALL, a < b ? a : b)
#define CHECK_LOGICAL(T, type)                  \
    CHECK_OP(T, type, MPI_LAND, SMALL, a && b); \
    CHECK_OP(T, type, MPI_LOR, SMALL, a || b);  \
    CHECK_OP(T, type, MPI_LXOR, SMALL, !a != !b)
#define CHECK_INTEGER(T, type)                 \
    CHECK_REAL(T, type);                       \
    CHECK_LOGICAL(T, type);                    \
    CHECK_OP(T, type, MPI_BAND, SMALL, a & b); \
    CHECK_OP(T, type, MPI_BOR, SMALL, a | b);  \
    CHECK_OP(T, type, MPI_BXOR, SMALL, a ^ b)
#define CHECK_LOCATED(V, Index, type)                                          \
    do {                                                                       \
        struct {                                                               \
            V value;                                                           \
            Index index;                                                       \
        } in[3] = {{-1, 5}, {2, 6}, {3, 9}}, low[3] = {{1, 7}, {2, 8}, {2, 4}}, high[3]; \
        memcpy(high, low, sizeof low);                                         \
        MPI_Reduce_local(in, low, 3, type, MPI_MINLOC);                        \
        MPI_Reduce_local(in, high, 3, type, MPI_MAXLOC);                       \
        CHECK(low[0].value == -1 && low[0].index == 5 && low[1].index == 6 && low[2].index == 4); \
        CHECK(high[0].index == 7 && high[1].index == 6 && high[2].value == 3 && high[2].index == 9); \
    } while (0)

static void numbers(void) {
    CHECK_INTEGER(signed char, MPI_SIGNED_CHAR);
    CHECK_INTEGER(uint8_t, MPI_UINT8_T);
    CHECK_INTEGER(short, MPI_SHORT);
    CHECK_INTEGER(int, MPI_INT);
    CHECK_INTEGER(unsigned, MPI_UNSIGNED);
    CHECK_INTEGER(long, MPI_LONG);
    CHECK_INTEGER(unsigned long long, MPI_UNSIGNED_LONG_LONG);
    CHECK_OP(uint16_t, MPI_UINT16_T, MPI_MAX, SMALL, a > b ? a : b);
    CHECK_LOGICAL(bool, MPI_C_BOOL);
    CHECK_LOGICAL(int, MPI_LOGICAL);
    CHECK_REAL(float, MPI_FLOAT);
    CHECK_REAL(double, MPI_DOUBLE);
    CHECK_REAL(long double, MPI_LONG_DOUBLE);
    CHECK_FIELD(float complex, MPI_C_FLOAT_COMPLEX, SMALL + SMALL * I);
    CHECK_FIELD(double complex, MPI_DOUBLE_COMPLEX, SMALL + SMALL * I);
    CHECK_FIELD(long double complex, MPI_C_LONG_DOUBLE_COMPLEX, SMALL + SMALL * I);
#ifdef __FLT128_MAX__
    __extension__ typedef _Float128 quad;
    CHECK_REAL(quad, MPI_REAL16);
#endif
}

static void pairs(void) {
    CHECK_LOCATED(short, int, MPI_SHORT_INT);
    CHECK_LOCATED(int, int, MPI_2INT);
    CHECK_LOCATED(long, int, MPI_LONG_INT);
    CHECK_LOCATED(float, int, MPI_FLOAT_INT);
    CHECK_LOCATED(double, int, MPI_DOUBLE_INT);
    CHECK_LOCATED(long double, int, MPI_LONG_DOUBLE_INT);
    CHECK_LOCATED(float, float, MPI_2REAL);
    CHECK_LOCATED(double, double, MPI_2DOUBLE_PRECISION);
}

static MPI_Datatype spaced;

static void subtract(void *in, void *inout, int *count, MPI_Datatype *type) {
    CHECK(*type == spaced);
    for (int i = 0; i < 2 * *count; i += 2) ((int *)inout)[i] = ((int *)in)[i] - ((int *)inout)[i];
}

static void derived_type(void) {
    int in[] = {10, 20, 30, 40}, inout[] = {1, 2, 3, 4}, commutes;
    MPI_Op op;
    MPI_Type_create_resized(MPI_INT, 0, 8, &spaced);
    MPI_Type_commit(&spaced);
    MPI_Op_create(subtract, 0, &op);
    MPI_Op_commutative(op, &commutes);
    CHECK(!commutes);
    MPI_Reduce_local(in, inout, 2, spaced, op);
    CHECK(inout[0] == 9 && inout[2] == 27);
    MPI_Reduce_local(in, inout, 2, spaced, MPI_SUM);
    CHECK(inout[0] == 19 && inout[1] == 2 && inout[2] == 57 && inout[3] == 4);
    MPI_Op_free(&op);
    CHECK(op == MPI_OP_NULL);
    MPI_Type_free(&spaced);
}

int main(int argc, char **argv) {
    MPI_Init(&argc, &argv);
    numbers();
    pairs();
    derived_type();
    return MPI_Finalize();
}
